import { deviation, sum } from 'd3-array';
import { randomIndex, seededRandom } from '../../random';
import type { Candidate } from '../candidate';
import { type Bound, withinBounds } from '../planning/cells';
import type { Scores } from '../scores';
import type { Space } from './space';

const MAX_ROUNDS = 30;
const ROUNDS_WITHOUT_GAIN = 3;
const LEAST_GAIN = 0.03;
/** The search first aims for this many words, and then for twice what it has, so that a hopeless one ends early. */
const FIRST_GOAL = 70;

interface SearchRequest {
  bounds: readonly Bound[];
  /** How many words inside the bounds are enough. */
  wanted: number;
  /** Makes a test that sees the words in turn, and refuses those that are too like the ones it has passed. */
  sieve?: () => (candidate: Candidate, isInside: boolean) => boolean;
  /** Words whose parts are worth trying in others. */
  donors?: readonly Candidate[];
  /** How many new words a round tries for each one that it starts from. */
  triesPerParent: number;
  rounds?: number;
  /** Whether a new word may be used at all. */
  admits: (candidate: Candidate) => boolean;
}

interface Ranked {
  candidate: Candidate;
  /** How far outside the bounds it lies, in SDs. */
  distance: number;
}

/**
 * Finds more words inside some bounds than a sample of the space holds. Each round changes a part or two of the
 * words that have come nearest. It returns those it began with and those it found, the nearest first.
 */
export function searchSpace(
  space: Space,
  start: readonly Candidate[],
  request: SearchRequest,
  scores: Scores,
): Candidate[] {
  const { bounds, wanted, sieve, donors, triesPerParent, rounds = MAX_ROUNDS, admits } = request;
  const sample = space.candidates.slice(0, 100);
  const spreads = bounds.map(({ model }) => deviation(scores.of(model, sample).filter(Number.isFinite)) || 1);
  // Where the cheap bounds are easy to meet, a word that misses them is not worth a costly score.
  const cheap = bounds.filter(({ model }) => !scores.isCostly(model));
  const gates = withinBounds(cheap, start, scores).length >= wanted / 2 ? cheap : [];
  const rank = (offered: readonly Candidate[]): Ranked[] => {
    const candidates = withinBounds(gates, offered, scores);
    const values = bounds.map(({ model }) => scores.of(model, candidates));
    return candidates.map((candidate, place) => {
      const outside = bounds.map(
        ({ range: [from, to] }, i) => Math.max(0, from - values[i][place], values[i][place] - to) / spreads[i],
      );
      return { candidate, distance: Math.hypot(...outside) };
    });
  };
  const nearestFirst = (words: Ranked[]): Ranked[] =>
    words.filter(({ distance }) => Number.isFinite(distance)).sort((a, b) => a.distance - b.distance);
  /**
   * The words to vary next: those inside the bounds that pass the sieve, and then the nearest outside if they are few.
   */
  const parentsAmong = (words: Ranked[]): { parents: Ranked[]; inside: number } => {
    const counts = sieve?.() ?? (() => true);
    const parents: Ranked[] = [];
    let inside = 0;
    for (const word of words) {
      const isInside = word.distance === 0;
      if (parents.length >= Math.min(wanted, Math.max(FIRST_GOAL, 2 * inside))) break;
      if (!counts(word.candidate, isInside)) continue;
      parents.push(word);
      if (isInside) inside++;
    }
    return { parents: parents.length > 0 ? parents : words.slice(0, FIRST_GOAL), inside };
  };

  // The search belongs to the space and not to the design's seed, so a new seed does not repeat it.
  const random = seededRandom(1);
  const seen = new Set(start.map(({ stressedKey }) => stressedKey));
  let ranked = nearestFirst(rank(start));
  let before = { inside: 0, shortfall: Infinity };
  let isDry = false;
  for (let round = 0, stale = 0; round < rounds && ranked.length > 0; round++) {
    const { parents, inside } = parentsAmong(ranked);
    const shortfall = sum(parents.slice(0, FIRST_GOAL), ({ distance }) => distance);
    const hasGained = inside > (1 + LEAST_GAIN) * before.inside || shortfall < (1 - LEAST_GAIN) * before.shortfall;
    stale = hasGained || ranked.length < wanted ? 0 : stale + 1;
    if (inside >= wanted || stale >= ROUNDS_WITHOUT_GAIN) break;
    before = { inside, shortfall };
    // Once the good words run dry, lesser ones and rare parts are all that is left to try.
    isDry ||= stale > 0 && ranked[wanted - 1]?.distance !== 0;
    if (isDry) parents.push(...ranked.slice(0, parents.length));
    const children: Candidate[] = [];
    const most = triesPerParent * Math.max(parents.length, Math.min(wanted, FIRST_GOAL));
    for (let tries = 0; tries < most && children.length < most; tries++) {
      for (const child of space.vary(
        parents[randomIndex(random, parents.length)].candidate,
        random,
        isDry ? [] : donors,
      ))
        if (seen.size < seen.add(child.stressedKey).size && admits(child)) children.push(child);
    }
    ranked = nearestFirst([...ranked, ...rank(children)]);
  }
  return ranked.map(({ candidate }) => candidate);
}
