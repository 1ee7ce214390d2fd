import { oncePer } from '../../memoize';
import type { Segment, Word } from '../../phonology/types';
import { Assembly, VECTOR } from './assembly';
import { gainsRow, splitForms } from './split-forms';

/** For one segment of a scored word, what it gains from meeting each segment of the inventory. */
export type Gains = (segment: Segment) => Float64Array;

export const PASS_LANES = 4;
export const DISTANCE_LANES = 2;

/** The sizes and offsets of assembly/layout.ts. A `Batch` begins with its sums. */
const FORM = 8;
const BATCH = { leftOut: 32, addresses: 48, unit: 56, formGains: 60, size: 64 };

type Lanes = typeof Float32Array | typeof Float64Array | typeof Int32Array;

const splitOf = oncePer(splitForms);

/** One lexicon in the memory of the SIMD kernel, which aligns a few words of one length with all of its forms. */
export class Kernel extends Assembly {
  private readonly columns: number;
  /** The address of each form. */
  private readonly formAt: Int32Array;
  /** Each form's place in the kernel's order. */
  protected readonly placeOf: Int32Array;
  private readonly batchAt: number;
  private readonly distancesAt: number;
  private scratchAt?: number;
  private weights?: Float32Array;

  constructor(forms: readonly Word[]) {
    super();
    const { parts, columns, suffixColumnOf, placeOf } = splitOf(forms);
    this.placeOf = placeOf;
    this.columns = columns;

    const partsAt = this.allocate(parts.length * 4 + forms.length * FORM);
    const formsAt = partsAt + parts.length * 4;
    const notesAt = this.allocate(forms.length * 8);
    this.distancesAt = this.allocate(forms.length * 8 * DISTANCE_LANES);
    this.batchAt = this.allocate(BATCH.size);
    this.formAt = placeOf.map((place) => formsAt + place * FORM);
    this.exports.attach(partsAt, formsAt, notesAt);

    const integers = new Int32Array(this.buffer);
    parts.forEach((value, index) => (integers[partsAt / 4 + index] = index % 4 === 3 ? formsAt + value * FORM : value));
    placeOf.forEach((place, form) => {
      integers[this.formAt[form] / 4] = suffixColumnOf[form];
      integers[notesAt / 4 + 2 * place] = form;
      integers[notesAt / 4 + 2 * place + 1] = forms[form].segments.length;
    });
  }

  /**
   * For each word, the sum over forms of weight × the product of the gains in their best alignment × unit².
   * `leftOut` gives each word's form that does not count, or −1.
   */
  support(words: Word[], leftOut: number[], gains: Gains, weights: Float32Array, unit: number): Float64Array {
    const length = this.prepare(words, gains, Float32Array);
    const floats = new Float32Array(this.buffer);
    if (this.weights !== weights) this.formAt.forEach((at, form) => (floats[at / 4 + 1] = weights[form]));
    this.weights = weights;
    floats[(this.batchAt + BATCH.unit) / 4] = unit;
    const addresses = leftOut.map((form) => (form < 0 ? 0 : this.formAt[form]));
    new Int32Array(this.buffer, this.batchAt + BATCH.leftOut, PASS_LANES).fill(0).set(addresses);
    this.exports.pass(this.batchAt, length);
    return new Float64Array(this.buffer, this.batchAt, words.length).slice();
  }

  /** For each word, its distance to every form. The arrays are the kernel's own, and last until its next call. */
  distances(words: Word[], gains: Gains, indel: number): Float64Array[] {
    const count = this.formAt.length;
    const addresses = [this.distancesAt, this.distancesAt + count * 8];
    this.exports.distances(this.batchAt, this.prepare(words, gains, Float64Array), indel, ...addresses);
    return words.map((_, lane) => new Float64Array(this.buffer, addresses[lane], count));
  }

  /** Writes at `formGainsAt` what each word gains from its best alignment with each form. The gains are integers. */
  protected alignInto(formGainsAt: number, words: Word[], gains: Gains): void {
    const length = this.prepare(words, gains, Int32Array);
    const batch = new Int32Array(this.buffer, this.batchAt);
    batch[BATCH.formGains / 4] = formGainsAt;
    this.exports.pass(this.batchAt, length);
    batch[BATCH.formGains / 4] = 0;
  }

  /** Makes room for the columns, writes the words' gains, and gives their length. Spare lanes repeat the first word. */
  private prepare(words: Word[], gains: Gains, Lanes: Lanes): number {
    const { length } = words[0].segments;
    const lanes = VECTOR / Lanes.BYTES_PER_ELEMENT;
    const inventory = gains(words[0].segments[0]).length;
    this.used = this.scratchAt ??= this.used;
    const addresses = [2 * inventory + 1, this.columns].map((count) => this.allocate(count * length * VECTOR));
    new Int32Array(this.buffer, this.batchAt + BATCH.addresses).set(addresses);

    const table = new Lanes(this.buffer, addresses[0]).fill(0, 0, length * lanes);
    for (let lane = 0; lane < lanes; lane++) {
      const { segments } = words[lane] ?? words[0];
      for (let i = 0; i < length; i++) {
        const gain = gains(segments[i]);
        for (let other = 0; other < inventory; other++) {
          table[(gainsRow(other, 'forward') * length + i) * lanes + lane] = gain[other];
          table[(gainsRow(other, 'backward') * length + length - 1 - i) * lanes + lane] = gain[other];
        }
      }
    }
    return length;
  }
}

export const kernelOf = oncePer((forms: readonly Word[]) => new Kernel(forms));

/** Deals the indexes of words into batches of at most `lanes`, whose words all have the same `kind`. */
export function* batches(count: number, lanes: number, kind: (index: number) => number): Generator<number[]> {
  const byKind = new Map<number, number[]>();
  for (let index = 0; index < count; index++) {
    const key = kind(index);
    if (!byKind.get(key)?.push(index)) byKind.set(key, [index]);
  }
  for (const indexes of byKind.values()) {
    for (let start = 0; start < indexes.length; start += lanes) yield indexes.slice(start, start + lanes);
  }
}
