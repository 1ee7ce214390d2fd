import { ascending, range } from 'd3-array';
import { withSortedSymbols } from './packing';
import type { Entries } from './types';

/**
 * The entries in an order that does not depend on the file's, with the place that each had there. Samples, seeds and
 * sums all go through the forms in this order, so shuffled rows give the same numbers. The most frequent come first,
 * and the `secondary` pronunciations of a spelling after its usual one.
 */
export function inCanonicalOrder(
  entries: Entries,
  secondary: ReadonlySet<number>,
  inflected: ReadonlySet<number>,
): { entries: Entries; places: number[] } {
  const { symbols, sounds, spellings, frequencies } = withSortedSymbols(entries);
  const ranks = new Uint8Array(sounds.length);
  for (const entry of secondary) ranks[entry] = 1;
  const places = range(sounds.length).sort(
    (a, b) =>
      (frequencies ? frequencies[b] - frequencies[a] : 0) ||
      ranks[a] - ranks[b] ||
      ascending(sounds[a], sounds[b]) ||
      (spellings ? ascending(spellings[a], spellings[b]) : 0) ||
      Number(inflected.has(a)) - Number(inflected.has(b)),
  );
  const ordered = <Cell>(column: readonly Cell[]): Cell[] => places.map((place) => column[place]);
  return {
    entries: {
      symbols,
      sounds: ordered(sounds),
      spellings: spellings && ordered(spellings),
      frequencies: frequencies && ordered(frequencies),
    },
    places,
  };
}
