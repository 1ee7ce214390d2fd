import { group, min, range } from 'd3-array';
import { type Description, frameKind } from '../../../../shared/design/description';
import { isListing, isOnFirstOnset } from '../../../../shared/design/factor';
import type { Lexicon } from '../../phonology/types';
import { ipaOfSegments } from '../../phonology/write-word';
import { type Random, randomIndex, seededRandom } from '../../random';
import { type Candidate, firstOnset } from '../candidate';
import { type Listing, listingsOf, unlikeness, valueKeysOf, withGaps } from './listed-levels';
import type { Item, Option } from '../selection/problem';

/** Where a level offers several words for a frame, this many ways of filling the frame are considered. */
const FILLINGS = 12;

/** The factors whose levels stand side by side in each frame: those that list sounds or stress, or else the first. */
export function framedFactors({ factors }: Description): number[] {
  const listing = [...factors.keys()].filter((place) => isListing(factors[place]));
  return listing.length > 0 ? listing : [0];
}

/** Under a factor on a score, the frames that a word can belong to: "_ɪk", or "b_ɪk" among others for a minimal pair. */
function scoreFramesOf({ alphabet }: Lexicon, candidate: Candidate, isMinimal: boolean): string[] {
  const { segments } = candidate.word;
  const around = (from: number, to: number): string =>
    `${ipaOfSegments(alphabet, segments.slice(0, from))}_${ipaOfSegments(alphabet, segments.slice(to))}`;
  return isMinimal ? segments.map((_, place) => around(place, place + 1)) : [around(0, firstOnset(candidate).length)];
}

/** Whether a frame has a gap for the word: around listed sounds, around its first onset, or around one segment. */
export function fitsFrame(lexicon: Lexicon, description: Description, candidate: Candidate, frame: string): boolean {
  return (
    withGaps(lexicon, listingsOf(lexicon, description.factors), candidate) === frame ||
    scoreFramesOf(lexicon, candidate, frameKind(description) === 'minimalPairs').includes(frame)
  );
}

const oneOf = <Value>(values: readonly Value[], random: Random): Value => values[randomIndex(random, values.length)];

/**
 * Fills one frame. Each level uses one sound throughout the frame, so two cells of a 2 × 2 differ only where their
 * levels do. In a minimal set a sound is paired with those most like it in the other levels: lm with ml, lp with pl.
 */
function listedFiller(
  listings: readonly Listing[],
  cells: readonly Item[][],
  isMinimal: boolean,
): (random: Random) => (Item | undefined)[] {
  const keys = cells.map((items) => items.map(({ candidate }) => valueKeysOf(listings, candidate) as string[]));
  const offered = listings.map(({ levels }, factor) => {
    const present = new Set(keys.flat().map((ofItem) => ofItem[factor]));
    return [...group(present, (key) => levels.get(key)).values()];
  });
  return (random) => {
    const chosen = offered.map((levels) => {
      const model = oneOf(oneOf(levels, random), random);
      const nearest = (sounds: string[]): string[] => {
        const least = min(sounds, (sound) => unlikeness(sound, model));
        return sounds.filter((sound) => unlikeness(sound, model) === least);
      };
      return new Set(levels.map((sounds) => oneOf(isMinimal ? nearest(sounds) : sounds, random)));
    });
    return cells.map((items, cell) =>
      items.find((_, place) => keys[cell][place].every((key, factor) => chosen[factor].has(key))),
    );
  };
}

/** The ways to take one item from each cell so that they share a frame. */
export function framesAcross(lexicon: Lexicon, description: Description, cells: readonly Item[][]): Option[] {
  const listings = listingsOf(lexicon, description.factors);
  const isMinimal = frameKind(description) === 'minimalPairs';
  const variesStress = listings.some(({ place }) => !place);
  const variesOnsetOnly = description.factors.filter(isListing).every(isOnFirstOnset);
  const byFrame = cells.map((items) => {
    const entries = items.flatMap((item) => {
      const { candidate } = item;
      const frames =
        listings.length > 0 ? [withGaps(lexicon, listings, candidate)] : scoreFramesOf(lexicon, candidate, isMinimal);
      return frames.map((frame) => ({ frame, item }));
    });
    return group(entries, ({ frame, item }) => (variesStress ? frame : frame + item.candidate.word.stress.join('')));
  });
  const random = seededRandom(1);
  return [...byFrame[0]].flatMap(([key, [{ frame }]]) => {
    const choices = byFrame.map((cell) => (cell.get(key) ?? []).map(({ item }) => item));
    const ways = choices.reduce((product, { length }) => product * length, 1);
    if (ways === 0) return [];
    const fill =
      listings.length > 0 && ways > 1
        ? listedFiller(listings, choices, isMinimal)
        : () => choices.map((items) => oneOf(items, random));
    const fillings = range(Math.min(ways, FILLINGS))
      .map(() => fill(random))
      .filter((items): items is Item[] => items.every(Boolean));
    const different = group(fillings, (items) => items.map(({ candidate }) => candidate.key).join());
    return Array.from(different.values(), ([items]) => ({
      frame,
      items,
      sharesRhyme: variesOnsetOnly && frame.startsWith('_'),
    }));
  });
}
