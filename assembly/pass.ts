/**
 * One pass over the lexicon for four words of one length, in two kinds of arithmetic.
 *
 * As f32, for the GNM's sum, gains are held as exp(decay · gain), so that they multiply and no exponential is ever
 * taken. They start from a small `unit` and only grow, which uses the whole range of a float. As i32, for `tally.ts`,
 * they are in fixed point and add. Positive floats are ordered as their bits are, so both take the integer maximum,
 * which is one instruction on every processor.
 *
 * The methods are inlined with a constant length, so that their tests of it vanish and a prefix's column stays in
 * registers. Every path does the same arithmetic in the same order: a word's sum does not depend on its company.
 */
import { Batch, FORM, Form, forms, Part, PART, parts, VECTOR } from './layout';

/** How many cells of a column are written out. */
const UNROLLED: usize = 12;

/** Once a prefix ends a run of this many forms, their sum goes from single to double precision. */
const RUN: usize = 32;

/** Cell n of a column is the best gain against n segments of the word. */
class Pass {
  @inline
  static read(column: usize, n: usize): v128 {
    return v128.load(column + (n - 1) * VECTOR);
  }

  @inline
  static both<T>(a: v128, b: v128): v128 {
    return isFloat<T>() ? f32x4.mul(a, b) : i32x4.add(a, b);
  }

  @inline
  static promoteHigh(floats: v128): v128 {
    return f64x2.promote_low_f32x4(i64x2.shuffle(floats, floats, 1, 1));
  }

  /** Fills cell n from the cell before it, and from cells n − 1 and n of the parent. */
  @inline
  static fill<T>(column: usize, gains: usize, n: usize, before: v128, diagonal: v128, above: v128): v128 {
    let best = i32x4.max_s(above, Pass.both<T>(diagonal, Pass.read(gains, n)));
    if (n > 1) best = i32x4.max_s(best, before);
    v128.store(column + (n - 1) * VECTOR, best);
    return best;
  }

  /** Tries a cut of the word that leaves `rest` segments to the suffix. */
  @inline
  static join<T>(best: v128, prefixGain: v128, suffix: usize, rest: usize): v128 {
    return i32x4.max_s(best, Pass.both<T>(prefixGain, Pass.read(suffix, rest)));
  }

  @inline
  static run<T>(batch: Batch, length: usize): void {
    const size = length * VECTOR;
    const unit = f32x4.splat(isFloat<T>() ? batch.unit : 0);
    const leavesOut = v128.any_true(batch.leftOut);
    const columns = batch.columns;
    const allGains = batch.gains;
    for (let i: usize = 0; i < size; i += VECTOR) v128.store(columns + i, unit);

    let low = f64x2.splat(0);
    let high = low;
    let terms = f32x4.splat(0);
    let form = forms;
    let runEnd = form + RUN * FORM;
    let out = batch.formGains;
    for (let at = parts, end = forms; at < end; at += PART) {
      const part = changetype<Part>(at);
      const parent = columns + part.parentColumn * size;
      const own = columns + part.column * size;
      const gains = allGains + part.segment * size;
      const a1 = Pass.read(parent, 1);
      const p1 = Pass.fill<T>(own, gains, 1, unit, unit, a1);
      const a2 = length < 2 ? unit : Pass.read(parent, 2);
      const p2 = length < 2 ? p1 : Pass.fill<T>(own, gains, 2, p1, a1, a2);
      const a3 = length < 3 ? unit : Pass.read(parent, 3);
      const p3 = length < 3 ? p2 : Pass.fill<T>(own, gains, 3, p2, a2, a3);
      const a4 = length < 4 ? unit : Pass.read(parent, 4);
      const p4 = length < 4 ? p3 : Pass.fill<T>(own, gains, 4, p3, a3, a4);
      const a5 = length < 5 ? unit : Pass.read(parent, 5);
      const p5 = length < 5 ? p4 : Pass.fill<T>(own, gains, 5, p4, a4, a5);
      const a6 = length < 6 ? unit : Pass.read(parent, 6);
      const p6 = length < 6 ? p5 : Pass.fill<T>(own, gains, 6, p5, a5, a6);
      const a7 = length < 7 ? unit : Pass.read(parent, 7);
      const p7 = length < 7 ? p6 : Pass.fill<T>(own, gains, 7, p6, a6, a7);
      const a8 = length < 8 ? unit : Pass.read(parent, 8);
      const p8 = length < 8 ? p7 : Pass.fill<T>(own, gains, 8, p7, a7, a8);
      const a9 = length < 9 ? unit : Pass.read(parent, 9);
      const p9 = length < 9 ? p8 : Pass.fill<T>(own, gains, 9, p8, a8, a9);
      const a10 = length < 10 ? unit : Pass.read(parent, 10);
      const p10 = length < 10 ? p9 : Pass.fill<T>(own, gains, 10, p9, a9, a10);
      const a11 = length < 11 ? unit : Pass.read(parent, 11);
      const p11 = length < 11 ? p10 : Pass.fill<T>(own, gains, 11, p10, a10, a11);
      const a12 = length < 12 ? unit : Pass.read(parent, 12);
      const p12 = length < 12 ? p11 : Pass.fill<T>(own, gains, 12, p11, a11, a12);
      let last = p12;
      if (length > UNROLLED) {
        for (let n = UNROLLED + 1; n <= length; n++) {
          last = Pass.fill<T>(own, gains, n, last, Pass.read(parent, n - 1), Pass.read(parent, n));
        }
      }

      const formsEnd = part.formsEnd;
      if (form === formsEnd) continue;
      const whole = Pass.both<T>(last, unit);
      do {
        const suffix = columns + changetype<Form>(form).suffixColumn * size;
        let best = Pass.join<T>(whole, unit, suffix, length);
        if (length > 1) best = Pass.join<T>(best, p1, suffix, length - 1);
        if (length > 2) best = Pass.join<T>(best, p2, suffix, length - 2);
        if (length > 3) best = Pass.join<T>(best, p3, suffix, length - 3);
        if (length > 4) best = Pass.join<T>(best, p4, suffix, length - 4);
        if (length > 5) best = Pass.join<T>(best, p5, suffix, length - 5);
        if (length > 6) best = Pass.join<T>(best, p6, suffix, length - 6);
        if (length > 7) best = Pass.join<T>(best, p7, suffix, length - 7);
        if (length > 8) best = Pass.join<T>(best, p8, suffix, length - 8);
        if (length > 9) best = Pass.join<T>(best, p9, suffix, length - 9);
        if (length > 10) best = Pass.join<T>(best, p10, suffix, length - 10);
        if (length > 11) best = Pass.join<T>(best, p11, suffix, length - 11);
        if (length > UNROLLED) {
          for (let n = UNROLLED; n < length; n++) best = Pass.join<T>(best, Pass.read(own, n), suffix, length - n);
        }
        if (isFloat<T>()) {
          if (leavesOut) best = v128.andnot(best, i32x4.eq(i32x4.splat(<i32>form), batch.leftOut));
          terms = f32x4.add(terms, f32x4.mul(best, v128.load32_splat(form, offsetof<Form>('weight'))));
        } else {
          v128.store(out, best);
          out += VECTOR;
        }
        form += FORM;
      } while (form < formsEnd);
      if (form < runEnd) continue;
      low = f64x2.add(low, f64x2.promote_low_f32x4(terms));
      high = f64x2.add(high, Pass.promoteHigh(terms));
      terms = f32x4.splat(0);
      runEnd = form + RUN * FORM;
    }
    if (!isFloat<T>()) return;
    batch.low = f64x2.add(low, f64x2.promote_low_f32x4(terms));
    batch.high = f64x2.add(high, Pass.promoteHigh(terms));
  }

  @inline
  static of(batch: Batch, length: usize): void {
    if (batch.formGains) Pass.run<i32>(batch, length);
    else Pass.run<f32>(batch, length);
  }
}

/** Through a table each length stays a function of its own, which is compiled only if it is used. */
const byLength: StaticArray<(batch: Batch) => void> = [
  (batch: Batch): void => Pass.of(batch, 1),
  (batch: Batch): void => Pass.of(batch, 2),
  (batch: Batch): void => Pass.of(batch, 3),
  (batch: Batch): void => Pass.of(batch, 4),
  (batch: Batch): void => Pass.of(batch, 5),
  (batch: Batch): void => Pass.of(batch, 6),
  (batch: Batch): void => Pass.of(batch, 7),
  (batch: Batch): void => Pass.of(batch, 8),
  (batch: Batch): void => Pass.of(batch, 9),
  (batch: Batch): void => Pass.of(batch, 10),
  (batch: Batch): void => Pass.of(batch, 11),
  (batch: Batch): void => Pass.of(batch, 12),
];

/** Sums weight × exp(decay · gain) over the forms or, if the batch has a place for them, writes each form's gains. */
export function pass(batch: Batch, length: usize): void {
  if (length <= UNROLLED) byLength[<i32>length - 1](batch);
  else Pass.of(batch, length);
}
