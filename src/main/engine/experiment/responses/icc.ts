import { sum } from 'd3-array';
import type { Progress } from '../../../../shared/progress';
import { countsOf, momentsBy } from '../../indexes';
import { regress } from '../../stats/regression/fit';
import { cellMeans } from './agreement';
import type { Observations } from './observations';

interface Variances {
  item: number;
  participant: number;
  residual: number;
}

export interface Icc {
  /** ICC(2,1): the agreement of single participants. */
  single: number;
  /** ICC(2,k): the agreement of item means over `k` participants. */
  average: number;
  /** Participants per item; their harmonic mean where cells are empty. */
  k: number;
  method: 'ANOVA' | 'REML';
}

/** From the mean squares of a full table (Shrout & Fleiss 1979). */
function byAnova(
  { item, itemCount, participant, participantCount, rating }: Observations,
  items: number,
  raters: number,
): Variances {
  const grandMean = sum(rating) / rating.length;
  const between = (group: Uint32Array, count: number): number => {
    const { n, mean } = momentsBy(group, count, rating);
    return sum(n, (size, index) => size * (mean[index] - grandMean) ** 2);
  };
  const [ofItems, ofRaters] = [between(item, itemCount), between(participant, participantCount)];
  const residual =
    Math.max(0, sum(rating, (value) => (value - grandMean) ** 2) - ofItems - ofRaters) / ((items - 1) * (raters - 1));
  return {
    item: (ofItems / (items - 1) - residual) / raters,
    participant: (ofRaters / (raters - 1) - residual) / items,
    residual,
  };
}

function byReml({ item, participant, rating }: Observations, progress: Progress): Variances | undefined {
  const columns = [
    { name: 'rating', numbers: rating },
    { name: 'item', numbers: Float64Array.from(item) },
    { name: 'participant', numbers: Float64Array.from(participant) },
  ];
  const { estimates } = regress('rating ~ 1 + (1 | item) + (1 | participant)', 'gaussian', { columns }, progress, {
    isRough: true,
  });
  const varianceOf = (name: string): number =>
    (estimates?.components.find(({ group }) => group === name)?.sds[0] ?? NaN) ** 2;
  return (
    estimates && {
      item: varianceOf('item'),
      participant: varianceOf('participant'),
      residual: (estimates.residualSd ?? NaN) ** 2,
    }
  );
}

/** Two-way random effects, absolute agreement. Undefined where the variances cannot be told apart. */
export function icc(observations: Observations, progress: Progress): Icc | undefined {
  const cells = cellMeans(observations);
  const perItem = countsOf(cells.item, cells.itemCount).filter(Boolean);
  const [items, raters] = [perItem.length, new Set(cells.participant).size];
  if (items < 2 || raters < 2 || cells.rating.length <= Math.max(items, raters)) return undefined;
  const method = cells.rating.length === items * raters ? 'ANOVA' : 'REML';
  const variances = method === 'ANOVA' ? byAnova(cells, items, raters) : byReml(cells, progress);
  if (!variances) return undefined;
  const k = method === 'ANOVA' ? raters : items / sum(perItem, (count) => 1 / count);
  const noise = variances.participant + variances.residual;
  return {
    single: variances.item / (variances.item + noise),
    average: variances.item / (variances.item + noise / k),
    k,
    method,
  };
}
