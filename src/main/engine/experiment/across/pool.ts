import { rollup } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import { formatCount, listed, quoted, someNames } from '../../../../shared/format';
import type { Pool } from '../../../../shared/project/experiment';
import { EXPERIMENT, TIME } from '../../../../shared/project/response';
import { hasResponses, type ResponsesSection, responsesSection } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import type { Lexicon } from '../../phonology/types';
import { screened } from '../responses/exclusions';
import { oriented } from '../responses/transform';
import { analyzedScale } from '../responses/trials';
import { measureOf, taskOf } from '../tasks';
import { pairsOf } from './agreement';
import { commonColumns, pooledItems, type Source } from './pooled-items';
import { scaleOf } from './profile';

/** Why these experiments cannot be pooled, if they cannot. */
export function obstacleTo(sources: Source[]): string | undefined {
  if (sources.length < 2) return 'Choose two or more experiments to pool.';
  const empty = sources.find(({ responses }) => !hasResponses(responses));
  if (empty) return `${quoted(empty.name)} has no responses to pool. Import some, or leave it out.`;
  const kindOf = ({ responses }: Source): string =>
    `${responses.level === 'means' ? 'means of ' : ''}${scaleOf(responses)}`;
  for (const [first, second] of pairsOf(sources)) {
    const [a, b] = [first, second].map(({ name }) => quoted(name));
    if (kindOf(first) !== kindOf(second)) {
      const areRanges = [first, second].every((source) => /^ratings from [^ ]+ to [^ ]+$/.test(kindOf(source)));
      const hint = areRanges
        ? ' If an end of the scale merely went unused, set it in the Columns step of the Ratings screen.'
        : '';
      return `${a} has ${kindOf(first)}, but ${b} has ${kindOf(second)}. A pool needs one scale and measure.${hint}`;
    }
    if (first.responses.trials.rating.join() === second.responses.trials.rating.join())
      return `${a} and ${b} hold the same responses, which would count twice. Leave one out.`;
  }
}

/** The codes that occur in more than one source. “#3”, given to a row without an id, is nobody's code. */
export function sharedCodesIn(sources: Source[]): string[] {
  const codes = sources.flatMap(({ responses }) => responses.participants.filter((code) => /^[^#]/.test(code)));
  return [
    ...rollup(
      codes,
      ({ length }) => length,
      (code) => code,
    ),
  ].flatMap(([code, count]) => (count > 1 ? code : []));
}

/** Each source's participants under the names that they have in the pool. */
function participantsOf(sources: Source[], answer: Pool['sharedCodes']): string[][] {
  const shared = new Set(sharedCodesIn(sources));
  if (shared.size > 0 && answer === null) {
    throw new InputError(
      `More than one of the pooled experiments has ${someNames([...shared], 3)}. Say on the pool’s Ratings screen whether they are the same people.`,
    );
  }
  const isOwn = (code: string): boolean => code.startsWith('#') || (answer === 'different' && shared.has(code));
  return sources.map(({ name, responses }) =>
    responses.participants.map((code) => (isOwn(code) ? `${code} (${name})` : code)),
  );
}

function poolingInWords(sources: Source[], items: number, people: number): string {
  return [
    `The responses of ${listed(sources.map(({ name }) => name))} were pooled after each experiment’s own exclusions, with experiment as a factor.`,
    items > 0 &&
      `A word that occurred in more than one experiment (n = ${formatCount(items)}) was treated as one item.`,
    people > 0 &&
      `A person who took part in more than one (n = ${formatCount(people)}) was treated as one participant.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The responses of several experiments as those of one: each after its own exclusions, with a column for the experiment. */
export function pooledResponses(sources: Source[], answer: Pool['sharedCodes'], lexicon: Lexicon): ResponsesSection {
  const obstacle = obstacleTo(sources);
  if (obstacle) throw new InputError(obstacle);
  const sections = sources.map(({ responses }) => responses);
  const names = participantsOf(sources, answer);
  const participants = new Map([...new Set(names.flat())].map((name, index) => [name, index]));
  const { items, places, shared } = pooledItems(sources, lexicon);
  const { trials, settings } = responsesSection.parse({});
  const columns = commonColumns(sections.map(({ trials }) => trials.columns)).map((name) => ({
    name,
    values: [] as Cell[],
  }));
  const experiments: Cell[] = [];

  sections.forEach((responses, source) => {
    const kept = oriented(screened(responses).kept, analyzedScale(responses)!);
    const own = columns.map(({ name }) => responses.trials.columns.find((column) => column.name === name)!.values);
    // Times are trimmed by each source's own rules, and not a second time.
    const measured =
      taskOf(responses).holds === 'decision' ? measureOf(responses).valuesOf(kept, responses) : undefined;
    kept.row.forEach((row, trial) => {
      const [item, other] = [kept.item, kept.other ?? kept.item].map((side) => places[source].get(side[trial]));
      if (item === undefined || other === undefined) return;
      trials.participant.push(participants.get(names[source][kept.participant[trial]])!);
      trials.item.push(item);
      if (kept.other) trials.other.push(other);
      trials.rating.push(kept.rating[trial]);
      experiments.push(sources[source].name);
      const isTrimmed = kept.rating[trial] === 1 && Number.isNaN(measured?.[trial]);
      columns.forEach(({ name, values }, index) => values.push(name === TIME && isTrimmed ? null : own[index][row]));
    });
  });

  const [first] = sections;
  const people = answer === 'same' ? sharedCodesIn(sources).length : 0;
  const hasOneGroup = sections.every(({ settings }) => settings.group === first.settings.group);
  const hasSeveralEach = sections.every((responses) => new Set(screened(responses).kept.participant).size > 1);
  const asGroup = shared > 0 && people === 0 && hasSeveralEach ? EXPERIMENT : '';
  const scales = sections.map((responses) => analyzedScale(responses)!);
  const zeros = trials.rating.map(() => 0);
  return {
    ...first,
    // Each source has already dropped its misheard trials, so the pool needs nothing of what was typed.
    task: taskOf(first).holds,
    verdicts: [],
    pooling: poolingInWords(sources, shared, people),
    imports: [],
    formerIds: [],
    participants: [...participants.keys()],
    scales: [
      {
        ...scales[0],
        min: Math.min(...scales.map(({ min }) => min)),
        max: Math.max(...scales.map(({ max }) => max)),
        highIsGood: true,
        labels: [],
      },
    ],
    items,
    trials: {
      ...trials,
      scale: zeros,
      aside: zeros,
      columns: [...(shared > 0 ? [{ name: EXPERIMENT, values: experiments }] : []), ...columns],
    },
    settings: {
      ...settings,
      measure: first.settings.measure,
      transform: first.settings.transform,
      group: (hasOneGroup && first.settings.group) || asGroup,
    },
  };
}
