import { mean, sort, variance } from 'd3-array';
import { finiteOrNull } from '../../../../shared/numbers';
import { ALPHA, tCdf } from '../../stats/distributions';

interface GroupComparison {
  /** Cohen's d. Null where it is undefined, as are the others. */
  d: number | null;
  varianceRatio: number | null;
  p: number | null;
  verdict: 'identical' | 'equivalent' | 'not equivalent' | 'too few items';
}

/**
 * Compares a group with a reference group. Equivalence is shown by two one-sided Welch tests against a bound in
 * pooled SDs (Lakens 2017, Social Psychological and Personality Science 8(4), 355–362).
 */
export function compareGroups(group: readonly number[], reference: readonly number[], bound: number): GroupComparison {
  const [n1, n2] = [group.length, reference.length];
  const [v1, v2] = [variance(group) ?? NaN, variance(reference) ?? NaN];
  const difference = (mean(group) ?? NaN) - (mean(reference) ?? NaN);
  const pooledSd = Math.sqrt(((n1 - 1) * v1 + (n2 - 1) * v2) / (n1 + n2 - 2));
  // Minimal pairs can have the very same scores at each level, which leaves nothing to test.
  const [own, others] = [group, reference].map((values) => sort(values).join());
  if (pooledSd === 0 || own === others) {
    return {
      d: difference === 0 ? 0 : null,
      varianceRatio: null,
      p: null,
      verdict: difference === 0 ? 'identical' : 'not equivalent',
    };
  }
  const squaredError = v1 / n1 + v2 / n2;
  const df = squaredError ** 2 / ((v1 / n1) ** 2 / (n1 - 1) + (v2 / n2) ** 2 / (n2 - 1));
  const pAt = (observed: number): number => tCdf((Math.abs(observed) - bound * pooledSd) / Math.sqrt(squaredError), df);
  const p = pAt(difference);
  return {
    d: finiteOrNull(difference / pooledSd),
    varianceRatio: finiteOrNull(v1 / v2),
    p: finiteOrNull(p),
    verdict: p < ALPHA ? 'equivalent' : pAt(0) < ALPHA ? 'not equivalent' : 'too few items',
  };
}
