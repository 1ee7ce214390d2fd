import { bisectRight, cumsum, range } from 'd3-array';
import { LRUCache } from 'lru-cache';
import type { Factor, Shape } from '../../../../shared/design/description';
import { cached, oncePer } from '../../memoize';
import type { Lexicon } from '../../phonology/types';
import { type Random, randomIndex, seededRandom } from '../../random';
import type { Candidate } from '../candidate';
import { listingsOf } from '../planning/listed-levels';
import { isRealWord } from '../screening/natural';
import { type Assembly, assemblyFor, partsOf } from './assembly';
import { combinations, type Part } from './parts';

const SAMPLE_SIZE = 8000;
/** A space up to this many times the sample's size is listed whole. */
const LISTED_UP_TO = 8;
/** So many words place a percentile to within about one point. Scoring them is the largest cost of a small design. */
const PERCENTILE_SAMPLE = 3000;
/** The same for monosyllables, which are quicker to score and whose levels have fewer words to spare. */
const RHYME_SAMPLE = 12_000;
/** How often a changed part comes from a donor, if there is one. The others bring in parts that no donor has. */
const DONATED_SHARE = 0.75;
const DRAWS_PER_WORD = 10;
/** Under frames across a score, each drawn word is tried with this many onsets. */
const SIBLINGS = 12;

/** The words of one shape: all of them, or a sample and the means to find more. */
export interface Space extends Pick<Assembly, 'newParts' | 'notes'> {
  candidates: readonly Candidate[];
  sampled: boolean;
  /** The new words that percentiles are taken from, if not all of its own. */
  forPercentiles?: () => readonly Candidate[];
  /** Words of the shape that differ from this one in a part or two, mostly taken from the donors. */
  vary(candidate: Candidate, random: Random, donors?: readonly Candidate[]): Candidate[];
}

export interface SpaceRequest {
  shape: Shape;
  /** Those that list sounds or stress patterns, which replace the lexicon's own. */
  factors?: Factor[];
  /** Whether words must come in families that differ only in what the factors list, or else in their onset. */
  framed?: boolean;
  size?: number;
}

/** Common parts are drawn more often, though less so than in the lexicon, which keeps a sample natural but varied. */
function drawer(parts: Part[]): (random: Random) => Part {
  const totals = cumsum(parts, ({ count }) => count ** 0.75);
  return (random) => parts[bisectRight(totals, random() * totals[totals.length - 1])];
}

const novelAmong = (lexicon: Lexicon, words: readonly Candidate[]): Candidate[] =>
  words.filter((word) => !isRealWord(lexicon, word));

/** The choice of parts that has this number, with the last place counting fastest. */
function combination(places: readonly Part[][], number: number): Part[] {
  const parts = new Array<Part>(places.length);
  for (let place = places.length - 1; place >= 0; place--) {
    parts[place] = places[place][number % places[place].length];
    number = Math.floor(number / places[place].length);
  }
  return parts;
}

/** A step that visits every number below the total once, evenly from the start: for 10, it is 7 (0, 7, 4, 1, 8…). */
function evenStride(total: number): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let stride = Math.ceil((total * (Math.sqrt(5) - 1)) / 2);
  while (divisor(stride, total) > 1) stride++;
  return stride;
}

/** It stops at `most` words, which are then spread over the whole space. */
function buildSpace(lexicon: Lexicon, request: SpaceRequest, most = Infinity): Space {
  const { shape, factors = [], framed = false, size = SAMPLE_SIZE } = request;
  const listings = listingsOf(lexicon, factors);
  const { places, fillings, assemble, newParts, notes } = assemblyFor(lexicon, shape, listings, framed);
  const filledEveryWay = (parts: Part[], words: Candidate[] = []): Candidate[] => {
    for (const filling of fillings) {
      const word = assemble(parts, filling);
      if (word) words.push(word);
    }
    return words;
  };
  const draws = places.map(drawer);
  const family = (parts: Part[], random: Random): Candidate[] => {
    if (listings.length === 0) {
      if (!framed) return filledEveryWay(parts);
      return range(SIBLINGS).flatMap(() => filledEveryWay(parts.with(0, draws[0](random))));
    }
    if (framed) return filledEveryWay(parts);
    return [assemble(parts, fillings[randomIndex(random, fillings.length)]) ?? []].flat();
  };
  const vary: Space['vary'] = (candidate, random, donors = []) => {
    const parts = partsOf(candidate);
    for (const place of [randomIndex(random, parts.length), randomIndex(random, 2 * parts.length)]) {
      if (place >= parts.length) continue;
      const isDonated = donors.length > 0 && random() < DONATED_SHARE;
      parts[place] = isDonated ? partsOf(donors[randomIndex(random, donors.length)])[place] : draws[place](random);
    }
    return family(parts, random);
  };

  const total = combinations(places);
  if (total * fillings.length <= LISTED_UP_TO * size) {
    const listed: Candidate[] = [];
    const stride = most < Infinity ? evenStride(total) : 1;
    for (let step = 0; step < total && listed.length < most; step++)
      filledEveryWay(combination(places, (step * stride) % total), listed);
    const withAffixes = (): readonly Candidate[] =>
      novelAmong(
        lexicon,
        buildSpace(lexicon, { ...request, shape: { ...shape, affixes: 'allowed' } }, RHYME_SAMPLE).candidates,
      );
    // Percentiles of monosyllables count affixed words too. Those of longer words do not, or inflections would swamp
    // them.
    const forPercentiles = places.length === 2 && shape.affixes === 'none' ? withAffixes : undefined;
    return { candidates: distinct(listed), sampled: false, forPercentiles, newParts, notes, vary: () => [] };
  }
  // The sample has a seed of its own, so that percentiles mean the same under every design's seed.
  const random = seededRandom(1);
  const seen = new Set<string>();
  const candidates: Candidate[] = [];
  for (let draw = 0; draw < 2 * DRAWS_PER_WORD * size && candidates.length < Math.min(size, most); draw++) {
    // Where chance seldom meets the shape, the words that did are the best leads.
    const followsLead = draw > DRAWS_PER_WORD * size && candidates.length > 0;
    const drawn = followsLead
      ? vary(candidates[randomIndex(random, candidates.length)], random)
      : family(
          draws.map((drawPart) => drawPart(random)),
          random,
        );
    for (const candidate of drawn) if (seen.size < seen.add(candidate.stressedKey).size) candidates.push(candidate);
  }
  const forPercentiles = (): Candidate[] => novelAmong(lexicon, candidates.slice(0, PERCENTILE_SAMPLE));
  return { candidates, sampled: true, forPercentiles, newParts, notes, vary };
}

export function distinct(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ stressedKey }) => seen.size < seen.add(stressedKey).size);
}

const recentSpaces = oncePer(
  (_: Lexicon) =>
    new LRUCache<string, Space>({ maxSize: 160_000, sizeCalculation: ({ candidates }) => candidates.length + 100 }),
);

export function spaceFor(lexicon: Lexicon, request: SpaceRequest): Space {
  const { shape, factors, framed = false, size = SAMPLE_SIZE } = request;
  const key = JSON.stringify([shape, factors, framed, size]);
  return cached(recentSpaces(lexicon), key, () => buildSpace(lexicon, request));
}

const newWords = oncePer((lexicon: Lexicon) =>
  oncePer(({ candidates, forPercentiles }: Space) => forPercentiles?.() ?? novelAmong(lexicon, candidates)),
);

/** What percentiles refer to: the words that are not real, before any other screening, so that a ban moves no level. */
export function percentileBase(lexicon: Lexicon, space: Space): readonly Candidate[] {
  const novel = newWords(lexicon)(space);
  return novel.length > 0 ? novel : space.candidates;
}
