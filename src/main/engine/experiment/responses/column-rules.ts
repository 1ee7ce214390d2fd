import { range } from 'd3-array';
import {
  cellsNamed,
  type Exclusions,
  type ResponsesSection,
  type ValueRule,
} from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { momentsBy } from '../../indexes';
import { cached, oncePer } from '../../memoize';
import { taskOf } from '../tasks';
import { agreementWithOthers } from './agreement';
import { type Caught, participantsWhere, trialsByParticipant } from './caught';
import { type Observations, subset } from './observations';

/** By participant, their group; '' where it is not known. */
export const groupsOfParticipants = oncePer(({ participants, trials, settings }: ResponsesSection): string[] => {
  const groups = participants.map(() => '');
  const cells = cellsNamed(trials.columns, settings.group);
  cells?.forEach((cell, trial) => (groups[trials.participant[trial]] ||= String(cell ?? '')));
  return groups;
});

/** Groups are expected to differ, so each participant is compared with the others of their own. */
export function agreementInGroups(responses: ResponsesSection, observations: Observations): number[] {
  const groups = groupsOfParticipants(responses);
  const within = new Map<string, number[]>();
  const among = (group: string): Observations =>
    subset(observations, (trial) => groups[observations.participant[trial]] === group);
  return groups.map((group, who) => cached(within, group, () => agreementWithOthers(among(group)))[who]);
}

/** Whether a column has one value for each participant, as their age or a survey's duration has. */
export function isPerParticipant(observations: Observations, cells: readonly Cell[]): boolean {
  const { row } = observations;
  return trialsByParticipant(observations).every((trials) =>
    trials.every((trial) => cells[row[trial]] === cells[row[trials[0]]]),
  );
}

function caughtWhere(observations: Observations, isWhole: boolean, fails: (trial: number) => boolean): Caught {
  return isWhole
    ? participantsWhere(observations, (trials) => trials.some(fails))
    : { participants: [], items: [], trials: range(observations.row.length).filter(fails) };
}

/** Letter case and the way that a number is written make no difference. */
function testOf({ test, values }: ValueRule): (cell: Cell) => boolean {
  const limit = Number(values[0]);
  if (test === 'below') return (cell) => typeof cell === 'number' && cell < limit;
  if (test === 'above') return (cell) => typeof cell === 'number' && cell > limit;
  const answers = new Map<Cell, boolean>();
  const isIt = (cell: Cell, value: string): boolean =>
    String(cell ?? '').toLowerCase() === value.toLowerCase() || (value !== '' && cell === Number(value));
  return (cell) => cached(answers, cell, () => values.some((value) => isIt(cell, value)) === (test === 'is'));
}

/** A column of the items excludes the trials that show such an item, on either side of a choice. */
export function caughtByValue(responses: ResponsesSection, observations: Observations, rule: ValueRule): Caught {
  const { row } = observations;
  const { item, other } = responses.trials;
  const [cells, fails] = [cellsNamed(responses.trials.columns, rule.column) ?? [], testOf(rule)];
  if (cells.length > 0) {
    const isWhole = rule.isWhole || isPerParticipant(observations, cells);
    return caughtWhere(observations, isWhole, (trial) => fails(cells[row[trial]]));
  }
  const failing = cellsNamed(responses.items.columns, rule.column)?.map(fails) ?? [];
  return caughtWhere(observations, rule.isWhole, (trial) => failing[item[row[trial]]] || failing[other[row[trial]]]);
}

/** The fixed limits on time, as rules about a value. */
export function timeLimits({ tooFast, tooSlow }: Exclusions): Partial<Record<'tooFast' | 'tooSlow', ValueRule>> {
  const limit = (column: string, test: ValueRule['test'], value: number): ValueRule => ({
    column,
    test,
    values: [String(value)],
    isWhole: false,
  });
  return {
    ...(tooFast && { tooFast: limit(tooFast.column, 'below', tooFast.below) }),
    ...(tooSlow && { tooSlow: limit(tooSlow.column, 'above', tooSlow.above) }),
  };
}

/**
 * Catches times far from the participant's mean or, if each person has just one time, from everyone's. Times beyond the
 * fixed limits and wrong decisions would inflate the SD, so they do not count toward it.
 */
export function caughtBySpread(
  responses: ResponsesSection,
  observations: Observations,
  { column, sd }: NonNullable<Exclusions['unusualTime']>,
): Caught {
  const { row, participant, participantCount, rating } = observations;
  const cells = cellsNamed(responses.trials.columns, column) ?? [];
  const isWhole = isPerParticipant(observations, cells);
  const limits = Object.values(timeLimits(responses.settings.exclusions));
  const tests = limits.filter((rule) => rule.column === column).map(testOf);
  const isWithin = (trial: number): boolean =>
    typeof cells[row[trial]] === 'number' && !tests.some((fails) => fails(cells[row[trial]]));
  const needsCorrect = taskOf(responses).holds === 'decision';
  const basis = isWhole
    ? trialsByParticipant(observations).flatMap((trials) => trials.slice(0, 1))
    : range(row.length).filter((trial) => !needsCorrect || rating[trial] === 1);
  const counted = basis.filter(isWithin);
  const among = (trial: number): number => (isWhole ? 0 : participant[trial]);
  const timeOf = (trial: number): number => Number(cells[row[trial]]);
  const times = momentsBy(Uint32Array.from(counted, among), participantCount, Float64Array.from(counted, timeOf));
  const isFar = (trial: number): boolean =>
    Math.abs(timeOf(trial) - times.mean[among(trial)]) > sd * times.sd[among(trial)];
  return caughtWhere(observations, isWhole, (trial) => isWithin(trial) && isFar(trial));
}
