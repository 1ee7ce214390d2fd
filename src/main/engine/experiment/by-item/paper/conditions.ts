import { greatest, least, mean } from 'd3-array';
import type { View } from '../../../../../shared/api/analysis';
import { type Findings, paragraphOf } from '../../../../../shared/findings';
import { capitalized, formatNumber, formatR, listed, nameInWords, quoted } from '../../../../../shared/format';
import { ignoreProgress } from '../../../../../shared/progress';
import { isSignificant } from '../../../stats/distributions';
import { type CellMean, type Factor, factorialAnova } from '../../../stats/factorial';
import type { Gain } from '../../../stats/linear-fit';
import { pick } from '../../../stats/vectors';
import { conditionsOf } from '../conditions';
import { statedF } from '../phrases';
import type { Analysis } from '../prepare';
import type { Study } from '../study';
import { groupsInR } from './groups-in-r';
import { conditionsInR } from './r-code';

/** An interaction over more levels than this is left to the figure. */
const MOST_STATED = 4;

type Effect = Gain & { term: string };

/** “effect of stress”, “stress × group interaction”. */
const named = (term: string): string =>
  term.includes(' × ') ? `${nameInWords(term)} interaction` : `effect of ${nameInWords(term)}`;

/** Which way an effect goes. The cells of the other factors count equally. */
function direction({ measure }: Study, factors: Factor[], cells: CellMean[], term: string): string {
  const involved = factors.filter(({ name }) => term.split(' × ').includes(name));
  const meanAt = (...levels: string[]): number =>
    mean(cells, (cell) =>
      levels.every((level, at) => cell.levels[factors.indexOf(involved[at])] === level) ? cell.mean : null,
    ) ?? NaN;
  if (involved.length === 1) {
    const [{ levels }] = involved;
    const [high, low] = [greatest, least].map((end) => {
      const level = end(levels, (own) => meanAt(own)) ?? '';
      return `${quoted(level)} (M = ${formatNumber(meanAt(level))})`;
    });
    return levels.length > 2
      ? `, with ${measure.inFull} highest for ${high} and lowest for ${low}`
      : `, with higher ${measure.inFull} for ${high} than for ${low}`;
  }
  if (involved.length !== 2 || involved[0].levels.length > 2 || involved[1].levels.length > MOST_STATED) return '';
  const [low, high] = involved[0].levels.toSorted((a, b) => meanAt(a) - meanAt(b));
  const gaps = involved[1].levels.map(
    (level) => `${formatNumber(meanAt(high, level) - meanAt(low, level))} for ${quoted(level)}`,
  );
  return `: the lead of ${quoted(high)} over ${quoted(low)} was ${listed(gaps)}`;
}

function inWords(effect: Effect, test: string, way: string): string {
  if (Number.isNaN(effect.p)) return `The ${named(effect.term)} could not be tested on these cells.`;
  return isSignificant(effect)
    ? `There was a significant ${named(effect.term)}, ${test}${way}.`
    : `The ${named(effect.term)} was not significant, ${test}.`;
}

export function effectsInWords(study: Study, factors: Factor[], cells: CellMean[], effects: Effect[]): string[] {
  return effects.map((effect) =>
    inWords(effect, `${statedF(effect)}, η² = ${formatR(effect.share)}`, direction(study, factors, cells, effect.term)),
  );
}

/** The last of the factors is the group, and `level` the test of its mean. */
export function groupEffectsInWords(
  study: Study,
  factors: Factor[],
  cells: CellMean[],
  level: Gain | undefined,
  interactions: Effect[],
): string[] {
  const term = factors.at(-1)?.name ?? '';
  const way = direction(study, factors, cells, term);
  return [
    ...(level ? [inWords({ ...level, term }, statedF(level).replace('F', 'min F′'), way)] : []),
    ...interactions.map((effect) => inWords(effect, statedF(effect), direction(study, factors, cells, effect.term))),
  ];
}

function effectsIn(study: Study): Effect[] {
  const { rows, factors, errorOf } = conditionsOf(study);
  return factors.length > 0 ? factorialAnova(factors, pick(study.ratings, rows), errorOf) : [];
}

/** The effects whose significance turns on whether the misheard trials count. */
function overturned(study: Study): string | undefined {
  const other = study.otherTrials?.(ignoreProgress);
  if (!other) return undefined;
  const main = effectsIn(study);
  const changes = effectsIn(other.study)
    .filter((effect) => isSignificant(effect) !== main.some((own) => own.term === effect.term && isSignificant(own)))
    .map(
      (effect) =>
        `the ${named(effect.term)} was ${isSignificant(effect) ? '' : 'not '}significant (${statedF(effect)})`,
    );
  return changes.length > 0
    ? `In an exploratory check with the ${other.label.toLowerCase()}, ${listed(changes)}.`
    : undefined;
}

export function conditionsFindings({ study }: Analysis, { text, tables }: View): Partial<Findings> {
  // The text has every test, so the tables add only the means and, among three levels or more, which differ.
  const hasManyLevels = study.factors.some(({ levels }) => levels.length > 2);
  const names = [...study.factors, study.groups?.() ?? []].flat().map(({ name }) => name);
  const ofGroups = groupsInR(study);
  return {
    results: paragraphOf(...text, overturned(study)),
    tables: tables.filter(({ id }) => id === 'condition-means' || (hasManyLevels && id === 'condition-contrasts')),
    figure: {
      name: `${capitalized(study.measure.inFull)} by ${listed(names.map(nameInWords))}, with their items and 95% confidence intervals`,
      plots: ['condition-means'],
    },
    data: ofGroups.data,
    rCode: [...conditionsInR(study), ...ofGroups.rCode],
  };
}
