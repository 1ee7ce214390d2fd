import { HEARD, type Judged, type Ruling, typedKey, type Verdict } from '../../../../shared/project/heard';
import { cellsNamed, type ResponsesSection } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { cached, oncePer } from '../../memoize';

/** One response to one item, with the verdict that counts. */
export interface Heard extends Judged {
  /** Blafe's own verdict, where the researcher gave the opposite one. */
  overruled?: { verdict: Verdict; reason: string };
}

/** What was typed on each trial; undefined unless that is the task. */
export function typedTexts({ task, trials }: ResponsesSection): Cell[] | undefined {
  return task === 'heard' ? cellsNamed(trials.columns, HEARD) : undefined;
}

const keyOf = ({ item, typed }: Pick<Judged, 'item' | 'typed'>): string => `${item}\n${typed}`;

function ruled(judged: Judged, ruling?: Ruling): Heard {
  const { verdict } = judged;
  if (!ruling || (verdict !== 'unjudged' && ruling.isRight === (verdict === 'right'))) return judged;
  return { ...judged, verdict: ruling.isRight ? 'right' : 'other', overruled: { verdict, reason: ruling.reason } };
}

/** By trial; undefined where nothing was asked for. Trials with the same response to an item share one object. */
export const heardByTrial = oncePer((responses: ResponsesSection): (Heard | undefined)[] => {
  const { items, trials, verdicts, settings } = responses;
  const rulings = new Map(settings.rulings.map((ruling) => [keyOf(ruling), ruling]));
  const known = new Map(verdicts.map((judged) => [keyOf(judged), ruled(judged, rulings.get(keyOf(judged)))]));
  const keys = new Map<Cell, string>();
  return (typedTexts(responses) ?? []).map((text, trial) => {
    if (text === null) return undefined;
    const response = { item: items.name[trials.item[trial]], typed: cached(keys, text, () => typedKey(String(text))) };
    return cached(known, keyOf(response), () => ({ ...response, verdict: 'unjudged', ipa: '', differences: '' }));
  });
});

export const isJudged = (heard?: Heard): heard is Heard => !!heard && heard.verdict !== 'unjudged';
export const isMisheard = (heard?: Heard): boolean => isJudged(heard) && heard.verdict !== 'right';

/** 1, 0, or null without a verdict. */
export const heardRightly = (heard?: Heard): number | null => (isJudged(heard) ? Number(!isMisheard(heard)) : null);

/** The same responses with the misheard trials kept if they were dropped, and dropped if they were kept. */
export const withMisheardToggled = oncePer((responses: ResponsesSection): ResponsesSection => {
  const { misheard, ...others } = responses.settings.exclusions;
  const exclusions = misheard ? others : { ...others, misheard: true as const };
  return { ...responses, settings: { ...responses.settings, exclusions } };
});
