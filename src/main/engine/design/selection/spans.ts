import { deviation, extent, greatest, group, quantileSorted, shuffler } from 'd3-array';
import type { Description, Range } from '../../../../shared/design/description';
import type { Random } from '../../random';
import { evenlySpread, type Measure, preference, uncorrelated } from './demands';
import type { Demand, Item, Option } from './problem';

/** The shares of candidates to give up at each end of a score, tried in turn until the set can be even. */
const TRIMS = [0.002, 0.01, 0.025, 0.05, 0.1, 0.2];
/** A single length must offer this many candidates for each item. */
const CHOICE_AT_ONE_LENGTH = 3;

/** One way to spread: over which ranges, and at which length if that is held constant. */
export interface Span {
  ranges: Range[];
  length?: number;
  /** Takes whatever evenness the other demands leave. */
  isLastResort?: boolean;
}

const lengthOf = ({ candidate }: Item): number => candidate.word.segments.length;

function spanOver(items: readonly Item[], measures: readonly Measure[], length?: number): Span[] {
  const sorted = measures.map(({ index }) => items.map(({ values }) => values[index]).sort((a, b) => a - b));
  return TRIMS.map((trim) => ({
    length,
    ranges: sorted.map((values): Range => [quantileSorted(values, trim) ?? 0, quantileSorted(values, 1 - trim) ?? 0]),
  }));
}

/** From the widest to the narrowest. Spans of one word length come first, since length then cannot be a confound. */
export function spansToTry(items: readonly Item[], measures: readonly Measure[], size: number): Span[] {
  // Short words are many, but all have neighbors. The best length has both a wide choice and widely differing scores.
  const roomAt = ([, same]: [number, Item[]]): number =>
    measures.reduce(
      (room, { index }) => room * (deviation(same, ({ values }) => values[index]) || 1),
      Math.log(same.length / size),
    );
  const [length, sameLength] = greatest(group(items, lengthOf), roomAt) ?? [0, []];
  const constant = sameLength.length >= CHOICE_AT_ONE_LENGTH * size ? spanOver(sameLength, measures, length) : [];
  const varying = spanOver(items, measures);
  const lastResorts = [...constant.slice(0, 1), varying[0]].map((span) => ({ ...span, isLastResort: true }));
  return [...constant, ...varying, ...lastResorts];
}

/** The span that a finished set covers. */
export function spanOf(items: readonly Item[], measures: readonly Measure[]): Span {
  const lengths = new Set(items.map(lengthOf));
  return {
    isLastResort: true,
    length: lengths.size === 1 ? lengthOf(items[0]) : undefined,
    ranges: measures.map(({ index }) => extent(items, ({ values }) => values[index]) as Range),
  };
}

function binner({ index }: Measure, [from, to]: Range, bins: number): (item: Item) => number {
  return ({ values }) => {
    const value = values[index];
    return value < from || value > to ? -1 : Math.min(bins - 1, Math.floor(((value - from) / (to - from || 1)) * bins));
  };
}

/** The options inside a span, thinned where they crowd, so that a random draw is as likely to hit a rare corner. */
export function optionsInSpan(
  options: readonly Option[],
  measures: readonly Measure[],
  span: Span,
  size: number,
  random: Random,
): Option[] {
  const binners = measures.map((measure, i) => binner(measure, span.ranges[i], 10));
  const inside = options.filter(({ items }) =>
    items.every(
      (item) => (span.length ?? lengthOf(item)) === lengthOf(item) && binners.every((binOf) => binOf(item) >= 0),
    ),
  );
  const regions = group(shuffler(random)(inside), ({ items }) =>
    binners.reduce((region, binOf) => 10 * region + binOf(items[0]), 0),
  );
  const most = Math.max(25, Math.ceil((15 * size) / regions.size));
  return [...regions.values()].flatMap((region) => region.slice(0, most));
}

export function spreadDemands(
  { limits }: Description,
  measures: readonly Measure[],
  length: Measure,
  span: Span,
  available: readonly Item[],
  size: number,
): Demand[] {
  const bins = size >= 50 ? 10 : Math.min(5, size);
  return measures.flatMap((measure, i) => {
    const binOf = binner(measure, span.ranges[i], bins);
    const open = [...new Set(available.map(binOf))].filter((bin) => bin >= 0);
    const freeOfLength =
      span.length === undefined && measure.name !== length.name
        ? [uncorrelated(measure, length, limits.correlation)]
        : [];
    const evenness = evenlySpread(binOf, open, size);
    return [span.isLastResort ? preference(evenness) : evenness, ...freeOfLength];
  });
}
