import type { Candidate } from '../candidate';

/** A candidate in one cell of a design. */
export interface Item {
  candidate: Candidate;
  cell: number;
  /** Its value on each score that a demand reads. */
  values: readonly number[];
  /** A number for each of its `watchedSounds`, once they have been asked for. */
  sounds?: readonly number[];
}

/** One way to fill a slot: a single item, or all the items of a frame. */
export interface Option {
  items: readonly Item[];
  /** What the items of a frame share. No two slots get the same frame. */
  frame?: string;
  /** Whether the items differ in their first onset alone, and so should be spelled alike after it. */
  sharesRhyme?: boolean;
}

export interface Slot {
  options: readonly Option[];
  /** What is in it now. */
  choice?: Option;
  locked?: boolean;
  /** A cost in this slot alone, such as the distance from a real twin. If it is given, `options` are sorted by it. */
  misfit?: (option: Option) => number;
}

/** A property of the whole set, kept up to date as items come and go. */
export interface Demand {
  change: (item: Item, sign: 1 | -1) => void;
  /** Zero is ideal, and about 1 is as far off as is allowed. */
  cost: () => number;
  /** The demand is met when this is at most 1. A mere preference always gives 0. */
  gap: () => number;
  /** Called when the search has stopped making progress, to try another way of meeting the demand. */
  unstick?: () => void;
  /** What was asked, the best that was reached, and what to relax. */
  failure?: () => string;
}
