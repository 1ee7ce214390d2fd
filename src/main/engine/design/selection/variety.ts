import { oncePer } from '../../memoize';
import { soundKey } from '../../phonology/word';
import { type Candidate, finalRhyme, firstOnset, stretchesOf } from '../candidate';

const TABLE_SIZE = 2 ** 20;
const WILDCARD = '\uffff';
const NEIGHBOR_COST = 16;
const STRETCH_COST = 10_000;
/** What it costs when every item so far shares the newcomer's onset, its rhyme, its first vowel or its first syllable. */
const SHARED_PART_COSTS = [40, 40, 5, 20];

function hash(kind: number, key: string): number {
  let state = kind + 1;
  for (let place = 0; place < key.length; place++) {
    state = Math.imul(state ^ (key.charCodeAt(place) + 7), 0x9e3779b1);
    state ^= state >>> 15;
  }
  return state & (TABLE_SIZE - 1);
}

/** "ab" gives ab*, *b, *ab, a* and a*b. Two words are neighbors exactly when they share one of these patterns. */
export function neighborPatterns(key: string): string[] {
  const patterns = [key + WILDCARD];
  for (let place = 0; place < key.length; place++) {
    const start = key.slice(0, place) + WILDCARD;
    patterns.push(start + key.slice(place + 1), start + key.slice(place));
  }
  return patterns;
}

/** The buckets of a word's parts, then those that it shares with its neighbors, then those of its stretches. */
const bucketsOf = oncePer((candidate: Candidate): number[] => {
  const { onset, nucleus, coda } = candidate.syllables[0];
  const parts = [firstOnset(candidate), finalRhyme(candidate), nucleus, [...onset, ...nucleus, ...coda]];
  return [
    ...parts.map((part, kind) => hash(kind, soundKey(part))),
    ...neighborPatterns(candidate.key).map((pattern) => hash(parts.length, pattern)),
    ...stretchesOf(candidate).map((stretch) => hash(parts.length + 1, stretch)),
  ];
});

/** Prices the likeness of a newcomer to the set. Hashes may collide, which only makes a word seem less new. */
export class Variety {
  private readonly counts = new Int16Array(TABLE_SIZE);
  private readonly partCosts: number[];
  private readonly stretchCost: number;

  constructor(size: number) {
    this.partCosts = SHARED_PART_COSTS.map((cost) => cost / Math.min(size, 200));
    this.stretchCost = STRETCH_COST / Math.max(size, 80);
  }

  change(candidate: Candidate, sign: 1 | -1): void {
    for (const bucket of bucketsOf(candidate)) this.counts[bucket] += sign;
  }

  costOf(candidate: Candidate): number {
    const buckets = bucketsOf(candidate);
    const { partCosts, stretchCost } = this;
    const firstStretch = partCosts.length + 2 * candidate.key.length + 1;
    // Monosyllables can hardly avoid neighbors. Longer words can, and "zarniac" beside "zarbiac" stands out.
    const neighborCost = candidate.syllables.length > 1 ? 2 * stretchCost : NEIGHBOR_COST;
    let cost = 0;
    for (let i = 0; i < buckets.length; i++) {
      const price = i < partCosts.length ? partCosts[i] : i < firstStretch ? neighborCost : stretchCost;
      cost += this.counts[buckets[i]] * price;
    }
    return cost;
  }
}
