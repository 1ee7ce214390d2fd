/**
 * The inner loops of MaxEnt's learner, which expectation.ts and following.ts in src/main/engine/models/maxent/ drive.
 * The first two take four rows at a time, so their arrays have room for up to three rows more.
 */
const NUMBER: usize = 8;
const PAIR: usize = 2 * NUMBER;

class Pair {
  @inline
  static plus(sum: v128, a: v128, b: v128): v128 {
    return f64x2.add(sum, f64x2.mul(a, b));
  }

  @inline
  static storeTotal(to: usize, pair: v128): void {
    store<f64>(to, f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1));
  }

  @inline
  static storeScaled(to: usize, scale: usize, sums: v128): void {
    v128.store(to, f64x2.mul(sums, v128.load(scale)));
  }
}

/**
 * One step in each direction, in one reading of the table of `steps`:
 * `ahead`[middle, last] += `before`[first, middle] × step, and `behind`[first, middle] = Σ step × `after`[middle, last].
 */
export function stepBothWays(
  steps: usize,
  width: usize,
  middles: usize,
  before: usize,
  ahead: usize,
  after: usize,
  behind: usize,
): void {
  const row = width * NUMBER;
  const paired = row & ~(PAIR - 1);
  const stateGap = middles * NUMBER;
  const gap = stateGap * width;
  for (let first: usize = 0; first < width; first += 4) {
    for (let middle: usize = 0; middle < middles; middle++) {
      const state = first * stateGap + middle * NUMBER;
      const massA = v128.load64_splat(before + state);
      const massB = v128.load64_splat(before + state + stateGap);
      const massC = v128.load64_splat(before + state + 2 * stateGap);
      const massD = v128.load64_splat(before + state + 3 * stateGap);
      let backA = f64x2.splat(0);
      let backB = backA;
      let backC = backA;
      let backD = backA;
      let at = steps + state * width;
      let next = middle * row;
      for (const end = next + paired; next < end; next += PAIR, at += PAIR) {
        const onward = v128.load(after + next);
        const stepA = v128.load(at);
        backA = Pair.plus(backA, onward, stepA);
        let sum = Pair.plus(v128.load(ahead + next), massA, stepA);
        const stepB = v128.load(at + gap);
        backB = Pair.plus(backB, onward, stepB);
        sum = Pair.plus(sum, massB, stepB);
        const stepC = v128.load(at + gap + gap);
        backC = Pair.plus(backC, onward, stepC);
        sum = Pair.plus(sum, massC, stepC);
        const stepD = v128.load(at + gap + gap + gap);
        backD = Pair.plus(backD, onward, stepD);
        v128.store(ahead + next, Pair.plus(sum, massD, stepD));
      }
      Pair.storeTotal(behind + state, backA);
      Pair.storeTotal(behind + state + stateGap, backB);
      Pair.storeTotal(behind + state + 2 * stateGap, backC);
      Pair.storeTotal(behind + state + 3 * stateGap, backD);
      if (paired === row) continue;
      for (let from = state; from < state + 4 * stateGap; from += stateGap, at += gap) {
        store<f64>(ahead + next, load<f64>(ahead + next) + load<f64>(before + from) * load<f64>(at));
        store<f64>(behind + from, load<f64>(behind + from) + load<f64>(after + next) * load<f64>(at));
      }
    }
  }
}

/**
 * `to`[i, j] = `scale`[i, j] × Σ `left`[i, k] × `right`[k, j], for k below `depth`. The numbers of one row lie side by
 * side, except in `left`, where they are `leftStep` bytes apart. Each `…Row` is the bytes from one row to the next.
 */
export function scaledProduct(
  rows: usize,
  columns: usize,
  depth: usize,
  to: usize,
  toRow: usize,
  scale: usize,
  scaleRow: usize,
  left: usize,
  leftRow: usize,
  leftStep: usize,
  right: usize,
  rightRow: usize,
): void {
  const lastPair = columns * NUMBER - PAIR;
  for (let row: usize = 0; row < rows; row += 4, to += 4 * toRow, scale += 4 * scaleRow, left += 4 * leftRow) {
    for (let at: usize = 0; at < columns * NUMBER; at += 2 * PAIR) {
      // Where the columns run out, the last two are done again.
      const x = min(at, lastPair);
      const y = min(at + PAIR, lastPair);
      let ax = f64x2.splat(0);
      let ay = ax;
      let bx = ax;
      let by = ax;
      let cx = ax;
      let cy = ax;
      let dx = ax;
      let dy = ax;
      for (let k = left, terms = right, end = right + depth * rightRow; terms < end; k += leftStep, terms += rightRow) {
        const termX = v128.load(terms + x);
        const termY = v128.load(terms + y);
        const factorA = v128.load64_splat(k);
        ax = Pair.plus(ax, factorA, termX);
        ay = Pair.plus(ay, factorA, termY);
        const factorB = v128.load64_splat(k + leftRow);
        bx = Pair.plus(bx, factorB, termX);
        by = Pair.plus(by, factorB, termY);
        const factorC = v128.load64_splat(k + leftRow + leftRow);
        cx = Pair.plus(cx, factorC, termX);
        cy = Pair.plus(cy, factorC, termY);
        const factorD = v128.load64_splat(k + leftRow + leftRow + leftRow);
        dx = Pair.plus(dx, factorD, termX);
        dy = Pair.plus(dy, factorD, termY);
      }
      Pair.storeScaled(to + x, scale + x, ax);
      Pair.storeScaled(to + y, scale + y, ay);
      Pair.storeScaled(to + toRow + x, scale + scaleRow + x, bx);
      Pair.storeScaled(to + toRow + y, scale + scaleRow + y, by);
      Pair.storeScaled(to + 2 * toRow + x, scale + 2 * scaleRow + x, cx);
      Pair.storeScaled(to + 2 * toRow + y, scale + 2 * scaleRow + y, cy);
      Pair.storeScaled(to + 3 * toRow + x, scale + 3 * scaleRow + x, dx);
      Pair.storeScaled(to + 3 * toRow + y, scale + 3 * scaleRow + y, dy);
    }
  }
}

/** Adds up the `count` rows of a table whose numbers are listed at `members`, eight columns at a time. */
export function sumRows(to: usize, columns: usize, table: usize, row: usize, members: usize, count: usize): void {
  for (const end = to + columns * NUMBER; to < end; to += 4 * PAIR, table += 4 * PAIR) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let member = members, last = members + 4 * count; member < last; member += 4) {
      const at = table + load<usize>(member) * row;
      a = f64x2.add(a, v128.load(at));
      b = f64x2.add(b, v128.load(at, PAIR));
      c = f64x2.add(c, v128.load(at, 2 * PAIR));
      d = f64x2.add(d, v128.load(at, 3 * PAIR));
    }
    v128.store(to, a);
    v128.store(to, b, PAIR);
    v128.store(to, c, 2 * PAIR);
    v128.store(to, d, 3 * PAIR);
  }
}
