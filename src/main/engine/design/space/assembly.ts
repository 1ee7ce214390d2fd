import { cross, rollup, sum } from 'd3-array';
import type { Shape } from '../../../../shared/design/description';
import { isOnFirstOnset, syllableIndex } from '../../../../shared/design/factor';
import { syllableCount, templatesOf } from '../../../../shared/design/shape';
import { InputError } from '../../../../shared/errors';
import { counted } from '../../../../shared/format';
import { cached } from '../../memoize';
import { syllabify } from '../../phonology/syllables';
import type { Lexicon, Syllable } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { type Candidate, candidateOf } from '../candidate';
import { type Listing, listingAt, type Value, valueKeysOf } from '../planning/listed-levels';
import { harmonyOf } from './harmony';
import { inventoryFor, onsetPart, type Part, partKey, unattestedOnsets } from './parts';
import { shapeTest } from './shape-rules';

/** How the words of one shape are put together from the lexicon's parts and from what the factors list. */
export interface Assembly {
  /** The choices for the initial onset, and then for each syllable. They have gaps where a factor lists the sounds. */
  places: Part[][];
  /** The ways to fill the gaps, each with a value for every listing. Without listings there is one, which is empty. */
  fillings: Value[][];
  /** The word, unless it breaks the shape or the harmony. */
  assemble: (parts: readonly Part[], filling: readonly Value[]) => Candidate | undefined;
  /** How many of a word's rhymes no real word of its stress has there, since a listed sound has been put into them. */
  newParts: (candidate: Candidate) => number;
  notes: string[];
}

export function partsOf({ syllables }: Candidate): Part[] {
  const rest = syllables.map(({ nucleus, coda }, place) => ({
    nucleus,
    coda,
    nextOnset: syllables[place + 1]?.onset ?? [],
    count: 1,
  }));
  return [onsetPart(syllables[0].onset), ...rest];
}

function merged(parts: readonly Part[]): Part[] {
  const byShape = rollup(
    parts,
    (same) => ({ ...same[0], count: sum(same, ({ count }) => count) }),
    (part) => `${part.coda.length}${partKey(part)}`,
  );
  return [...byShape.values()];
}

function initialParts(lexicon: Lexicon, { onsets }: Shape, attested: Part[]): Part[] {
  return onsets === 'attested' ? attested : [...(onsets === 'any' ? attested : []), ...unattestedOnsets(lexicon)];
}

/** The parts for one place, with gaps for the listed sounds, and without those that no template has room for. */
function fitted(parts: Part[], place: number, count: number, shape: Shape, listings: readonly Listing[]): Part[] {
  const nucleus = listingAt(listings, 'nucleus', place - 1, count);
  const coda = listingAt(listings, 'coda', place - 1, count);
  const onset = listingAt(listings, 'onset', place, count);
  if (place === 0 && onset) return [onsetPart([])];
  const gapped =
    (nucleus ?? coda ?? onset)
      ? merged(
          parts.map((part) => ({
            ...part,
            ...(nucleus && { nucleus: [] }),
            ...(coda && { coda: [] }),
            ...(onset && { nextOnset: [] }),
          })),
        )
      : parts;
  const runs = templatesOf(shape).map((template) => template.split('V')[place]?.length);
  const [codas, onsets] = [coda, onset].map((listing) => new Set(listing?.values.map(({ length }) => length) ?? [0]));
  const added = cross(codas, onsets, (a, b) => a + b);
  // Parts that fit no template are dropped now, since random draws would seldom hit a rare template.
  return runs.length === 0
    ? gapped
    : gapped.filter((part) => added.some((length) => runs.includes(part.coda.length + part.nextOnset.length + length)));
}

function checkRoom(listings: readonly Listing[], count: number): void {
  const fits = (listing: Listing): boolean =>
    listing.place ? syllableIndex(listing, count) < count : listing.values[0].length === count;
  if (!listings.every(fits))
    throw new InputError(`A factor does not fit words of ${counted(count, 'syllable')}. Change it, or the words.`);
}

/** With `framed`, the parts must suit every listed stress pattern at once. */
export function assemblyFor(lexicon: Lexicon, shape: Shape, listings: readonly Listing[], framed: boolean): Assembly {
  const count = syllableCount(shape) ?? 1;
  checkRoom(listings, count);
  const onStress = listings.findIndex(({ place }) => !place);
  const patterns = onStress < 0 ? [shape.stress] : listings[onStress].values.map((value) => value.join(''));
  const inventories = patterns.map((stress) => inventoryFor(lexicon, { ...shape, stress }, count));
  const vowels = new Map(
    inventories.map(({ stress, places }) => [
      stress,
      places.map((parts) => new Set(parts.map(({ nucleus }) => nucleus[0]))),
    ]),
  );
  const attested = new Map<string, Set<string>[]>();
  const isListedVowel = (place: number): boolean => Boolean(listingAt(listings, 'nucleus', place - 1, count));
  // English ə is never stressed, and a change of stress must not make it so.
  const takesStress = (stress: string, { nucleus }: Part, place: number): boolean =>
    isListedVowel(place) || Boolean(vowels.get(stress)?.[place].has(nucleus[0]));

  const places = inventories[0].places.map((own, place) => {
    const all = onStress < 0 ? own : merged(inventories.flatMap((inventory) => inventory.places[place]));
    const usable = all.filter((part) => !framed || inventories.every(({ stress }) => takesStress(stress, part, place)));
    return fitted(place === 0 ? initialParts(lexicon, shape, usable) : usable, place, count, shape, listings);
  });

  const fitsShape = shapeTest(lexicon, shape);
  const isHarmonic = shape.harmony && count > 1 ? harmonyOf(lexicon) : () => true;
  const listedVowels = Array.from({ length: count }, (_, syllable) => isListedVowel(syllable + 1));
  const movesBoundary = listings.some((listing) => {
    const syllable = syllableIndex(listing, count);
    return (listing.place === 'onset' && syllable > 0) || (listing.place === 'coda' && syllable < count - 1);
  });
  const assemble: Assembly['assemble'] = (parts, filling) => {
    const stress = onStress < 0 ? inventories[0].stress : filling[onStress].join('');
    if (onStress >= 0 && !parts.every((part, place) => place === 0 || takesStress(stress, part, place))) return;
    const syllables: Syllable[] = [];
    for (let place = 0; place < count; place++) {
      const { nucleus, coda } = parts[place + 1];
      syllables.push({ onset: parts[place].nextOnset, nucleus, coda, stress: stress ? Number(stress[place] ?? 1) : 1 });
    }
    listings.forEach((listing, index) => {
      if (listing.place) syllables[syllableIndex(listing, count)][listing.place] = filling[index];
    });
    if (!isHarmonic(syllables, listedVowels)) return;
    const candidate = candidateOf(syllables, lexicon.hasStress);
    if (movesBoundary) {
      // A listed coda s before t would be heard as part of the onset st.
      candidate.syllables = syllabify(lexicon, candidate.word);
      if (valueKeysOf(listings, candidate).some((key, index) => key !== soundKey(filling[index]))) return;
    }
    return fitsShape(candidate) ? candidate : undefined;
  };

  return {
    places,
    fillings: listings.reduce<Value[][]>((starts, { values }) => cross(starts, values, (a, b) => [...a, b]), [[]]),
    assemble,
    newParts(candidate) {
      if (listings.every(isOnFirstOnset)) return 0;
      const stress = candidate.word.stress.join('');
      const known = cached(attested, stress, () =>
        inventoryFor(lexicon, { ...shape, stress: stress || undefined, minRhymeCount: 1 }, count).places.map(
          (parts) => new Set(parts.map(partKey)),
        ),
      );
      return sum(partsOf(candidate), (part, place) => Number(place > 0 && !known[place]?.has(partKey(part))));
    },
    notes: [...new Set(inventories.flatMap(({ notes }) => notes))],
  };
}
