import { sort } from 'd3-array';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { FirstLook } from '../../../../shared/ratings/views';
import { type Field, type Table, tableOf } from '../../../../shared/table';
import { oncePer } from '../../memoize';
import { measureOf, measuresOf } from '../tasks';
import { cellMeans } from './agreement';
import type { Estimator } from './estimator';
import { type ItemMean, itemMeans } from './item-means';
import { agreementPlot, distribution, heatMap, meansPlot } from './plots';
import { analyzedObservations } from './trials';

function meansTable(means: ItemMean[], hasTrials: boolean, { plural, columns, interval }: Estimator): Table {
  const number = { format: 'number', digits: 2 } as const;
  const fields: Field<ItemMean>[] = [
    { key: 'item', label: 'Item', help: 'The item.', of: ({ item }) => item },
    { ...columns.mean, ...number, of: ({ mean }) => mean },
    { ...columns.sd, ...number, of: ({ sd }) => sd },
    { ...columns.n, format: 'integer', of: ({ n }) => n },
    ...(['low', 'high'] as const).map((end) => ({
      key: end,
      label: `95% ${end}`,
      ...number,
      help: `The ${end === 'low' ? 'lower' : 'upper'} end of the ${columns.mean.key}’s 95% ${interval.name} interval.`,
      of: (item: ItemMean) => interval.of(item)[end],
    })),
  ];
  return tableOf({ id: 'item-means', title: `Item ${plural}` }, means, hasTrials ? fields : fields.slice(0, 2));
}

export const firstLook = oncePer((responses: ResponsesSection): FirstLook => {
  const observations = analyzedObservations(responses);
  const hasTrials = responses.level === 'trials';
  const measure = measureOf(responses);
  const estimator = measure.estimator(responses);
  const look: Omit<FirstLook, 'plots'> = {
    means: meansTable(itemMeans(responses), hasTrials, estimator),
    measures: measuresOf(responses).map(({ id, label, help }) => ({ id, label, help })),
    measure: measure.id,
    takesTransform: !!measure.takesTransform,
  };
  if (observations.rating.length === 0) return { ...look, plots: [] };
  const ranked = sort(itemMeans(responses), ({ mean }) => -mean);
  const words = measure.words(responses, () => []);
  const label = measure.trialLabel(responses);
  // A single choice is only a 0 or a 1, so a forced choice shows the distribution of the words' strengths.
  const spread = observations.other
    ? distribution(new Float64Array(ranked.map(({ mean }) => mean)), words.label, 'Items')
    : distribution(observations.rating, label, hasTrials ? 'Count' : 'Items');
  const plots = [
    { id: 'rating-distribution', title: `Distribution of the ${words.many}`, ...spread },
    meansPlot(ranked, words.label, estimator),
  ];
  if (hasTrials) {
    const cells = cellMeans(observations);
    plots.push(
      heatMap(cells, ranked, responses.participants, label, estimator.columns.mean.key),
      agreementPlot(cells, responses.participants),
    );
  }
  return { ...look, plots };
});
