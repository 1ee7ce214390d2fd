import type { Scale } from './responses';

/**
 * What a stored trial holds. Each has a participant, an `item` and a number in `rating`.
 *
 * - `rating`: the number is the rating.
 * - `choice`: `item` stood on the left (or came first) and `other` on the right. The number is 1 if the left one was
 *   chosen, and otherwise 0. The kept column `PAIR` can name the pair.
 * - `decision`: the number is 1 if the answer was correct, and otherwise 0. The kept column `TIME` has the time, and
 *   the items' column `LEXICALITY` says “word” or “nonword”.
 */
export type ResponseKind = 'rating' | 'choice' | 'decision';

export const PAIR = 'pair';
/** In milliseconds; null where nobody answered in time. */
export const TIME = 'rt_ms';
export const LEXICALITY = 'lexicality';
/** What matched items share, such as “_ɪk” in “blick” and “bnick”. */
export const FRAME = 'frame';
export const GROUP = 'group';
/** In a pool, the trials' experiment or, where no item is in two, the items'. */
export const EXPERIMENT = 'experiment';
/** Where some items are shared and others are not, the experiments that have an item: “Pilot + Main”. */
export const ITEM_SET = 'item_set';

const noOrYes = (name: string): Scale => ({ name, kind: 'binary', min: 0, max: 1, highIsGood: true, labels: [] });

/** The only scale of the responses that are not ratings. */
export const fixedScales = { choice: noOrYes('chose_left'), decision: noOrYes('correct') };

/** What the page knows of a task. */
export interface TaskInfo {
  id: string;
  label: string;
  help: string;
  holds: ResponseKind;
  /** What one response is called: “rating”, “choice”. */
  noun: string;
}
