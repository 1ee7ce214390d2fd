/** Arithmetic on runs of doubles. Places and strides are in bytes; lengths and counts are not. */
import { DOUBLE } from './arrays';

/** `subtractProduct` works on this many numbers at a time, so it may run three past the end of a row. */
export const TILE: usize = 4;

export function dot(a: usize, b: usize, length: usize): f64 {
  let low = f64x2.splat(0);
  let high = low;
  for (const end = a + (length & ~3) * DOUBLE; a < end; a += 32, b += 32) {
    low = f64x2.add(low, f64x2.mul(v128.load(a), v128.load(b)));
    high = f64x2.add(high, f64x2.mul(v128.load(a, 16), v128.load(b, 16)));
  }
  low = f64x2.add(low, high);
  let total = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1);
  for (const end = a + (length & 3) * DOUBLE; a < end; a += DOUBLE, b += DOUBLE) total += load<f64>(a) * load<f64>(b);
  return total;
}

export function scale(at: usize, length: usize, factor: f64): void {
  for (const end = at + length * DOUBLE; at < end; at += DOUBLE) store<f64>(at, load<f64>(at) * factor);
}

function subtractTile(at: usize, low: v128, high: v128): void {
  v128.store(at, f64x2.sub(v128.load(at), low));
  v128.store(at, f64x2.sub(v128.load(at, 16), high), 16);
}

/** C −= AB, where C has `height` rows of `width`, and B has `depth`. A's entry (i, k) is at a + i · aDown + k · aAcross. */
// prettier-ignore
export function subtractProduct(
  c: usize, cDown: usize,
  a: usize, aDown: usize, aAcross: usize,
  b: usize, bDown: usize,
  height: usize, width: usize, depth: usize,
): void {
  const zero = f64x2.splat(0);
  const reach = depth * bDown;
  for (const last = b + width * DOUBLE; b < last; b += TILE * DOUBLE, c += TILE * DOUBLE) {
    const end = b + reach;
    let row: usize = 0;
    // Four rows at a time, so that each load from B is used four times.
    for (; row + 4 <= height; row += 4) {
      let low0 = zero, high0 = zero, low1 = zero, high1 = zero, low2 = zero, high2 = zero, low3 = zero, high3 = zero;
      for (let p = a + row * aDown, r = p + 2 * aDown, q = b; q < end; p += aAcross, r += aAcross, q += bDown) {
        const low = v128.load(q), high = v128.load(q, 16);
        let factor = v128.load64_splat(p);
        low0 = f64x2.add(low0, f64x2.mul(factor, low));
        high0 = f64x2.add(high0, f64x2.mul(factor, high));
        factor = v128.load64_splat(p + aDown);
        low1 = f64x2.add(low1, f64x2.mul(factor, low));
        high1 = f64x2.add(high1, f64x2.mul(factor, high));
        factor = v128.load64_splat(r);
        low2 = f64x2.add(low2, f64x2.mul(factor, low));
        high2 = f64x2.add(high2, f64x2.mul(factor, high));
        factor = v128.load64_splat(r + aDown);
        low3 = f64x2.add(low3, f64x2.mul(factor, low));
        high3 = f64x2.add(high3, f64x2.mul(factor, high));
      }
      inline.always(subtractTile(c + row * cDown, low0, high0));
      inline.always(subtractTile(c + (row + 1) * cDown, low1, high1));
      inline.always(subtractTile(c + (row + 2) * cDown, low2, high2));
      inline.always(subtractTile(c + (row + 3) * cDown, low3, high3));
    }
    for (; row < height; row++) {
      let low = zero, high = zero;
      for (let p = a + row * aDown, q = b; q < end; p += aAcross, q += bDown) {
        const factor = v128.load64_splat(p);
        low = f64x2.add(low, f64x2.mul(factor, v128.load(q)));
        high = f64x2.add(high, f64x2.mul(factor, v128.load(q, 16)));
      }
      inline.always(subtractTile(c + row * cDown, low, high));
    }
  }
}
