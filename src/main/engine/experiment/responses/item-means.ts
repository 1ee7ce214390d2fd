import { range } from 'd3-array';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { oncePer } from '../../memoize';
import { measureOf } from '../tasks';
import type { Estimate } from './estimator';
import { itemIdentities } from './observations';
import { analyzedObservations } from './trials';

/** An item's value on the task's measure. In a forced choice, `mean` holds its Bradley–Terry strength. */
export interface ItemMean extends Estimate {
  /** Where the item stands in the section's `items`. */
  index: number;
  item: string;
}

/** The value of each analyzed item. A filler that a test word was compared with has one too. */
export const itemMeans = oncePer((responses: ResponsesSection): ItemMean[] => {
  const { n, mean, sd } = measureOf(responses).estimator(responses).estimate(analyzedObservations(responses));
  const { labels } = itemIdentities(responses.items);
  return range(labels.length)
    .filter((index) => n[index] > 0)
    .map((index) => ({ index, item: labels[index], mean: mean[index], sd: sd[index], n: n[index] }));
});
