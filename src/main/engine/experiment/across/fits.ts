import { greatest, groups, mean, sort } from 'd3-array';
import type { View } from '../../../../shared/api/analysis';
import { projectPlots } from '../../../../shared/figures/owners';
import type { Mark } from '../../../../shared/figures/plot';
import { capitalized, counted, formatR, listed, someOf } from '../../../../shared/format';
import { type Field, tableOf } from '../../../../shared/table';
import { pearson } from '../../stats/correlation';
import { correlationInterval } from '../../stats/correlation-tests';
import { pick } from '../../stats/vectors';
import { hasValues, type Score, scoredRows } from '../by-item/study';
import { asExpected, type Correlation, plottedLabel, statedR } from '../by-item/views/ranking';
import { MIN_SHARED } from './agreement';
import type { Compared } from './profile';

/** How much of its row a model's intervals take up. */
const SPREAD = 0.6;

/** One score, with its correlation in each experiment. */
interface Model {
  score: Score;
  fits: (Correlation & { expected: Correlation })[];
}

function fitOf({ values }: Compared, score: Score): Model['fits'][number] {
  const rows = scoredRows(score);
  const r = rows.length < MIN_SHARED ? NaN : pearson(pick(score.values, rows), pick(values, rows));
  const fit = { r, ...correlationInterval(r, rows.length) };
  return { ...fit, expected: asExpected(score, fit) };
}

const meanOf = ({ fits }: Model): number => mean(fits, ({ expected }) => expected.r) ?? -1;

function bestIn({ name, measure, ceiling }: Compared, place: number, models: Model[]): string {
  const best = greatest(models, ({ fits }) => fits[place].expected.r);
  if (!best) return `${name} had too few items to fit a model to.`;
  if (best.fits[place].expected.low <= 0)
    return `In ${name}, no model significantly predicted the ${measure.many} in the expected direction.`;
  const limit = ceiling === undefined ? '' : ` (noise ceiling ${formatR(ceiling)})`;
  return `In ${name}, ${best.score.phrase} predicted the ${measure.many} best, ${statedR(best.fits[place])}${limit}.`;
}

function bestOverall(models: Model[]): string[] {
  const best = models.find(({ fits }) => fits.every(({ r }) => !Number.isNaN(r)));
  return best?.fits.every(({ expected }) => expected.r > 0)
    ? [
        `Averaged over the experiments, ${best.score.phrase} had the strongest correlation (mean |r| = ${formatR(meanOf(best))}).`,
      ]
    : [];
}

/** A file of scores is added to one experiment at a time, so the others can lack it. */
function unscoredIn(experiments: Compared[]): string[] {
  const lacking = ({ scores }: Compared): string =>
    someOf(scores.filter((score) => !hasValues(score)).map(({ phrase }) => phrase));
  return groups(experiments, lacking).flatMap(([scores, alike]) =>
    scores
      ? `${capitalized(scores)} had no values for the items of ${listed(
          alike.map(({ name }) => name),
          'or',
        )}.`
      : [],
  );
}

export function fitsView(experiments: Compared[]): View {
  const models = sort(
    experiments[0].scores.map((score, index): Model => ({
      score,
      fits: experiments.map((own) => fitOf(own, own.scores[index])),
    })),
    (model) => -meanOf(model),
  );
  const text = [
    ...experiments.map((own, place) => bestIn(own, place, models)),
    ...bestOverall(models),
    ...unscoredIn(experiments),
  ];
  const marks = experiments.map(({ name }, place): Mark => {
    const [value, low, high] = (['r', 'low', 'high'] as const).map((end) =>
      models.map(({ fits }) => fits[place].expected[end]),
    );
    const at = models.map((_, row) => row + SPREAD * ((place + 0.5) / experiments.length - 0.5));
    return { kind: 'intervals', axis: 'x', at, value, low, high, color: place, legend: name };
  });
  const haveOneDirection = new Set(experiments.map(({ measure }) => measure.higherIsWorse)).size === 1;
  const categories = models.map(({ score }) => (haveOneDirection ? plottedLabel(score) : score.label));
  const sizes = experiments.map(
    ({ name, measure, values }) => `${name}: ${measure.inFull} of ${counted(values.length, 'item')}.`,
  );
  const about = { id: projectPlots.fits, title: 'Each model in each experiment' };
  const note = `Pearson’s r. Models are ordered by their mean correlation in the expected direction. ${sizes.join(' ')}`;
  return {
    text,
    plots: [
      {
        ...about,
        x: { label: 'r in the expected direction (95% interval)' },
        y: { label: '', categories },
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
