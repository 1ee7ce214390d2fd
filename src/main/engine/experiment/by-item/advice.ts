import { counted } from '../../../../shared/format';
import { screened } from '../responses/exclusions';
import { bareIds } from '../responses/items';
import { countWords } from '../responses/pairs';
import { analyzedObservations, includedTrials } from '../responses/trials';
import { taskOf } from '../tasks';
import { varies } from '../../stats/vectors';
import { MIN_ITEMS } from './comparison';
import { itemsHave } from './phrases';
import type { Analysis } from './prepare';

/** Where the rated items went, step by step, each with what would bring them back. */
function losses({ responses, plan, study, whole, leftOut }: Analysis): [lost: number, advice: string][] {
  const { given, kept } = screened(responses);
  const [all, retained, included] = [given, kept, includedTrials(responses)].map(countWords);
  const fillers = retained - included;
  const unmeasured = included - whole.items.length - leftOut.length;
  const unread = leftOut.filter(({ isRead }) => !isRead).length;
  const ids = Math.min(unread, bareIds(responses.items).size);
  const lacking = leftOut.length - unread;
  const { subset } = plan.choices;
  return [
    [
      all - retained,
      `The exclusions remove every ${taskOf(responses).noun}${retained > 0 ? ` of ${counted(all - retained, 'item')}` : ''}. Loosen them under Ratings.`,
    ],
    [
      fillers,
      `${counted(fillers, 'item is a filler or an anchor', 'items are fillers or anchors')}. Ratings has a switch to analyze those too.`,
    ],
    [unmeasured, `${itemsHave(unmeasured)} no ${study.measure.one}. Choose another measure under Ratings.`],
    [ids, `${itemsHave(ids)} only an id. Give the design’s stimuli as the items file, for their transcriptions.`],
    [unread - ids, `${itemsHave(unread - ids)} no transcription that can be read. Give or correct the transcriptions.`],
    [lacking, `${itemsHave(lacking)} no value for a score or a covariate. Fill in the values, or do without it.`],
    [
      whole.items.length - study.items.length,
      `The subset “${subset?.value}” of “${subset?.column}” leaves out ${counted(whole.items.length - study.items.length, 'item')}. Choose another, or analyze all items.`,
    ],
  ];
}

/** What to do about having fewer items than `needed`. Testing more is the last resort. */
export function adviceOnShortage(analysis: Analysis, needed: number): string {
  const { length } = analysis.study.items;
  const causes = losses(analysis).filter(([lost]) => lost > 0);
  const advice = causes.map(([, text]) => text);
  if (length >= MIN_ITEMS) advice.push('Use fewer covariates, or ones with fewer categories.');
  else if (causes.reduce((total, [lost]) => total + lost, length) < needed) advice.push('Test more items.');
  return advice.join(' ');
}

/** What to do about item means that do not vary. */
export function adviceOnSameness({ responses, study, whole }: Analysis): string {
  if (whole !== study && varies(whole.ratings)) return 'They differ outside this subset, so analyze all items.';
  const { noun } = taskOf(responses);
  if (!varies(screened(responses).given.rating)) return `Check that the right column was imported as the ${noun}.`;
  if (!varies(includedTrials(responses).rating))
    return `The ${noun}s that differ were excluded or set aside. Check that under Ratings.`;
  return varies(analyzedObservations(responses).rating)
    ? 'Participants differ, but their means for the items do not.'
    : 'No participant’s ratings vary, so every z-score is 0. Choose no transform under Ratings.';
}
