import { cross, deviation, extent, group, mean, range, rollups, sum } from 'd3-array';
import { factorScores, isTrait, matchedScores } from '../../../../shared/design/description';
import { MAX_SEGMENTS } from '../../phonology/alphabet';
import type { Alphabet } from '../../phonology/types';
import { traitOf, watchedSounds } from '../candidate';
import { itemsIn, type Plan, sizeOf } from '../planning/plan';
import { ENDINGS } from '../planning/shared-traits';
import { equalMeans, levelsApart, type Measure, similarCells, uncorrelated } from './demands';
import type { Demand, Item } from './problem';
import { sameDistribution } from './same-distribution';
import { soundsSpread } from './sound-spread';

/** An ending can fill its share of a cell if it has this many candidates for each item. */
const CHOICE_PER_ITEM = 1.5;

export function measureNamed({ measures }: Plan, name: string): Measure {
  return measures.find((measure) => measure.name === name) as Measure;
}

function pairsOf(names: readonly string[]): [string, string][] {
  return cross(names, names).filter(([a, b]) => a < b);
}

/** The pairs of scores that must not correlate: those named, those of two factors, and those spread together. */
function decorrelatedPairs({ factors, spread, decorrelate }: Plan['description']): [string, string][] {
  const all = [...decorrelate, ...pairsOf(factorScores({ factors })), ...pairsOf(spread)];
  return [...new Map(all.map((pair) => [JSON.stringify(pair.toSorted()), pair])).values()];
}

/** Whatever sets one factor, or is named in `match`, must be alike across the levels of every other factor. */
function matchingDemands(plan: Plan): Demand[] {
  const { description, cells } = plan;
  const { factors, limits, spread } = description;
  const names = new Set([...factorScores(description), ...matchedScores(description)]);
  return [...names]
    .filter((name) => !spread.includes(name))
    .flatMap((name) => {
      const measure = measureNamed(plan, name);
      const own = factors.findIndex(({ model }) => model === name);
      const mainEffects = factors.flatMap((factor, place) => {
        const levelOfCell = cells.map(({ levels }) => levels[place]);
        return place === own ? [] : equalMeans(measure, factor.name, levelOfCell, limits.difference);
      });
      if (factors.length < 2) return mainEffects;
      const simpleEffects = [...new Set(cells.map(({ levels }) => levels[own]))].map((level) => {
        const alike = cells.filter(({ levels }) => levels[own] === level);
        const groupOfCell = cells.map((cell) => alike.indexOf(cell));
        return similarCells(measure, groupOfCell);
      });
      return [...mainEffects, ...simpleEffects];
    });
}

/** How many items of a cell may end alike: a fifth, or more where the candidates have too few different endings. */
function mostEndingAlike(plan: Plan, size: number): number {
  const tallies = rollups(
    itemsIn(plan),
    ({ length }) => length / CHOICE_PER_ITEM,
    ({ cell }) => cell,
    ({ candidate }) => candidate.key.at(-1),
  );
  const fillsCells = (most: number): boolean =>
    tallies.every(([, endings]) => sum(endings, ([, supply]) => Math.min(most, supply)) >= size);
  return range(Math.max(2, Math.floor(size / ENDINGS)), size).find(fillsCells) ?? size;
}

/** Left alone, the levels would settle at the inner edges of their ranges, where matching is easiest. */
export function contrastDemands(plan: Plan): Demand[] {
  const { description, cells } = plan;
  const byLength = [...group(itemsIn(plan), ({ candidate }) => candidate.key.length).values()];
  return description.factors.flatMap(({ model, levels }, factor) => {
    if (!model || !levels) return [];
    const measure = measureNamed(plan, model);
    const starts = levels.map(([, [from]]) => from);
    const [lowest, highest] = extent(starts);
    const sides = starts.map((start) => [lowest, highest].indexOf(start));
    const sideOfCell = cells.map((cell) => sides[cell.levels[factor]]);
    // Scores vary with length, which is no part of a contrast, so the SD is taken within lengths.
    const residuals = byLength.flatMap((items) => {
      const center = mean(items, ({ values }) => values[measure.index]) ?? 0;
      return items.map(({ values }) => values[measure.index] - center);
    });
    const sd = deviation(residuals) || 1;
    return levelsApart(measure, sideOfCell, sd, sizeOf(plan));
  });
}

const soundNumbers = ({ candidate }: Item): number[] =>
  Object.values(watchedSounds).map((soundOf) =>
    soundOf(candidate).reduce((number, segment) => number * MAX_SEGMENTS + segment + 1, 0),
  );

function soundDemands(plan: Plan, isStrict: boolean): Demand[] {
  const { description, cells } = plan;
  // A twin follows its real word, whatever the others do.
  if (description.twins) return [];
  const size = sizeOf(plan) / cells.length;
  return Object.keys(watchedSounds).flatMap((kind, place) => {
    const numberOf = (item: Item): number => (item.sounds ??= soundNumbers(item))[place];
    if (kind === 'ending') return soundsSpread(numberOf, cells.length, size, mostEndingAlike(plan, size), isStrict);
    return cells.length > 1 ? soundsSpread(numberOf, cells.length, size) : [];
  });
}

/** Unless `isStrict`, the spread of endings gives way to the other demands. */
export function balanceDemands(alphabet: Alphabet, plan: Plan, isStrict: boolean): Demand[] {
  const { description, cells } = plan;
  const traits = cells.length > 1 ? description.match.filter(isTrait) : [];
  return [
    ...traits.map((trait) =>
      sameDistribution(trait, ({ candidate }) => traitOf(alphabet, candidate, trait), cells.length),
    ),
    ...matchingDemands(plan),
    ...soundDemands(plan, isStrict),
    ...decorrelatedPairs(description).map(([a, b]) =>
      uncorrelated(measureNamed(plan, a), measureNamed(plan, b), description.limits.correlation),
    ),
  ];
}
