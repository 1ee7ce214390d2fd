import { ignoreProgress } from '../../../../shared/progress';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { cached, oncePer } from '../../memoize';
import { type ItemMean, itemMeans } from '../responses/item-means';
import { type SplitHalf, splitHalf, splitHalfOf } from '../responses/reliability';
import type { AnalysisInputs } from './choices';

/** By the items' indexes. One word without a score is enough to need this, and for choices it takes 200 fits. */
const ofSomeItems = oncePer((_: ResponsesSection) => new Map<string, SplitHalf | undefined>());

/** The highest r that a model could reach with these items' means: the root of their reliability, where it is known. */
export function ceilingOf(
  { responses, analysis }: AnalysisInputs,
  items: ItemMean[],
  isSubset: boolean,
): number | undefined {
  // A subset has a narrower range, so a reliability reported for all the items does not carry over to it.
  if (responses.level === 'means')
    return analysis.reliability && !isSubset ? Math.sqrt(analysis.reliability) : undefined;
  const wanted = items.map(({ index }) => index);
  const found =
    items.length === itemMeans(responses).length
      ? splitHalf(responses)
      : cached<string, SplitHalf | undefined>(ofSomeItems(responses), wanted.join(), () =>
          splitHalfOf(responses, ignoreProgress, new Set(wanted)),
        );
  return found && found.ceiling > 0 ? found.ceiling : undefined;
}
