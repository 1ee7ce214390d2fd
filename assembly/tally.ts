/**
 * The GNM's sums of four words at many decays, with the forms weighing 1, t and t², for a t that each form has.
 * src/main/engine/models/lexical/decay-sweep.ts drives it.
 *
 * Distances are tallied in bins, each shared between its two nearest. The sum at any decay is then a polynomial in
 * exp(−decay · bin width), which costs a few hundred terms instead of one exponential for each form.
 */
import { VECTOR } from './layout';

/** One word's bin. A form that lies a share u of the way to the next bin will give that share to it. */
@unmanaged
class Bin {
  t: f64;
  tt: f64;
  u: f32;
  ut: f32;
  utt: f32;
  forms: f32;
}
const WORD: usize = offsetof<Bin>();
const BIN: usize = 4 * WORD;

/** A form is laid out as the bin that holds it alone with u = 1, and ends with the cost of inserting it whole. */
const INSERTION: usize = offsetof<Bin>('forms');

/** The three sums of each word at one distance. */
const TERM: usize = 4 * 3 * 8;

/** A form whose support is e⁻³⁶ of the nearest's changes no digit that matters, even a million times over. */
const FAINTEST: f64 = 36;

/** Up to this decay × step, terms that are spread by `halve` give sums that are right to eight digits. */
const WIDEST_STEP: f64 = 0.125;
const SPREAD = memory.data<f64>([3.0 / 256, -25.0 / 256, 150.0 / 256, 150.0 / 256, -25.0 / 256, 3.0 / 256]);

class Bins {
  @inline
  static add(bin: usize, doubles: v128, floats: v128): void {
    v128.store(bin, f64x2.add(v128.load(bin), doubles));
    v128.store(bin, f32x4.add(v128.load(bin, VECTOR), v128.or(floats, f32x4(0, 0, 0, 1))), VECTOR);
  }
}

/** Adds the forms to the `bins`. Costs and `gains` are in fixed point, where a bin is 2 to the power of `bits`. */
export function tally(gains: usize, forms: usize, count: usize, deletion: i32, bits: i32, bins: usize): void {
  const deletions = i32x4.splat(deletion);
  const fraction = i32x4.splat((1 << bits) - 1);
  const firstBins = i32x4.add(i32x4.splat(<i32>bins), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(<i32>WORD)));
  const binSize = i32x4.splat(<i32>BIN);
  for (const last = gains + count * VECTOR; gains < last; gains += VECTOR, forms += WORD) {
    const distances = i32x4.sub(i32x4.add(deletions, v128.load32_splat(forms, INSERTION)), v128.load(gains));
    const at = i32x4.add(firstBins, i32x4.mul(i32x4.shr_u(distances, bits), binSize));
    const u = f32x4.convert_i32x4_s(v128.and(distances, fraction));
    const doubles = v128.load(forms);
    const floats = f32x4.replace_lane(v128.load(forms, VECTOR), 3, 0);
    Bins.add(i32x4.extract_lane(at, 0), doubles, f32x4.mul(floats, f32x4.shuffle(u, u, 0, 0, 0, 0)));
    Bins.add(i32x4.extract_lane(at, 1), doubles, f32x4.mul(floats, f32x4.shuffle(u, u, 1, 1, 1, 1)));
    Bins.add(i32x4.extract_lane(at, 2), doubles, f32x4.mul(floats, f32x4.shuffle(u, u, 2, 2, 2, 2)));
    Bins.add(i32x4.extract_lane(at, 3), doubles, f32x4.mul(floats, f32x4.shuffle(u, u, 3, 3, 3, 3)));
  }
}

/** The terms run from `first` up to `end`. The first is `nearest` bins out, and they are `step` bins apart. */
let first: usize;
let end: usize;
let nearest: f64;
let step: f64;

function share(term: usize, whole: f64, passed: f64): void {
  store<f64>(term, load<f64>(term) + whole - passed);
  store<f64>(term + TERM, passed);
}

/** Empties the bins into terms, and gives the bin by which every word has met a form. */
function settle(bins: usize, count: usize, bits: i32, terms: usize): f64 {
  const scale = 1 / <f64>(1 << bits);
  memory.fill(terms, 0, (count + 1) * TERM);
  first = end = terms;
  nearest = 0;
  let met: f64 = 0;
  for (let index: usize = 0, words = 0; index < count; index++) {
    for (let word = 0; word < 4; word++) {
      const bin = changetype<Bin>(bins + index * BIN + <usize>word * WORD);
      if (bin.forms === 0) continue;
      if (words === 0) {
        first = terms + index * TERM;
        nearest = <f64>index;
      }
      if (words !== 15) met = <f64>index;
      words |= 1 << word;
      end = terms + (index + 2) * TERM;
      const term = terms + index * TERM + word * 24;
      share(term, bin.forms, bin.u * scale);
      share(term + 8, bin.t, bin.ut * scale);
      share(term + 16, bin.tt, bin.utt * scale);
    }
  }
  memory.fill(bins, 0, (count + 1) * BIN);
  return met;
}

function addTerm(to: usize, from: usize, weight: f64): void {
  for (let i: usize = 0; i < TERM; i += VECTOR)
    v128.store(to + i, f64x2.add(v128.load(to + i), f64x2.mul(v128.load(from + i), f64x2.splat(weight))));
}

/** Doubles the step. Every other term is spread over its six nearest, by the weights of Lagrange interpolation. */
function halve(): void {
  const count = (end - first) / TERM;
  const halved = end;
  end = halved + (count / 2 + 6) * TERM;
  memory.fill(halved, 0, end - halved);
  for (let i: usize = 0; i < count; i++) {
    const to = halved + (i / 2) * TERM;
    if (i % 2 === 0) addTerm(to + 2 * TERM, first + i * TERM, 1);
    else for (let k: usize = 0; k < 6; k++) addTerm(to + k * TERM, first + i * TERM, load<f64>(SPREAD + 8 * k));
  }
  first = halved;
  step *= 2;
  nearest -= 2 * step;
}

function sumAt(decay: f64, met: f64, sums: usize): void {
  const last = min(end, first + (<usize>((met + FAINTEST / decay - nearest) / step) + 1) * TERM);
  const factor = f64x2.splat(Math.exp(-decay * step));
  let power = f64x2.splat(Math.exp(-decay * nearest));
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  for (let at = first; at < last; at += TERM) {
    a = f64x2.add(a, f64x2.mul(power, v128.load(at)));
    b = f64x2.add(b, f64x2.mul(power, v128.load(at, VECTOR)));
    c = f64x2.add(c, f64x2.mul(power, v128.load(at, 2 * VECTOR)));
    d = f64x2.add(d, f64x2.mul(power, v128.load(at, 3 * VECTOR)));
    e = f64x2.add(e, f64x2.mul(power, v128.load(at, 4 * VECTOR)));
    f = f64x2.add(f, f64x2.mul(power, v128.load(at, 5 * VECTOR)));
    power = f64x2.mul(power, factor);
  }
  v128.store(sums, a);
  v128.store(sums, b, VECTOR);
  v128.store(sums, c, 2 * VECTOR);
  v128.store(sums, d, 3 * VECTOR);
  v128.store(sums, e, 4 * VECTOR);
  v128.store(sums, f, 5 * VECTOR);
}

/**
 * Writes a term of sums for each of the decays, which rise and are given per bin. Of the bins, `count` are summed and
 * one more is thrown away. There must be room for twice as many `terms`, and a hundred more.
 */
export function sumAtDecays(
  bins: usize,
  count: usize,
  bits: i32,
  terms: usize,
  decays: usize,
  decayCount: i32,
  sums: usize,
): void {
  step = 1;
  const met = settle(bins, count, bits, terms);
  for (let i = decayCount - 1; i >= 0; i--) {
    const decay = load<f64>(decays + 8 * i);
    while (2 * step * decay <= WIDEST_STEP) halve();
    sumAt(decay, met, sums + <usize>i * TERM);
  }
}
