/**
 * Each thread that works on a lexicon holds a copy, at about 0.5 KB an entry. Under Node every thread has a heap of
 * its own. Electron's threads share one of 4 GB, and the copies may fill three quarters of it.
 */
const ENTRIES_IN_ALL_COPIES = process.versions.electron ? 6_000_000 : Infinity;

/** The main thread, and the workers for the lexicon, scores, designs, responses and analyses. */
const STANDING_COPIES = 6;

/** The largest lexicon. In Electron it is 750,000 entries: room for the standing copies and two more, in the pool. */
export const MAX_ENTRIES = Math.min(2_000_000, ENTRIES_IN_ALL_COPIES / (STANDING_COPIES + 2));

/** How many threads of the pool can hold a lexicon of this size. */
export function threadsWithRoomFor(entries: number): number {
  return Math.max(1, Math.floor(ENTRIES_IN_ALL_COPIES / entries) - STANDING_COPIES);
}
