import { deviation, group, range, sum } from 'd3-array';
import { conditionOf, type Stimulus } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import { counted } from '../../../shared/format';
import type { Delivery } from '../../../shared/project/delivery';

const MAX_PASSES = 10;

/** The test items of each list. Every item is in exactly one. */
export function dealLists(
  items: Stimulus[],
  { lists, listMethod }: Pick<Delivery, 'lists' | 'listMethod'>,
): Stimulus[][] {
  return listMethod === 'latin' ? latinSquare(items) : balancedLists(items, lists);
}

export function hasFrames(items: Stimulus[]): boolean {
  return items.length > 0 && items.every(({ frame }) => frame !== '');
}

/** Each list shows every frame once, and moves on by one condition from frame to frame. */
function latinSquare(items: Stimulus[]): Stimulus[][] {
  const conditions = [...new Set(items.map(conditionOf))];
  const byCondition = (a: Stimulus, b: Stimulus): number =>
    conditions.indexOf(conditionOf(a)) - conditions.indexOf(conditionOf(b));
  const frames = [...group(items, ({ frame }) => frame).values()].map((frame) => frame.toSorted(byCondition));
  const size = frames[0]?.length;
  if (!hasFrames(items) || frames.some(({ length }) => length !== size)) {
    throw new InputError(
      'A Latin square needs items in frames of one size, such as shared rhymes. Choose balanced lists instead.',
    );
  }
  return range(size).map((list) => frames.map((frame, position) => frame[(position + list) % size]));
}

/** Every condition is dealt evenly, and its items are then traded until the lists' mean scores agree. */
function balancedLists(items: Stimulus[], count: number): Stimulus[][] {
  if (count > items.length) {
    throw new InputError(
      `There are ${counted(items.length, 'test item')}, too few for ${count} lists. Ask for fewer lists.`,
    );
  }
  const lists = range(count).map((): Stimulus[] => []);
  let dealt = 0;
  for (const cell of group(items, conditionOf).values()) {
    // The deal goes on where the last condition's ended, so that lists differ in length by one at most.
    const listOf = cell.map(() => dealt++ % count);
    if (count > 1) evenOut(standardScores(cell), listOf, count);
    cell.forEach((item, index) => lists[listOf[index]].push(item));
  }
  return lists;
}

function standardScores(cell: Stimulus[]): number[][] {
  const columns = cell[0].scores.map((_, column) => {
    const values = cell.map(({ scores }) => scores[column] ?? 0);
    const [center, spread] = [sum(values) / values.length, deviation(values) || 1];
    return values.map((value) => (value - center) / spread);
  });
  return cell.map((_, item) => columns.map((values) => values[item]));
}

/**
 * Swaps items between lists while that evens them out. The scores are z-scores, so in a perfect deal each list's sum of
 * each score is 0.
 */
function evenOut(scores: number[][], listOf: number[], count: number): void {
  const totals = range(count).map((list) =>
    scores[0].map((_, column) => sum(scores, (row, item) => (listOf[item] === list ? row[column] : 0))),
  );
  for (let pass = 0, improved = true; improved && pass < MAX_PASSES; pass++) {
    improved = false;
    for (let a = 0; a < scores.length; a++) {
      for (let b = 0; b < a; b++) {
        if (listOf[a] === listOf[b]) continue;
        const [ofA, ofB] = [totals[listOf[a]], totals[listOf[b]]];
        const shift = scores[b].map((value, column) => value - scores[a][column]);
        if (sum(shift, (step, column) => step * (step + ofA[column] - ofB[column])) > -1e-9) continue;
        shift.forEach((step, column) => {
          ofA[column] += step;
          ofB[column] -= step;
        });
        [listOf[a], listOf[b]] = [listOf[b], listOf[a]];
        improved = true;
      }
    }
  }
}
