import { shareOf } from '../../../engine/collections';

export { MAX_POINTS } from '../../../../shared/project/responses';

// Every rule that weighs evidence in an export measures it with one of these.

/** What more than half of the values are like is what a column is like. */
export const most = <Value>(values: readonly Value[], test: (value: Value) => boolean): boolean =>
  shareOf(values, test) > 0.5;
/** Slips and gaps, such as stray keys, time-outs and typos, stay under this share of a real export. */
export const SLIPS = 0.1;
/** A part under this share of the whole, such as a warm-up or a questionnaire, is not the study itself. */
export const MINOR = 0.2;
/** One set of answers is taken over another, unasked, only if it is this many times as large. */
export const CLEAR_LEAD = 3;
/** Two cases can be chance, and three are a pattern. */
export const PATTERN = 3;
/** Among this many answers, an end of the scale is seldom left unused. */
export const ENOUGH_ANSWERS = 30;
/** A label, such as a phase's or a point's, has no more characters than this, and a column has no more labels. */
export const MAX_LABEL = 40;
/** Rules look at no more rows than this, so that a million cost no more to judge. */
export const SAMPLE_SIZE = 20_000;
