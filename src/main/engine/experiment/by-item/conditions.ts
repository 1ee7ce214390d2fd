import { groups, mode, rollup } from 'd3-array';
import { FRAME } from '../../../../shared/project/response';
import { cellsNamed } from '../../../../shared/project/responses';
import { oncePer } from '../../memoize';
import { errorStrata, type ErrorOf, type Factor, type Frames, keyOf } from '../../stats/factorial';
import { pick } from '../../stats/vectors';
import { textOf } from './columns';
import type { Study } from './study';

/** With fewer of the items in whole frames, testing within frames would lose more than it gains. */
const LEAST_FRAMED_SHARE = 0.75;

/** The items that a comparison of conditions takes. Rows in `factors` and `frames` count among those items. */
export interface Conditions {
  rows: number[];
  /** With the levels that are left. */
  factors: Factor[];
  frames?: Frames;
  errorOf?: ErrorOf;
  /** The rows that have their levels, but whose frame lacks an item. */
  unmatched: number[];
}

function factorsAmong({ factors }: Study, rows: number[]): Factor[] {
  return factors.map(({ name, levels, values: all }) => {
    const values = pick(all, rows);
    return { name, levels: levels.filter((level) => values.includes(level)), values };
  });
}

/** The frames that have the usual number of items, evenly spread over the conditions that vary within frames. */
function wholeFrames(study: Study, rows: number[]): Frames {
  const names = pick(cellsNamed(study.columns, FRAME) ?? [], rows).map(textOf);
  const frames = groups(names.keys(), (row) => names[row]).flatMap(([name, own]) => (name ? [own] : []));
  const within = factorsAmong(study, rows).filter(({ values }) =>
    frames.some((own) => own.some((row) => values[row] !== values[own[0]])),
  );
  if (within.length === 0) return { rows: [], within };
  const size = mode(frames, ({ length }) => length);
  const perCell = within.reduce((left, { levels }) => left / levels.length, size);
  const isWhole = (own: number[]): boolean => {
    const counts = rollup(
      own,
      ({ length }) => length,
      (row) => keyOf(within, row),
    );
    return own.length === size && [...counts.values()].every((count) => count === perCell);
  };
  return { rows: frames.filter(isWhole), within };
}

/** The items that have a level of every factor. Matched items, such as minimal pairs, are compared within their frames. */
export const conditionsOf = oncePer((study: Study): Conditions => {
  const placed = [...study.items.keys()].filter((row) => study.factors.every(({ values }) => values[row] !== ''));
  const whole = wholeFrames(study, placed).rows;
  const framed = new Set(pick(placed, whole.flat()));
  if (whole.length < 2 || framed.size < LEAST_FRAMED_SHARE * placed.length)
    return { rows: placed, factors: factorsAmong(study, placed), unmatched: [] };
  const rows = placed.filter((row) => framed.has(row));
  const [factors, frames] = [factorsAmong(study, rows), wholeFrames(study, rows)];
  const errorOf = errorStrata(factors, pick(study.ratings, rows), frames);
  return { rows, factors, frames, errorOf, unmatched: placed.filter((row) => !framed.has(row)) };
});
