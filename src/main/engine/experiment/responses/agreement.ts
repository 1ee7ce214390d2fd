import { membersBy, momentsBy } from '../../indexes';
import { pearson } from '../../stats/correlation';
import type { Observations } from './observations';
import { wordByWord } from './pairs';

const MIN_SHARED_ITEMS = 3;

/** One value for each participant and item, grouped by participant: repeated ratings count as their mean. */
export function cellMeans(trials: Observations): Observations {
  const observations = wordByWord(trials);
  const { itemCount, participantCount } = observations;
  const [row, participant, item] = [0, 1, 2].map(() => new Uint32Array(observations.row.length));
  const [sum, n] = [0, 1].map(() => new Float64Array(observations.row.length));
  const cellOf = new Int32Array(itemCount).fill(-1);
  let cells = 0;
  membersBy(observations.participant, participantCount).forEach((trials, who) => {
    const firstCell = cells;
    for (const trial of trials) {
      const what = observations.item[trial];
      if (cellOf[what] < firstCell) {
        row[cells] = observations.row[trial];
        participant[cells] = who;
        item[cells] = what;
        cellOf[what] = cells++;
      }
      sum[cellOf[what]] += observations.rating[trial];
      n[cellOf[what]]++;
    }
  });
  return {
    row: row.subarray(0, cells),
    participant: participant.subarray(0, cells),
    item: item.subarray(0, cells),
    rating: sum.subarray(0, cells).map((total, cell) => total / n[cell]),
    participantCount,
    itemCount,
  };
}

/** Each participant's r with the item means of all the others; NaN where there is too little to compare. */
export function agreementWithOthers(observations: Observations): number[] {
  const { participant, participantCount, item, itemCount, rating } = cellMeans(observations);
  const { n, mean } = momentsBy(item, itemCount, rating);
  return membersBy(participant, participantCount).map((cells) => {
    const shared = cells.filter((cell) => n[item[cell]] > 1);
    if (shared.length < MIN_SHARED_ITEMS) return NaN;
    const own = shared.map((cell) => rating[cell]);
    const others = shared.map((cell) => (mean[item[cell]] * n[item[cell]] - rating[cell]) / (n[item[cell]] - 1));
    return pearson(own, others);
  });
}
