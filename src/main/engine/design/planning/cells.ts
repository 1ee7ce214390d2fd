import {
  type Description,
  type Factor,
  levelNames,
  type Range,
  type Target,
  targetRange,
} from '../../../../shared/design/description';
import { oncePer } from '../../memoize';
import type { Candidate } from '../candidate';
import { levelCombinations } from './consistency';
import { listingsOf, valueKeysOf } from './listed-levels';
import type { Scores } from '../scores';

/** A range of one score, in its own units, that an item must lie in. */
export interface Bound {
  model: string;
  range: Range;
  /** As the user stated it, such as "the target gnm = 0.3 ± 0.01". */
  label: string;
  /** The candidates to which it refers, if it was stated in percentiles. */
  among?: readonly Candidate[];
}

/** One combination of levels. Its bounds include the design's targets. */
export interface Cell {
  levels: number[];
  names: string[];
  bounds: Bound[];
  /** Whether a word has its sounds and stress, if a factor lists those. */
  hasSounds?: (candidate: Candidate) => boolean;
}

/** Scores agree between programs to five digits, so an item this close to an end could be found outside. */
const SAFETY = 2e-5;

export function isInside(value: number, [from, to]: Range): boolean {
  const margin = Number.isInteger(value) ? 0 : SAFETY * Math.abs(value);
  return value - margin >= from && value + margin <= to;
}

export function describeTarget({ model, value, tolerance, min, max, unit }: Target): string {
  const name = unit === 'percentile' ? `${model} percentile` : model;
  if (value !== undefined) return `${name} = ${value}${tolerance ? ` ± ${tolerance}` : ''}`;
  if (min === undefined) return `${name} ≤ ${max}`;
  return max === undefined ? `${name} ≥ ${min}` : `${name} from ${min} to ${max}`;
}

/**
 * With ties, two percentiles can be one value: the 40th and the 60th may both be 2 neighbors. The lower level gets it.
 */
function levelBounds({ name, model, levels, unit }: Factor, scores: Scores, among: readonly Candidate[]): Bound[] {
  if (!model || !levels) return [];
  const ranges = levels.map(([, range]) => scores.resolve(model, range, unit, among));
  return levels.map(([level, [stated]], place) => {
    const below = Math.max(...ranges.filter((_, other) => levels[other][1][0] < stated).map(([, to]) => to));
    const [from, to] = ranges[place];
    return {
      model,
      range: [from > below ? from : below + 1e-9, to],
      label: `the level “${level}” of “${name}”`,
      among: unit === 'percentile' ? among : undefined,
    };
  });
}

/** `among` are the candidates to which percentiles refer. */
export function cellsFor({ targets, factors }: Description, scores: Scores, among: readonly Candidate[]): Cell[] {
  const shared = targets.map((target) => ({
    model: target.model,
    range: scores.resolve(target.model, targetRange(target), target.unit, among),
    label: `the target ${describeTarget({ ...target, model: scores.nameOf(target.model) })}`,
    among: target.unit === 'percentile' ? among : undefined,
  }));
  const bounds = factors.map((factor) => levelBounds(factor, scores, among));
  const listings = listingsOf(scores.lexicon, factors);
  const listedLevelsOf = oncePer((candidate: Candidate) =>
    valueKeysOf(listings, candidate).map((key, place) => (key === undefined ? -1 : listings[place].levels.get(key))),
  );
  return levelCombinations(factors).map((levels) => ({
    levels,
    names: levels.map((level, factor) => levelNames(factors[factor])[level]),
    bounds: [...shared, ...levels.flatMap((level, factor) => bounds[factor][level] ?? [])],
    hasSounds:
      listings.length > 0
        ? (candidate) => listedLevelsOf(candidate).every((level, place) => level === levels[listings[place].factor])
        : undefined,
  }));
}

export function cellNamed(cells: readonly Cell[], levels: readonly string[]): Cell | undefined {
  return cells.find(({ names }) => JSON.stringify(names) === JSON.stringify(levels));
}

export const hasSoundsOf = ({ hasSounds }: Cell, candidate: Candidate): boolean => hasSounds?.(candidate) ?? true;

export function withSoundsOf({ hasSounds }: Cell, candidates: readonly Candidate[]): readonly Candidate[] {
  return hasSounds ? candidates.filter(hasSounds) : candidates;
}

/** Cheap scores go first, so that a costly one is computed only for what they let through. */
export function withinBounds(
  bounds: readonly Bound[],
  candidates: readonly Candidate[],
  scores: Scores,
): readonly Candidate[] {
  return bounds
    .toSorted((a, b) => Number(scores.isCostly(a.model)) - Number(scores.isCostly(b.model)))
    .reduce((inside, { model, range }) => {
      const values = scores.of(model, inside);
      return inside.filter((_, place) => isInside(values[place], range));
    }, candidates);
}

export function isMemberOf(cell: Cell, candidate: Candidate, scores: Scores): boolean {
  return membersOf(cell, [candidate], scores).length > 0;
}

export function membersOf(cell: Cell, candidates: readonly Candidate[], scores: Scores): readonly Candidate[] {
  return withinBounds(cell.bounds, withSoundsOf(cell, candidates), scores);
}
