import { greatest, range } from 'd3-array';

/**
 * A quadratic on t from 0 to 1, as the coefficients of (1 − t)², 2t(1 − t) and t². Here t is a word's place between
 * the least and the greatest log frequency of the lexicon.
 */
export type Shape = readonly [number, number, number];

export const FLAT: Shape = [1, 1, 1];

/** Turns each three sums under the weights 1, t and t², in place, into those under the three curves of a shape. */
export function inShapeBasis(sums: Float64Array): Float64Array {
  for (let i = 0; i < sums.length; i += 3) {
    sums[i + 1] = 2 * (sums[i + 1] - sums[i + 2]);
    sums[i] -= sums[i + 1] + sums[i + 2];
  }
  return sums;
}

export const inner = (a: Shape, b: Shape): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** Sums of squares and products, about their means, of the support under each basis weight and of the ratings. */
export interface Moments {
  supports: readonly [Shape, Shape, Shape];
  withRatings: Shape;
}

/** The sum of squares that the best line explains, when the supports are mixed in this shape. */
export function explained(shape: Shape, { supports, withRatings }: Moments): number {
  const variance = inner(shape, [inner(supports[0], shape), inner(supports[1], shape), inner(supports[2], shape)]);
  return variance > 0 ? inner(shape, withRatings) ** 2 / variance : 0;
}

/** The curves that just touch zero: (t − m)² for m from 0 to 1, and t(1 − t). */
const touchingZero: Shape[] = [
  ...range(0, 1.01, 0.02).map((m): Shape => [m * m, m * (m - 1), (1 - m) ** 2]),
  [0, 1, 0],
];

const isNeverNegative = ([a, b, c]: Shape): boolean => a >= 0 && c >= 0 && b >= -Math.sqrt(a * c);

function crossProduct([a, b, c]: Shape, [d, e, f]: Shape): Shape {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

/**
 * The least-squares shape among those that are never negative. They form a cone, so the best is the free solution if
 * that lies inside, and otherwise on the surface: zero at one end, or touching zero in between. A shape's scale does
 * not matter, so the solutions are left undivided by their determinants.
 */
export function bestShape(moments: Moments): Shape {
  const { supports: g, withRatings: y } = moments;
  const free: Shape = [
    inner(crossProduct(g[1], g[2]), y),
    inner(crossProduct(g[2], g[0]), y),
    inner(crossProduct(g[0], g[1]), y),
  ];
  const ofPair = (own: number, other: number): number => g[other][other] * y[own] - g[own][other] * y[other];
  const solutions: Shape[] = [free, [0, ofPair(1, 2), ofPair(2, 1)], [ofPair(0, 1), ofPair(1, 0), 0]];
  const allowed = solutions.flatMap((s): Shape[] => [s, [-s[0], -s[1], -s[2]]]).filter(isNeverNegative);
  return greatest([FLAT, ...allowed, ...touchingZero], (shape) => explained(shape, moments)) ?? FLAT;
}
