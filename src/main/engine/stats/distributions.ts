import incompleteBeta from '@stdlib/math-base-special-betainc';
import incompleteGamma from '@stdlib/math-base-special-gammainc';
import cdfOfNormal from '@stdlib/stats-base-dists-normal-cdf';
import quantileOfNormal from '@stdlib/stats-base-dists-normal-quantile';
import quantileOfT from '@stdlib/stats-base-dists-t-quantile';

/** The significance level of every test. */
export const ALPHA = 0.05;

export const isSignificant = ({ p }: { p: number }): boolean => p < ALPHA;

// Tails are computed directly, since 1 − cdf loses every digit of a very small p.

export function normalQuantile(probability: number): number {
  return quantileOfNormal(probability, 0, 1);
}

/** The p of an F statistic: its upper tail. */
export function fP(f: number, numeratorDf: number, denominatorDf: number): number {
  if (!(numeratorDf > 0 && denominatorDf > 0)) return NaN;
  return incompleteBeta(denominatorDf / (denominatorDf + numeratorDf * f), denominatorDf / 2, numeratorDf / 2);
}

/** The two-sided p of a t statistic. The degrees of freedom need not be whole; Infinity makes it a z test. */
export function tP(t: number, df: number): number {
  return df === Infinity ? 2 * cdfOfNormal(-Math.abs(t), 0, 1) : fP(t * t, 1, df);
}

export function tCdf(t: number, df: number): number {
  const tail = tP(t, df) / 2;
  return t < 0 ? tail : 1 - tail;
}

export function tQuantile(probability: number, df: number): number {
  return df === Infinity ? normalQuantile(probability) : quantileOfT(probability, df);
}

/** The p of a χ² statistic: its upper tail. */
export function chiSquareP(chiSquare: number, df: number): number {
  return incompleteGamma(Math.max(0, chiSquare) / 2, df / 2, true, true);
}

/** Wilson's 95% interval for a share, which keeps a width when every simulation succeeds. */
export function wilsonInterval(successes: number, trials: number): { low: number; high: number } {
  const z = normalQuantile(0.975);
  const center = (successes + z ** 2 / 2) / (trials + z ** 2);
  const margin = (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  return { low: Math.max(0, center - margin), high: Math.min(1, center + margin) };
}
