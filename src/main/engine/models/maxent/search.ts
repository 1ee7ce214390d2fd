import { range, sum } from 'd3-array';
import { Following } from './following';
import type { Slot, Tables } from './tables';

/** What can fill one position of a constraint. */
export interface Choice {
  members: Slot;
  kind: 'class' | 'complement' | 'edge';
}

export interface Counts {
  observed: Tables;
  expected: Tables;
}

interface Candidate<C> {
  choices: C[];
  /** How many sequences it bans. */
  generality: number;
  accuracy: number;
}

/** The upper 97.5% confidence limit on observed / expected, so that 0 of 1,000 beats 0 of 10. */
function accuracyOf(observed: number, expected: number): number {
  const ratio = (observed + 0.5) / (expected + 1);
  return ratio >= 1 ? Infinity : ratio + 1.96 * Math.sqrt((ratio * (1 - ratio)) / expected);
}

/** Choices, the largest first, with their symbols as bits, 32 to an integer. */
interface Endings<C> {
  choices: readonly C[];
  bits: Int32Array;
  /** For each size, where the choices that are no larger begin. */
  starts: number[];
  /** Room for one more set of symbols, and for a number for each symbol. */
  barred: Int32Array;
  excesses: Float64Array;
}

function withSymbolBits<C extends Choice>(choices: readonly C[], width: number): Endings<C> {
  const blocks = Math.ceil(width / 32);
  const bits = new Int32Array(choices.length * blocks);
  choices.forEach(({ members }, i) => members.forEach((symbol) => (bits[i * blocks + (symbol >> 5)] |= 1 << symbol)));
  const starts = range(width + 1).map((size) => choices.filter(({ members }) => members.length > size).length);
  return { choices, bits, starts, barred: new Int32Array(blocks), excesses: new Float64Array(width) };
}

/**
 * Yields the constraints of one length that are accurate enough, the most general first. The caller may change
 * `counts.expected` between them: each is checked against the counts as they then stand.
 */
export function* accurateConstraints<C extends Choice>(
  choices: readonly C[],
  length: number,
  threshold: number,
  counts: Counts,
  onWork: () => void,
): Generator<C[]> {
  const bySize = choices.toSorted((a, b) => b.members.length - a.members.length);
  const plainBySize = bySize.filter(({ kind }) => kind !== 'complement');
  const width = counts.observed[0].length;
  const classes = choices.map(({ members }) => members);
  const observed = new Following(counts.observed[length - 1], width, classes);
  const expected = new Following(counts.expected[length - 1], width, classes);
  const [anyEnding, plainEnding] = [bySize, plainBySize].map((endings) => withSymbolBits(endings, width));
  const complete = (prefix: C[]): Candidate<C> | undefined => {
    const endings = prefix.some(({ kind }) => kind === 'complement') ? plainEnding : anyEnding;
    const [first, second] = [prefix[0]?.members, prefix[1]?.members];
    return bestEnding(prefix, endings, observed.after(first, second), expected.after(first, second), threshold);
  };

  // One candidate waits per prefix, filed by generality. When its turn comes it may have to settle for less.
  const waiting: (Candidate<C>[] | undefined)[] = [];
  const file = (candidate: Candidate<C> | undefined): void => {
    if (candidate) (waiting[candidate.generality] ??= []).push(candidate);
  };
  const survey = (prefix: C[]): void => {
    if (prefix.length === length - 1) return file(complete(prefix));
    for (const choice of length > 2 ? plainBySize : bySize) {
      if (choice.kind === 'edge' && prefix.length > 0) continue;
      if (prefix.length === 0) onWork();
      survey([...prefix, choice]);
    }
  };
  survey([]);

  for (let generality = waiting.length - 1; generality > 0; generality--) {
    for (const { choices } of waiting[generality]?.sort((a, b) => a.accuracy - b.accuracy) ?? []) {
      const current = complete(choices.slice(0, -1));
      if (current && current.generality >= generality) {
        yield current.choices;
        expected.update(counts.expected[length - 1]);
      } else file(current);
    }
  }
}

/** The largest of `endings` that makes an accurate constraint, given the counts of each symbol after the prefix. */
function bestEnding<C extends Choice>(
  prefix: C[],
  { choices: endings, bits, starts, barred, excesses }: Endings<C>,
  observed: Float64Array,
  expected: Float64Array,
  threshold: number,
): Candidate<C> | undefined {
  // An accurate constraint has observed − threshold × expected < −1, which most prefixes miss with any set of symbols.
  let slack = -1;
  for (let i = 0; i < observed.length; i++) {
    const excess = (excesses[i] = observed[i] - threshold * expected[i]);
    slack += (Math.abs(excess) - excess) / 2;
  }
  if (slack <= 0) return undefined;

  // No ending can make up for a symbol that uses all of the slack by itself.
  barred.fill(0);
  let allowed = 0;
  for (let i = 0; i < observed.length; i++) {
    if (excesses[i] >= slack) barred[i >> 5] |= 1 << i;
    else allowed++;
  }

  let best: C | undefined;
  let bestAccuracy = threshold;
  for (let index = starts[allowed], blocks = barred.length; index < endings.length; index++) {
    let block = 0;
    while (block < blocks && (bits[index * blocks + block] & barred[block]) === 0) block++;
    if (block < blocks) continue;
    const ending = endings[index];
    const { members } = ending;
    if (best && members.length < best.members.length) break;
    let excess = 0;
    for (let i = 0; i < members.length && excess < slack; i++) excess += excesses[members[i]];
    if (excess >= -1) continue;
    const accuracy = accuracyOf(
      sum(members, (symbol) => observed[symbol]),
      sum(members, (symbol) => expected[symbol]),
    );
    if (accuracy < bestAccuracy) [best, bestAccuracy] = [ending, accuracy];
  }
  if (!best) return undefined;
  const choices = [...prefix, best];
  return { choices, generality: choices.reduce((n, { members }) => n * members.length, 1), accuracy: bestAccuracy };
}
