import { sum } from 'd3-array';
import type { RandomDesign } from './random-design';

// θ holds the entries of Λ. It needs no bounds: changing the sign of a column of Λ leaves the model as it was, so a
// variance of zero is an ordinary minimum.

export function startingTheta({ entries }: RandomDesign): number[] {
  return entries.map(({ row, column }) => (row === column ? 0.5 : 0));
}

/** The variance that noise adds to one level's effect, for rows of this mean weight. */
const noiseOf = ({ rows }: RandomDesign, levels: number, weight: number): number => levels / (rows * weight);

/** θ with each variance at least a standard error from zero. At zero the slope is zero too, and a search would stay. */
export function offZero(design: RandomDesign, theta: number[], weight: number): number[] {
  return design.entries.map(({ row, column, levels }, t) => {
    const least = Math.sqrt(noiseOf(design, levels, weight) / Math.sqrt(levels));
    return row === column && Math.abs(theta[t]) < least ? least : theta[t];
  });
}

/** Roughly the standard error of each parameter. It puts them all on one scale. */
export function thetaScales(design: RandomDesign, theta: ArrayLike<number>, weight: number): number[] {
  return design.entries.map(({ row, column, levels }) => {
    const variance = sum(design.entries, (entry, t) => (entry.row === row ? theta[t] ** 2 : 0));
    const noise = noiseOf(design, levels, weight);
    // A variance cannot be told from zero below noise / √levels.
    return (variance + noise) / Math.sqrt((row === column ? 1.5 : 1) * levels * (variance + noise / Math.sqrt(levels)));
  });
}
