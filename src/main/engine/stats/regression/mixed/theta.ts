import { sum } from 'd3-array';
import type { RandomDesign } from './random-design';

// θ holds the entries of Λ. It needs no bounds: changing the sign of a column of Λ leaves the model as it was, so a
// variance of zero is an ordinary minimum.

export function startingTheta({ entries }: RandomDesign): number[] {
  return entries.map(({ row, column }) => (row === column ? 0.5 : 0));
}

/** Roughly the standard error of each parameter, for rows of this mean weight. It puts them all on one scale. */
export function thetaScales({ entries, rows }: RandomDesign, theta: ArrayLike<number>, weight: number): number[] {
  return entries.map(({ row, column, levels }) => {
    const variance = sum(entries, (entry, t) => (entry.row === row ? theta[t] ** 2 : 0));
    return Math.sqrt((variance + levels / (rows * weight)) / (row === column ? 1.5 * levels : levels));
  });
}
