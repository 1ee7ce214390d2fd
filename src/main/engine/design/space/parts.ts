import { cross, greatest, range, sum } from 'd3-array';
import type { Shape } from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { counted } from '../../../../shared/format';
import { addCount } from '../../collections';
import { cached, oncePer } from '../../memoize';
import { hasClearSpelling } from '../../phonology/spelling/by-parts';
import { syllableStarts } from '../../phonology/syllables';
import type { Lexicon, Segment } from '../../phonology/types';
import { segmentsIn, soundKey } from '../../phonology/word';
import { lastPart, type RealWord, realWordsOf, soundsSuffixed, stemWords, wordsBuilt } from './real-words';

/**
 * A stretch from one vowel up to the next: a rhyme, with the onset that follows it inside a word. The first part of a
 * word is an onset alone. Since consonants between vowels come whole from real words, every cluster is attested.
 */
export interface Part {
  nucleus: readonly Segment[];
  coda: readonly Segment[];
  nextOnset: readonly Segment[];
  /** How often it is drawn, which goes by the number of real words that have it. */
  count: number;
}

export interface Inventory {
  /** The choices for the initial onset, and then for each syllable. */
  places: Part[][];
  /** One digit for each syllable; '' in a lexicon without stress. */
  stress: string;
  notes: string[];
}

export function onsetPart(onset: readonly Segment[], count = 1): Part {
  return { nucleus: [], coda: [], nextOnset: onset, count };
}

export const partKey = ({ nucleus, coda, nextOnset }: Part): string => soundKey([...nucleus, ...coda, ...nextOnset]);

type Tally = Map<string, number>;

function tally(words: readonly RealWord[], partOf: (word: RealWord) => string): Tally {
  const counts: Tally = new Map();
  for (const word of words) addCount(counts, partOf(word));
  return counts;
}

const firstOnsets = (words: readonly RealWord[]): Tally => tally(words, ({ parts }) => parts[0]);

/** The parts that at least so many words have, at a place from 0, the first onset, to `syllables`, the last rhyme. */
function frequent(lexicon: Lexicon, counts: Tally, least: number, place: number, syllables: number): Part[] {
  return [...counts].flatMap(([key, count]) => {
    if (count < least) return [];
    const segments = segmentsIn(key);
    if (place === 0) return onsetPart(segments, count);
    // To find the syllable boundary, the part's own vowel is repeated as a stand-in for the next one.
    const cut =
      place < syllables ? syllableStarts(lexicon, [...segments, segments[0]], [0, key.length])[1] : key.length;
    return { nucleus: segments.slice(0, 1), coda: segments.slice(1, cut), nextOnset: segments.slice(cut), count };
  });
}

/** Pairs of consonants that each begin real words, but begin none together. */
export const unattestedOnsets = oncePer((lexicon: Lexicon): Part[] => {
  const attested = frequent(lexicon, firstOnsets(realWordsOf(lexicon)), 1, 0, 1);
  const known = new Set(attested.map(({ nextOnset }) => soundKey(nextOnset)));
  const usual = 0.002 * sum(attested, ({ count }) => count);
  const singles = attested.flatMap(({ nextOnset, count }) =>
    nextOnset.length === 1 && count >= usual ? nextOnset : [],
  );
  return cross(singles, singles)
    .filter((pair) => pair[0] !== pair[1] && !known.has(soundKey(pair)))
    .map((pair) => onsetPart(pair));
});

export function combinations(places: readonly Part[][]): number {
  return places.reduce((product, { length }) => product * length, 1);
}

function usualStress(words: RealWord[], syllables: number): string | undefined {
  const patterns = tally(
    words.filter(({ stress }) => stress.length === syllables),
    ({ stress }) => stress,
  );
  return greatest(patterns, ([, count]) => count)?.[0];
}

/** Below this many combinations, real words of the very shape are too few to learn from. */
const enoughFor = (syllables: number): number => (syllables === 1 ? 200 : 5000);

/** With fewer of the stems' parts at some place, all the words of a set would be alike there. */
const FEWEST_PARTS = 5;

/** The words whose first and inner parts, and whose endings, a new word may take. */
function donorsFor(lexicon: Lexicon, { affixes }: Shape): { words: RealWord[]; endings: RealWord[] } {
  if (affixes !== 'none') {
    const words = affixes === 'allowed' ? realWordsOf(lexicon) : wordsBuilt(lexicon, 'suffixed');
    return { words, endings: words };
  }
  return {
    words: stemWords(lexicon),
    endings: wordsBuilt(lexicon, 'stem').filter((word) => !soundsSuffixed(lexicon, word)),
  };
}

/** A part of a monosyllable is familiar from longer words too, as the rhyme of "orb" is from "absorb". */
function monosyllableParts(all: RealWord[], words: RealWord[], endings: RealWord[]): Tally[] {
  const within = (counts: Tally, own: Tally): Tally => new Map([...counts].filter(([key]) => own.has(key)));
  const stressedLast = all.filter(({ stress }) => stress.length === 1 || !stress.endsWith('0'));
  return [
    within(firstOnsets(all), firstOnsets(words)),
    within(tally(stressedLast, lastPart), tally(endings, lastPart)),
  ];
}

/** The parts at those places of words that `suits` accepts, given a word's stress pattern and a syllable from 0. */
function partsWhere(words: RealWord[], suits: (stress: string, syllable: number) => boolean): Tally {
  const counts: Tally = new Map();
  const suitable = new Map<string, number[]>();
  for (const { parts, stress } of words) {
    const syllables = cached(suitable, stress, () => range(stress.length).filter((from) => suits(stress, from)));
    for (const syllable of syllables) addCount(counts, parts[syllable + 1]);
  }
  return counts;
}

/** How often a part with no clear spelling is drawn, against one that has. Most of its words would be screened out. */
const UNCLEAR_WEIGHT = 0.01;

function favoringClear(lexicon: Lexicon, places: Part[][], stress: string): Part[][] {
  if (!lexicon.hasSpellings || stress.length < 2) return places;
  const levels = [...stress].map(Number);
  return places.map((parts, place) =>
    parts.map((part) =>
      place === 0 || hasClearSpelling(lexicon, levels, place, partKey(part))
        ? part
        : { ...part, count: part.count * UNCLEAR_WEIGHT },
    ),
  );
}

/**
 * The parts that longer words have at a like place: first, inner or last, with the same stress, and beside the same
 * stress. So "pel-" can come from "pelican" or from "pellet", which gives long words far more to choose from.
 */
function partsLike(words: RealWord[], place: number, syllables: number, stress: string): Tally {
  const surroundings = (from: number, length: number, levels: string): string =>
    `${+(from === 0)}${+(from === length - 1)}${stress && levels[from] + +((levels[from + 1] ?? levels[from - 1]) === '0')}`;
  const wanted = surroundings(place, syllables, stress);
  return partsWhere(words, (levels, from) => surroundings(from, levels.length, levels) === wanted);
}

/** The parts of stems or, where those are scarce, of any words at a like place, or else at any place. */
function takeInventory(lexicon: Lexicon, shape: Shape, syllables: number): Inventory {
  if (lexicon.isOnsetTable) {
    throw new InputError(
      `${lexicon.name} is a table of onsets, so it has no rhymes to build words from. Give a list of your own candidates, or choose a lexicon of words.`,
    );
  }
  const all = realWordsOf(lexicon);
  const donors = donorsFor(lexicon, shape);
  const usual = (): string =>
    usualStress(donors.endings, syllables) ?? usualStress(all, syllables) ?? '1'.padEnd(syllables, '0');
  const stress = lexicon.hasStress ? (shape.stress ?? usual()) : '';
  const notes = shape.stress && !stress ? ['This lexicon has no stress, so the stress pattern is ignored.'] : [];
  const placesOf = (tallies: Tally[]): Part[][] =>
    tallies.map((counts, place) =>
      frequent(lexicon, counts, place === 0 ? shape.minOnsetCount : shape.minRhymeCount, place, syllables),
    );
  const placesFrom = (words: RealWord[], partsAt: (place: number) => Tally): Part[][] =>
    placesOf([firstOnsets(words), ...range(syllables).map(partsAt)]);
  const isAlike = (word: RealWord): boolean =>
    syllables === 1 ? word.stress.length === 1 && (!stress || word.stress === stress) : word.stress.length > 1;
  const startsAlike = (word: RealWord): boolean => !stress || word.stress[0] === stress[0];
  const alike = all.filter(isAlike);
  for (const from of [donors, { words: alike, endings: alike }]) {
    const [words, endings] = [from.words.filter(isAlike), from.endings.filter(isAlike)];
    const places =
      syllables === 1
        ? placesOf(monosyllableParts(all, words, endings))
        : placesFrom(words.filter(startsAlike), (place) =>
            partsLike(place === syllables - 1 ? endings : words, place, syllables, stress),
          );
    const isVaried = from !== donors || places.every(({ length }) => length >= FEWEST_PARTS);
    if (isVaried && combinations(places) >= enoughFor(syllables))
      return { places: favoringClear(lexicon, places, stress), stress, notes };
  }

  const borrowed = (keepsStress: boolean): Part[][] =>
    placesFrom(all, (place) =>
      partsWhere(all, (levels, from) => {
        const isSamePlace = (from === levels.length - 1) === (place === syllables - 1);
        return isSamePlace && (!keepsStress || !stress || (levels[from] === '0') === (stress[place] === '0'));
      }),
    );
  const stressed = borrowed(true);
  notes.push(
    `The lexicon has ${counted(all.filter((word) => word.stress.length === syllables).length, 'word')} of this shape, so onsets and rhymes come from words of any length.`,
  );
  return { places: combinations(stressed) >= enoughFor(syllables) ? stressed : borrowed(false), stress, notes };
}

const inventories = oncePer((_: Lexicon) => new Map<string, Inventory>());

/** Shapes that differ only in their length or template, as those of twins do, share one. */
export function inventoryFor(lexicon: Lexicon, shape: Shape, syllables: number): Inventory {
  const key = [syllables, shape.stress, shape.affixes, shape.minOnsetCount, shape.minRhymeCount].join();
  return cached(inventories(lexicon), key, () => takeInventory(lexicon, shape, syllables));
}
