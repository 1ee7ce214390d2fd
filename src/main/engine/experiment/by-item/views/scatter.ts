import { extent, mean, range, sort } from 'd3-array';
import { scatterId } from '../../../../../shared/api/analysis';
import type { Mark, Plot } from '../../../../../shared/figures/plot';
import { formatR } from '../../../../../shared/format';
import { pearson } from '../../../stats/correlation';
import { correlationInterval } from '../../../stats/correlation-tests';
import { tQuantile } from '../../../stats/distributions';
import { fitLinear } from '../../../stats/linear-fit';
import { centered, dot, pick } from '../../../stats/vectors';
import { rRange } from '../phrases';
import { type Score, scoredRows, type Study } from '../study';

const BAND_STEPS = 32;
const LABELED = 4;

/** The last color of the categorical palette. */
export const GRAY = 7;

/** The rows of the largest values, regardless of sign. */
export function farthest(values: Float64Array): number[] {
  return sort(range(values.length), (row) => -Math.abs(values[row])).slice(0, LABELED);
}

/** The ratings' range with a margin. Every plot of a study gets the same, so that they can be compared side by side. */
function padded(values: number[]): [number, number] | undefined {
  const [low = 0, high = 0] = extent(values);
  return low < high ? [low - 0.08 * (high - low), high + 0.14 * (high - low)] : undefined;
}

/** The ratings against a score, with the least-squares line and its 95% confidence band. The worst misses are named. */
export function scatterOf(
  study: Study,
  score: Pick<Score, 'id' | 'label' | 'tone' | 'values'>,
  title = score.label,
): Plot {
  const rows = scoredRows(score);
  const [x, y] = [pick(score.values, rows), pick(study.ratings, rows)];
  const words = pick(study.items, rows);
  const [fit, r, color] = [fitLinear([x], y), pearson(x, y), score.tone];
  const plot: Plot = {
    id: scatterId(score.id),
    title,
    x: { label: score.label },
    y: { label: study.measure.label, domain: padded(study.ratings) },
    marks: [{ kind: 'points', x, y, words, color, labeled: pick(words, farthest(fit.residuals)) }],
  };
  if (Number.isNaN(r) || rows.length < 4) return plot;

  const [from = 0, to = 0] = extent(x);
  const [center = 0, spread] = [mean(x), dot(centered(x), centered(x))];
  const at = range(BAND_STEPS + 1).map((step) => from + ((to - from) * step) / BAND_STEPS);
  const line = (value: number): number => fit.coefficients[0] + (fit.coefficients[1] || 0) * value;
  const scale = tQuantile(0.975, fit.residualDf) * Math.sqrt(fit.rss / fit.residualDf);
  const edge = (sign: number): number[] =>
    at.map((value) => line(value) + sign * scale * Math.sqrt(1 / x.length + (value - center) ** 2 / spread));
  const behind: Mark[] = [
    { kind: 'band', x: at, low: edge(-1), high: edge(1), color },
    { kind: 'line', x: [from, to], y: [line(from), line(to)], color },
  ];
  const ceiling = study.ceiling === undefined ? '' : `, ceiling ${formatR(study.ceiling)}`;
  const annotation = `r = ${formatR(r)} ${rRange(correlationInterval(r, x.length))}${ceiling}`;
  return { ...plot, marks: [...behind, ...plot.marks], annotation };
}
