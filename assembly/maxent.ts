/**
 * The inner loops of MaxEnt's forward–backward algorithm. src/main/engine/models/maxent/expectation.ts drives them.
 *
 * A matrix is held in strips of 16 columns, row after row, so that a strip's sums stay in registers while it is read
 * straight through. Each sum adds its terms in the order of the rows.
 */
import { VECTOR } from './layout';

const STRIP: usize = 8 * VECTOR;
/** Holds the last columns of a row, which would run over into the next. */
const SPARE = memory.data(64);

class Sum {
  @inline
  static plus(sum: v128, factor: v128, row: usize, vector: usize): v128 {
    return f64x2.add(sum, f64x2.mul(factor, v128.load(row + vector * VECTOR)));
  }
}

/** Adds to `sums` the first `used` of a matrix's `rows`, each times one of the `factors`, which lie `stride` apart. */
export function addRows(
  sums: usize,
  matrix: usize,
  strips: usize,
  rows: usize,
  used: usize,
  factors: usize,
  stride: usize,
): void {
  for (const end = sums + strips * STRIP; sums < end; sums += STRIP, matrix += rows * STRIP) {
    let a = v128.load(sums);
    let b = v128.load(sums, VECTOR);
    let c = v128.load(sums, 2 * VECTOR);
    let d = v128.load(sums, 3 * VECTOR);
    let e = v128.load(sums, 4 * VECTOR);
    let f = v128.load(sums, 5 * VECTOR);
    let g = v128.load(sums, 6 * VECTOR);
    let h = v128.load(sums, 7 * VECTOR);
    for (let row = matrix, at = factors, last = matrix + used * STRIP; row < last; row += STRIP, at += stride) {
      if (load<i64>(at) === 0) continue;
      const factor = v128.load64_splat(at);
      a = Sum.plus(a, factor, row, 0);
      b = Sum.plus(b, factor, row, 1);
      c = Sum.plus(c, factor, row, 2);
      d = Sum.plus(d, factor, row, 3);
      e = Sum.plus(e, factor, row, 4);
      f = Sum.plus(f, factor, row, 5);
      g = Sum.plus(g, factor, row, 6);
      h = Sum.plus(h, factor, row, 7);
    }
    v128.store(sums, a);
    v128.store(sums, b, VECTOR);
    v128.store(sums, c, 2 * VECTOR);
    v128.store(sums, d, 3 * VECTOR);
    v128.store(sums, e, 4 * VECTOR);
    v128.store(sums, f, 5 * VECTOR);
    v128.store(sums, g, 6 * VECTOR);
    v128.store(sums, h, 7 * VECTOR);
  }
}

/**
 * For each cell of a square matrix of `steps`, sums over the lengths: the mass before its row × (the step × the mass
 * after its column). `before` has a run of lengths for each row, and `after` a row of whole strips for each length.
 * The rows of `counts` lie `stride` apart.
 */
export function countSteps(
  counts: usize,
  stride: usize,
  steps: usize,
  width: usize,
  lengths: usize,
  before: usize,
  after: usize,
): void {
  const afterRow = ((width + 15) / 16) * STRIP;
  for (let column: usize = 0; column < width; column += 8) {
    for (let row: usize = 0; row < width; row++) {
      const step = steps + ((column / 16) * width + row) * STRIP + (column % 16) * 8;
      const stepA = v128.load(step);
      const stepB = v128.load(step, VECTOR);
      const stepC = v128.load(step, 2 * VECTOR);
      const stepD = v128.load(step, 3 * VECTOR);
      let a = f64x2.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let at = before + row * lengths * 8;
      for (let onward = after + column * 8, last = at + lengths * 8; at < last; at += 8, onward += afterRow) {
        const mass = v128.load64_splat(at);
        a = f64x2.add(a, f64x2.mul(mass, f64x2.mul(stepA, v128.load(onward))));
        b = f64x2.add(b, f64x2.mul(mass, f64x2.mul(stepB, v128.load(onward, VECTOR))));
        c = f64x2.add(c, f64x2.mul(mass, f64x2.mul(stepC, v128.load(onward, 2 * VECTOR))));
        d = f64x2.add(d, f64x2.mul(mass, f64x2.mul(stepD, v128.load(onward, 3 * VECTOR))));
      }
      const cell = counts + row * stride + column * 8;
      const isWhole = column + 8 <= width;
      const to = isWhole ? cell : SPARE;
      v128.store(to, a);
      v128.store(to, b, VECTOR);
      v128.store(to, c, 2 * VECTOR);
      v128.store(to, d, 3 * VECTOR);
      if (!isWhole) for (let i: usize = 0; i < (width - column) * 8; i += 8) store<f64>(cell + i, load<f64>(SPARE + i));
    }
  }
}
