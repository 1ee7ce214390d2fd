import { mean, range } from 'd3-array';
import { membersBy } from '../../indexes';
import { pick } from '../../stats/vectors';
import { type Factor, factorialAnova } from '../../stats/factorial';
import { fP } from '../../stats/distributions';
import { fitLinear, type Gain, gainOver, indicators } from '../../stats/linear-fit';
import { groupsOfParticipants } from '../responses/column-rules';
import { groupsOf, inGroup } from '../responses/groups';
import { type ItemMean, itemMeans } from '../responses/item-means';
import { analyzedObservations } from '../responses/trials';
import { ceilingOf } from './ceiling';
import type { AnalysisInputs } from './choices';

export interface StudyGroups {
  /** The column that gives them. */
  name: string;
  /** Whether one group's values can be higher than another's. Strengths and z-scores average 0 in each. */
  haveLevels: boolean;
  each: {
    name: string;
    participants: number;
    /** By row of the study; NaN for an item that nobody in the group had. */
    ratings: number[];
    ceiling(): number | undefined;
  }[];
  /** Each participant's mean over the study's items or, given a score by row, their slope on it. */
  byParticipant(score?: number[]): { participant: string; group: string; value: number }[];
}

export function studyGroups(sections: AnalysisInputs, items: ItemMean[]): StudyGroups | undefined {
  const { responses } = sections;
  const groups = groupsOf(responses);
  if (groups.length === 0) return undefined;
  const { participant, participantCount, item, other, rating } = analyzedObservations(responses);
  const rowOf = new Map(items.map(({ index }, row) => [index, row]));
  return {
    name: responses.settings.group,
    haveLevels: !other && responses.settings.transform !== 'z',
    each: groups.map((group) => {
      const own = inGroup(responses, group.name);
      const means = new Map(itemMeans(own).map((found) => [found.index, found]));
      const had = items.flatMap(({ index }) => means.get(index) ?? []);
      const ratings = items.map(({ index }) => means.get(index)?.mean ?? NaN);
      return { ...group, ratings, ceiling: () => ceilingOf({ ...sections, responses: own }, had, true) };
    }),
    byParticipant(score) {
      const scoreOf = (index: number): number => (rowOf.has(index) ? (score?.[rowOf.get(index) ?? 0] ?? 0) : NaN);
      const x = Array.from(item, (index, trial) => scoreOf(index) - (other ? scoreOf(other[trial]) : 0));
      return membersBy(participant, participantCount).flatMap((all, who) => {
        const trials = all.filter((trial) => Number.isFinite(x[trial]));
        const [group, y] = [groupsOfParticipants(responses)[who], trials.map((trial) => rating[trial])];
        if (!group || trials.length < (score ? 2 : 1)) return [];
        const value = score ? fitLinear([pick(x, trials)], y).coefficients[1] : (mean(y) ?? NaN);
        return Number.isFinite(value) ? { participant: responses.participants[who], group, value } : [];
      });
    },
  };
}

/**
 * A long table with a row per group and item, for the items that every group had. `y` is the group's mean less the
 * item's mean over groups.
 */
export function stacked({ name, each }: StudyGroups, rows: number[]): { rows: number[]; group: Factor; y: number[] } {
  const shared = rows.filter((row) => each.every(({ ratings }) => Number.isFinite(ratings[row])));
  const middles = shared.map((row) => mean(each, ({ ratings }) => ratings[row]) ?? NaN);
  return {
    rows: each.flatMap(() => shared),
    group: { name, levels: each.map(({ name }) => name), values: each.flatMap(({ name }) => shared.map(() => name)) },
    y: each.flatMap(({ ratings }) => shared.map((row, at) => ratings[row] - middles[at])),
  };
}

/**
 * Corrects a test on `stacked` values for the degree of freedom that each item's mean took. The result is that of a
 * repeated-measures ANOVA.
 */
function withinItems<Test extends Gain>(test: Test, { levels: { length } }: Factor): Test {
  const [f, df] = [(test.f * (length - 1)) / length, (test.df[1] * (length - 1)) / length];
  return { ...test, f, df: [test.df[0], Math.round(df)], p: fP(f, test.df[0], Math.round(df)) };
}

/** Whether the effect of each factor, and of each interaction, differs between the groups, over items. */
export function factorsByGroup(groups: StudyGroups, factors: Factor[]): (Gain & { term: string })[] {
  const placed = range(groups.each[0].ratings.length).filter((row) =>
    factors.every(({ values }) => values[row] !== ''),
  );
  const { rows, group, y } = stacked(groups, placed);
  if (rows.length === 0) return [];
  const tests = factorialAnova(
    [...factors.map((factor) => ({ ...factor, values: pick(factor.values, rows) })), group],
    y,
  );
  return tests.filter(({ term }) => term.endsWith(` × ${group.name}`)).map((test) => withinItems(test, group));
}

export interface GroupTest {
  byParticipant: Gain;
  byItem: Gain;
  /** Clark's min F′, which holds for other participants and other items at once. */
  joint: Gain;
}

/** Whether the groups differ in their mean or, given a score by row, in their slope on it. */
export function groupTest(groups: StudyGroups, score?: number[]): GroupTest | undefined {
  const people = groups.byParticipant(score);
  const { rows, group, y } = stacked(groups, range(groups.each[0].ratings.length));
  if (rows.length === 0 || people.length === 0) return undefined;
  const values = people.map(({ value }) => value);
  const byParticipant = gainOver(
    fitLinear([], values),
    fitLinear(indicators(people.map(({ group }) => group)), values),
  );
  const levels = indicators(group.values);
  const x = score && pick(score, rows);
  const before = x ? [...levels, x] : [];
  const added = x ? levels.map((level) => level.map((isIn, at) => isIn * x[at])) : levels;
  const byItem = withinItems(gainOver(fitLinear(before, y), fitLinear([...before, ...added], y)), group);
  const [f1, f2] = [byParticipant.f, byItem.f];
  const f = (f1 * f2) / (f1 + f2);
  const df: Gain['df'] = [
    byItem.df[0],
    Math.round((f1 + f2) ** 2 / (f1 ** 2 / byItem.df[1] + f2 ** 2 / byParticipant.df[1])),
  ];
  return Number.isFinite(f) ? { byParticipant, byItem, joint: { ...byItem, f, df, p: fP(f, ...df) } } : undefined;
}
