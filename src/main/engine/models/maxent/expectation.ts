import { range } from 'd3-array';
import { Assembly } from '../lexical/assembly';
import { type Tables, withMargins } from './tables';

/** The kernel takes rows in fours. Those beyond the last have steps of 0. */
const SPARE_ROWS = 3;

export interface Expectation {
  /** Σ over the training words of log Z, where Z sums exp(−penalty) over all strings of that word's length. */
  logNormalizer: number;
  /** How often each sequence is expected in a lexicon with the training words' lengths. It lasts until the next call. */
  counts: Tables;
}

/**
 * Exact expected counts under a grammar, by the forward–backward algorithm over all strings at once.
 *
 * A step goes from a first symbol, over a middle one, to a last: p, l, æ. It leads from the state “p l” to “l æ”, and
 * a step to the edge, `width` − 1, ends the word. Pairs have no middle, so their states are single symbols.
 */
export class Expecter extends Assembly {
  /** The grammar, which the caller sets: exp(−penalty) of each sequence. */
  readonly factors: Tables;
  private readonly middles: number;
  /** For each number of steps, the mass of the strings that reach a state in so many, and of those that end from it. */
  private readonly forward: Float64Array[];
  private readonly backward: Float64Array[];
  /** For each step of a word, the mass of all the endings after it, each weighed by its length's words ÷ Z. */
  private readonly endings: Float64Array[];
  private readonly wordsOverZ: Float64Array;
  private readonly ones: Float64Array;
  private readonly counts: Float64Array;

  constructor(
    private readonly width: number,
    order: number,
    private readonly wordsByLength: readonly number[],
  ) {
    super();
    this.middles = order > 2 ? width : 1;
    const [states, lengths] = [this.middles * width, wordsByLength.length];
    const level = (width + SPARE_ROWS) * this.middles;
    const levels = lengths + SPARE_ROWS;
    const sizes = [level * width, level * width, 2 * levels, level, 3 * levels * level];
    const [longest, counts, wordsOverZ, ones, masses] = sizes
      .map((size) => this.allocate(8 * size))
      .map((at, index) => new Float64Array(this.buffer, at, sizes[index]));
    const rows = range(0, masses.length, level).map((start) => masses.subarray(start, start + states));
    [this.forward, this.backward, this.endings] = range(3).map(() => rows.splice(0, levels));
    [this.counts, this.wordsOverZ, this.ones] = [counts.subarray(0, states * width), wordsOverZ, ones.fill(1)];
    this.factors = [
      ...range(1, order).map((size) => new Float64Array(width ** size)),
      longest.subarray(0, states * width),
    ];
    for (const table of this.factors) table.fill(1);
  }

  expect(): Expectation {
    const { width, forward, backward, wordsByLength, wordsOverZ } = this;
    // A step also pays for the shorter sequences that end where it ends, which are those of the state that it reaches.
    const entries = this.factors
      .slice(0, -1)
      .reduce((shorter, table) => table.map((factor, i) => factor * shorter[i % width]));
    const start = entries.length - 1;
    forward[0][start] = 1;
    for (let edge = width - 1; edge <= start; edge += width) {
      backward[0][edge] = entries[edge];
      entries[edge] = 0;
    }
    let logNormalizer = 0;
    wordsByLength.forEach((words, length) => {
      const [ahead, behind] = [forward[length + 1], backward[length + 1]];
      this.step(this.factors.at(-1), forward[length], ahead, backward[length], behind);
      const z = behind[start];
      wordsOverZ[length] = words && words / z;
      logNormalizer += words && words * Math.log(z);
      enter(entries, ahead, behind);
    });
    return { logNormalizer, counts: this.count() };
  }

  private step(table: Float64Array, ...masses: Float64Array[]): void {
    masses[1].fill(0);
    this.exports.stepBothWays(table.byteOffset, this.width, this.middles, ...masses.map((mass) => mass.byteOffset));
  }

  private count(): Tables {
    const { width, middles, counts, ones, endings } = this;
    const { scaledProduct } = this.exports;
    const lengths = this.wordsByLength.length;
    const [row, matrix, level] = [8 * width, 8 * width * middles, ones.byteLength];
    const [forward, backward, after] = [this.forward, this.backward, endings].map(([first]) => first.byteOffset);
    // After step t, an ending of k more steps makes a word of length t + k.
    const byLength = [this.wordsOverZ.byteOffset, 8, 8];
    scaledProduct(lengths, ones.length, lengths, after, level, ones.byteOffset, 0, ...byLength, backward, level);
    for (let middle = 0; middle < middles; middle++) {
      const [to, steps] = [counts, this.factors.at(-1)].map(({ byteOffset }) => byteOffset + middle * row);
      const before = [forward + 8 * middle, 8 * middles, level];
      scaledProduct(width, width, lengths, to, matrix, steps, matrix, ...before, after + middle * row, level);
    }
    // A step from masses of 1 sums the counts over their first symbols.
    this.step(counts, ones, endings[lengths], ones, endings[0]);
    return [...withMargins(endings[lengths], width), counts];
  }
}

function enter(entries: Float64Array, ahead: Float64Array, behind: Float64Array): void {
  for (let state = 0; state < entries.length; state++) {
    ahead[state] *= entries[state];
    behind[state] *= entries[state];
  }
}
