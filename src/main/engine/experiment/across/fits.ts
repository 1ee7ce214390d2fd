import { greatest, mean, sort } from 'd3-array';
import type { View } from '../../../../shared/api/analysis';
import { projectPlots } from '../../../../shared/figures/owners';
import type { Mark } from '../../../../shared/figures/plot';
import { counted, formatR } from '../../../../shared/format';
import { type Field, tableOf } from '../../../../shared/table';
import { pearson } from '../../stats/correlation';
import { correlationInterval } from '../../stats/correlation-tests';
import { pick } from '../../stats/vectors';
import { scoredRows } from '../by-item/study';
import { MIN_SHARED } from './agreement';
import type { Compared, ProfileScore } from './profile';

/** How much of its row a model's intervals take up. */
const SPREAD = 0.6;

/** Positive where the score runs as it should, whatever the directions of the score and the measure. */
function fitOf({ values }: Compared, score: ProfileScore): { r: number; low: number; high: number } {
  const rows = scoredRows(score);
  const raw = rows.length < MIN_SHARED ? NaN : pearson(pick(score.values, rows), pick(values, rows));
  const r = score.reversed ? -raw : raw;
  return { r, ...correlationInterval(r, rows.length) };
}

export function fitsView(experiments: Compared[]): View {
  const models = sort(
    experiments[0].scores.map((score, index) => ({
      score,
      fits: experiments.map((own) => fitOf(own, own.scores[index])),
    })),
    ({ fits }) => -(mean(fits, ({ r }) => r) ?? -1),
  );
  type Model = (typeof models)[number];
  const text = experiments.flatMap(({ name, measure, ceiling }, place) => {
    const best = greatest(models, ({ fits }) => fits[place].r);
    if (!best) return `${name} had too few items to fit a model to.`;
    const { r, low } = best.fits[place];
    if (low <= 0) return `In ${name}, no model significantly predicted the ${measure.many}.`;
    const limit = ceiling === undefined ? '' : `; noise ceiling ${formatR(ceiling)}`;
    return `In ${name}, the ${measure.many} correlated most with ${best.score.phrase} (r = ${formatR(r)}${limit}).`;
  });
  const marks = experiments.map(({ name }, place): Mark => {
    const [value, low, high] = (['r', 'low', 'high'] as const).map((end) => models.map(({ fits }) => fits[place][end]));
    const at = models.map((_, row) => row + SPREAD * ((place + 0.5) / experiments.length - 0.5));
    return { kind: 'intervals', axis: 'x', at, value, low, high, color: place, legend: name };
  });
  const sizes = experiments.map(
    ({ name, measure, values }) => `${name}: ${measure.inFull} of ${counted(values.length, 'item')}.`,
  );
  const about = { id: projectPlots.fits, title: 'Each model in each experiment' };
  const note = `Pearson’s r, signed so that it is positive where a model runs as expected. ${sizes.join(' ')}`;
  return {
    text,
    plots: [
      {
        ...about,
        x: { label: 'r in the expected direction (95% interval)' },
        y: { label: '', categories: models.map(({ score }) => score.label) },
        marks,
      },
    ],
    tables: [
      tableOf({ ...about, note }, models, [
        { key: 'model', label: 'Model', of: ({ score }) => score.label },
        ...experiments.map(({ name }, place): Field<Model> => ({
          key: `r_${name}`,
          label: name,
          format: 'r',
          digits: 3,
          help: `The model’s r in ${name}.`,
          of: ({ fits }) => fits[place].r,
        })),
      ]),
    ],
  };
}
