import { max } from 'd3-array';
import type { Progress } from '../../../../shared/progress';
import type { Alphabet, Word } from '../../phonology/types';
import type { TrainingSet } from '../training';
import { VECTOR } from './assembly';
import { gainsOf, leftOutForm, similarityCosts } from './distances';
import { batches, Kernel, PASS_LANES } from './kernel';
import { NONE } from './trie';

/** Distances are tallied in this many bins per unit, which moves a sum by 0.04% at most at the default decay. */
const BINS_PER_UNIT = 100;

/** The sizes of assembly/tally.ts. */
const FORM = 32;
const INSERTION = 28;
const BIN = 128;
const SUMS = 3 * PASS_LANES;

const lengthsOf = (words: readonly Word[]): number[] => words.map(({ segments }) => segments.length);

export interface Sweep {
  set: TrainingSet;
  alphabet: Alphabet;
  words: readonly Word[];
  /** Each form's t, from 0 to 1. */
  places: readonly number[];
  /** In rising order. */
  decays: readonly number[];
  greatestIndel: number;
}

/** The GNM's sums of a list of words at many decays, with the forms weighing 1, t and t², in one pass. */
export class DecaySweep extends Kernel {
  private readonly parts: Word[];
  private readonly lengths: number[];
  private readonly longestForm: number;
  /** Costs are integers, in which a bin is 2 to this power: as much as lets the greatest distance fit. */
  private readonly bits: number;
  private readonly at: Record<'gains' | 'forms' | 'bins' | 'terms' | 'decays' | 'sums', number>;

  constructor(private readonly sweep: Sweep) {
    const { set, words, places, decays, greatestIndel } = sweep;
    super(set.forms);
    this.parts = words.map((word) => set.partOf(word));
    this.lengths = lengthsOf(set.forms);
    this.longestForm = max(this.lengths) ?? 0;
    const bins = this.binsFor(max(lengthsOf(this.parts)) ?? 0, greatestIndel) + 1;
    this.bits = Math.clz32(bins) - 1;
    this.at = {
      gains: this.allocate(set.forms.length * VECTOR),
      forms: this.allocate(set.forms.length * FORM),
      bins: this.allocate(bins * BIN),
      terms: this.allocate((2 * bins + 100) * SUMS * 8),
      decays: this.allocate(decays.length * 8),
      sums: this.allocate(decays.length * SUMS * 8),
    };
    const [doubles, floats] = [new Float64Array(this.buffer), new Float32Array(this.buffer)];
    this.placeOf.forEach((place, form) => {
      const at = this.at.forms + place * FORM;
      const t = places[form];
      floats[at / 4 + 4] = 1;
      floats[at / 4 + 5] = doubles[at / 8] = t;
      floats[at / 4 + 6] = doubles[at / 8 + 1] = t * t;
    });
    decays.forEach((decay, i) => (doubles[this.at.decays / 8 + i] = decay / BINS_PER_UNIT));
  }

  /** The sums as `[decay][3 * word + power of t]`. */
  sumsAt(indel: number, progress: Progress): Float64Array[] {
    const { at, bits, parts, placeOf, exports } = this;
    const { set, alphabet, decays } = this.sweep;
    const fixed = (cost: number): number => Math.round(cost * BINS_PER_UNIT * 2 ** bits);
    const cost = fixed(indel);
    const gains = gainsOf(similarityCosts(alphabet, indel), (gain) => Math.min(2 * cost, fixed(gain)));
    const insertions = new Int32Array(this.buffer, at.forms + INSERTION);
    placeOf.forEach((place, form) => (insertions[(place * FORM) / 4] = this.lengths[form] * cost));

    const results = decays.map(() => new Float64Array(3 * parts.length));
    let done = 0;
    for (const batch of batches(parts.length, PASS_LANES, (index) => parts[index].segments.length)) {
      const lanes = batch.map((index) => parts[index]);
      const { length } = lanes[0].segments;
      const bins = this.binsFor(length, indel);
      if (length > 0) this.alignInto(at.gains, lanes, gains);
      const found = new Int32Array(this.buffer, at.gains, PASS_LANES * placeOf.length);
      if (length === 0) found.fill(0);
      lanes.forEach((word, lane) => {
        // The word's own form goes to the bin that is thrown away.
        const own = leftOutForm(set, word);
        if (own !== NONE) found[PASS_LANES * placeOf[own] + lane] = 2 * length * cost - bins * 2 ** bits;
      });
      exports.tally(at.gains, at.forms, placeOf.length, length * cost, bits, at.bins);
      exports.sumAtDecays(at.bins, bins, bits, at.terms, at.decays, decays.length, at.sums);
      const sums = new Float64Array(this.buffer, at.sums);
      results.forEach((result, decay) => {
        for (let i = 0; i < 3 * batch.length; i++) result[3 * batch[(i / 3) | 0] + (i % 3)] = sums[SUMS * decay + i];
      });
      progress((done += batch.length) / parts.length);
    }
    return results;
  }

  /** Enough to delete a word and insert the longest form. */
  private binsFor(length: number, indel: number): number {
    return Math.ceil((length + this.longestForm) * indel * BINS_PER_UNIT) + 2;
  }
}
