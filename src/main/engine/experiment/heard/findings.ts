import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../../shared/findings';
import { counted } from '../../../../shared/format';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { heardView } from './report';
import { heardByTrial } from './verdicts';

const JUDGING =
  'A trial was counted as heard rightly if some plausible reading of the typed text had the item’s segments.';
const READINGS =
  'Readings of the typed texts came from correspondences of letters and sounds that were learned from the lexicon’s spellings, and a blank counted as misheard. Each error was classed by the first difference between the item and the nearest reading.';

const R_CODE = `# How often each item was heard rightly, and the item means with and without the misheard trials.
local({
  trials <- tables[["ratings"]]
  trials <- trials[is.na(trials$excluded) | trials$excluded %in% c("", "Misheard"), ]
  if ("scale" %in% names(trials)) trials <- trials[trials$scale %in% trials$scale[!is.na(trials$analyzed)], ]
  saved <- tables[["heard-by-item"]]
  judged <- trials[!is.na(trials$heard_rightly), ]
  accuracy <- with(judged, tapply(heard_rightly, item, mean))[as.character(saved$item)]
  print(c(accuracy = mean(judged$heard_rightly), largest_difference = max(abs(accuracy - saved$accuracy))))
  all <- with(trials, tapply(rating, item, mean))
  right <- with(trials[!trials$heard_rightly %in% 0, ], tapply(rating, item, mean))
  if (length(right) > 2) print(c(r_of_means_both_ways = cor(all[names(right)], right)))
})`;

function rulingsSentence(responses: ResponsesSection): string {
  const trials = heardByTrial(responses).filter((heard) => heard?.overruled);
  if (trials.length === 0) return '';
  const reasons = [...new Set(trials.map((heard) => heard?.overruled?.reason))].join('; ');
  return `We overruled the verdict on ${counted(new Set(trials).size, 'response')}, given on ${counted(trials.length, 'trial')} (${reasons}).`;
}

/** How the typed responses were judged, and what was heard. */
export function heardFindings(responses: ResponsesSection): Findings[] {
  const view = heardView(responses);
  if (!view) return [];
  if (view.items.rows.length === 0) return [{ ...noFindings, data: [view.responses], results: view.summary }];
  const kept = !responses.settings.exclusions.misheard && 'Misheard trials were kept in the analysis.';
  return [
    {
      ...noFindings,
      data: [view.items, view.responses],
      plots: view.plots,
      methods: paragraphOf(JUDGING, rulingsSentence(responses), kept),
      results: paragraphOf(...view.summary),
      rCode: [R_CODE],
    },
    detailsOf({ methods: [READINGS] }),
  ];
}
