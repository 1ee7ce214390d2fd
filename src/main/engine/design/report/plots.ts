import { deviation, group, mean, sort } from 'd3-array';
import { conditionOf, stimuliOf } from '../../../../shared/design/stimuli';
import { meanMarks } from '../../../../shared/figures/means';
import type { Plot } from '../../../../shared/figures/plot';
import { capitalized, formatR } from '../../../../shared/format';
import type { Design } from '../../../../shared/project/designs';
import { cellConditions, scoreCorrelations } from './balance-table';

/** More cells than this cannot be told apart by color. */
const MOST_COLORS = 8;

type Score = Design['stimuli']['scores'][number];

const factorsNamed = ({ stimuli }: Design): string => capitalized(stimuli.factors.map(({ name }) => name).join(' / '));

function scatter(design: Design, x: Score, y: Score): Plot {
  const rows = stimuliOf(design)
    .map((stimulus, row) => ({ stimulus, x: x.values[row] ?? NaN, y: y.values[row] ?? NaN }))
    .filter(({ stimulus, x, y }) => stimulus.role === 'test' && Number.isFinite(x + y));
  const cells = group(rows, ({ stimulus }) => conditionOf(stimulus));
  const isColored = cells.size > 1 && cells.size <= MOST_COLORS;
  const r = scoreCorrelations(design).find(({ a, b }) => [a, b].every((name) => name === x.name || name === y.name))?.r;
  return {
    id: `design-${design.id}-items`,
    title: `Items of ${design.name}`,
    x: { label: x.label },
    y: { label: y.label },
    annotation: r === undefined ? undefined : `r = ${formatR(r, 3)}`,
    legendTitle: factorsNamed(design),
    marks: (isColored ? [...cells] : [['', rows] as const]).map(([legend, points], color) => ({
      kind: 'points',
      x: points.map((point) => point.x),
      y: points.map((point) => point.y),
      words: points.map(({ stimulus }) => stimulus.spelling),
      ...(isColored && { color, legend }),
    })),
  };
}

function meansPlot(design: Design, score: Score, place: number): Plot[] {
  const real = score.twinValues?.filter((value) => value !== null);
  const conditions = [
    ...cellConditions(design, score.values),
    ...(real ? [{ label: 'real words', values: real }] : []),
  ];
  if (conditions.length < 2) return [];
  const means = conditions.map(({ values: items }, category) => {
    const [value = NaN, sd = 0] = [mean(items), deviation(items)];
    return { category, items, value, low: value - sd, high: value + sd };
  });
  const plot: Plot = {
    id: `design-${design.id}-balance-${place + 1}`,
    title: `${score.label} by condition`,
    x: { label: `${score.label} (items, and mean ± SD)` },
    y: {
      label: factorsNamed(design),
      categories: conditions.map(({ label }) => label),
    },
    marks: meanMarks('x', [{ means, color: score.tone }]),
  };
  return [plot];
}

/** Each score's mean and SD by condition. */
export function meansPlots(design: Design): Plot[] {
  return design.stimuli.scores.flatMap((score, place) => meansPlot(design, score, place));
}

/** The test items on two scores: a lexical and a phonotactic one, where the design has both. */
export function itemsPlot(design: Design): Plot | undefined {
  const { scores } = design.stimuli;
  const [x, y] = [
    scores.find(({ tone }) => tone === 'lexical'),
    scores.find(({ tone }) => tone === 'phonotactic'),
    ...sort(scores, ({ tone }) => tone === 'neutral'),
  ].filter((score, place, all) => score && all.indexOf(score) === place);
  return x && y && scatter(design, x, y);
}
