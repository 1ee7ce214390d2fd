import { range } from 'd3-array';
import { Assembly } from '../lexical/assembly';
import { type Slot, type Tables, withMargins } from './tables';

/** The columns in a strip of assembly/maxent.ts. */
const STRIP = 16;

export interface Expectation {
  /** Σ over the training words of log Z, where Z sums exp(−penalty) over all strings of that word's length. */
  logNormalizer: number;
  /** How often each sequence is expected in a lexicon with the training words' lengths. It lasts until the next call. */
  counts: Tables;
}

/**
 * Exact expected counts under a grammar, by the forward–backward algorithm over all strings at once.
 *
 * A step goes from a first symbol, over a middle one, to a last: p, l, æ. A step to the edge, `width` − 1, ends the
 * word. Each middle symbol has a matrix of steps by first and last; pairs have no middle, and so one matrix.
 */
export class Expecter extends Assembly {
  private readonly middles: number;
  private readonly strips: number;
  /** The numbers in a row of whole strips, in one matrix, and in the masses at one length. */
  private readonly size: Record<'row' | 'matrix' | 'masses', number>;
  /** From one symbol's mass to the next's, beside the same middle symbol. */
  private readonly stride: number;
  /** Places in `memory`. The matrices of `back` are those of `steps`, transposed. */
  private readonly at: Record<'steps' | 'back' | 'forward' | 'backward' | 'before' | 'after' | 'counts', number>;
  private readonly memory: Float64Array;
  /** The step to the edge, by first and middle symbol. */
  private readonly endings: Float64Array;

  constructor(
    private readonly width: number,
    order: number,
    private readonly wordsByLength: readonly number[],
  ) {
    super();
    const middles = (this.middles = order > 2 ? width : 1);
    this.strips = Math.ceil(width / STRIP);
    const row = this.strips * STRIP;
    const { matrix, masses } = (this.size = { row, matrix: width * row, masses: middles * row });
    this.stride = middles > 1 ? row : 1;
    const lengths = wordsByLength.length;
    const room = (numbers: number): number => this.allocate(8 * numbers) >> 3;
    this.at = {
      steps: room(middles * matrix),
      back: room(middles * matrix),
      forward: room(lengths * masses),
      backward: room((lengths + 1) * masses),
      before: room(lengths * width),
      after: room(lengths * row),
      counts: room(width ** order),
    };
    this.memory = new Float64Array(this.buffer);
    this.endings = new Float64Array(width * middles);
  }

  /** Where only one constraint's weight has `changed` since the last call, most of the steps can stay. */
  expect(penalties: Tables, changed: readonly Slot[] = []): Expectation {
    const { at, width, middles, wordsByLength } = this;
    const [longest, shorter] = [penalties[penalties.length - 1], factorsOf(penalties.slice(0, -1))];
    const firsts = changed.at(-penalties.length) ?? range(width);
    for (const middle of (middles > 1 && changed.at(-2)) || range(middles)) {
      for (const first of firsts) this.setSteps(longest, shorter, first, middle);
    }
    const zs = wordsByLength.map((_, length) => this.stepForward(length));
    const wordsOverZ = wordsByLength.map((words, length) => words && words / zs[length]);
    for (let length = wordsByLength.length - 1; length > 0; length--) this.stepBack(length, wordsOverZ[length]);
    for (let middle = 0; middle < middles; middle++) this.count(middle, wordsOverZ);
    return {
      logNormalizer: wordsByLength.reduce((total, words, length) => total + (words && words * Math.log(zs[length])), 0),
      counts: withMargins(this.memory.subarray(at.counts, at.counts + width * middles * width), width),
    };
  }

  /** A step is exp(−penalty) of a longest sequence, which also pays for the shorter ones that end where it ends. */
  private setSteps(penalties: Float64Array, shorter: Float64Array, first: number, middle: number): void {
    const { at, size, width, memory } = this;
    const state = first * this.middles + middle;
    const steps = at.steps + middle * size.matrix + inStrips(width, first, 0);
    const back = at.back + middle * size.matrix + inStrips(width, 0, first);
    let penalty = 0;
    let factor = 1;
    for (let last = 0, cell = state * width; last < width; last++, cell++) {
      if (penalties[cell] !== penalty) factor = Math.exp(-(penalty = penalties[cell]));
      memory[steps + inStrips(width, 0, last)] = memory[back + last * STRIP] = shorter[middle * width + last] * factor;
    }
    this.endings[state] = memory[back + (width - 1) * STRIP];
  }

  /** Finds the mass of the strings of one length by their last symbols, and gives their Z. */
  private stepForward(length: number): number {
    const { at, size, width, middles, stride, memory, endings } = this;
    const here = at.forward + length * size.masses;
    memory.fill(0, here, here + size.masses);
    if (length === 0) memory[here + (middles - 1) * size.row + width - 1] = 1;
    else {
      this.addRows(here, at.steps, width, here - size.masses);
      for (let middle = 0; middle < middles; middle++) memory[here + middle * size.row + width - 1] = 0;
    }
    let z = 0;
    for (let first = 0, state = 0; first < width; first++) {
      for (let middle = 0; middle < middles; middle++) z += memory[here + first * stride + middle] * endings[state++];
    }
    return z;
  }

  /** Finds the weight of all the ways to finish a string of one length. */
  private stepBack(length: number, wordsOverZ: number): void {
    const { at, size, width, middles, memory, endings } = this;
    const here = at.backward + length * size.masses;
    for (let first = 0, state = 0; first < width; first++) {
      for (let middle = 0; middle < middles; middle++)
        memory[here + middle * size.row + first] = endings[state++] * wordsOverZ;
    }
    this.addRows(here, at.back, width - 1, here + size.masses);
  }

  private addRows(sums: number, matrices: number, rows: number, masses: number): void {
    const { size, width, strips, stride } = this;
    for (let middle = 0; middle < this.middles; middle++) {
      const [to, matrix] = [sums + middle * size.row, matrices + middle * size.matrix];
      this.exports.addRows(8 * to, 8 * matrix, strips, width, rows, 8 * (masses + middle), 8 * stride);
    }
  }

  private count(middle: number, wordsOverZ: readonly number[]): void {
    const { at, size, width, middles, stride, memory } = this;
    const lengths = wordsOverZ.length;
    for (let turn = 0, length = lengths - 1; length >= 0; turn++, length--) {
      for (let symbol = 0; symbol < width; symbol++) {
        const mass = length * size.masses + symbol * stride + middle;
        memory[at.before + symbol * lengths + turn] = memory[at.forward + mass];
        memory[at.after + turn * size.row + symbol] = memory[at.backward + size.masses + mass];
      }
      memory[at.after + turn * size.row + width - 1] = wordsOverZ[length];
    }
    const [counts, steps] = [at.counts + middle * width, at.steps + middle * size.matrix];
    this.exports.countSteps(8 * counts, 8 * middles * width, 8 * steps, width, lengths, 8 * at.before, 8 * at.after);
  }
}

const inStrips = (rows: number, row: number, column: number): number =>
  (column & -STRIP) * rows + row * STRIP + (column & (STRIP - 1));

/** exp(−penalty) of each sequence of the last table, and of the shorter ones that end where it ends. */
function factorsOf(penalties: Tables): Float64Array {
  return penalties.reduce(
    (shorter, table) => table.map((penalty, i) => shorter[i % shorter.length] * Math.exp(-penalty)),
    Float64Array.of(1),
  );
}
