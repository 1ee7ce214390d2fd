/**
 * The row loops of the class `Loadings`, which explains each. V has `width` entries in each row, in the columns that
 * `index` gives.
 */
import { add, double, integer, put } from './arrays';

export function addLoading(rows: usize, width: usize, v: usize, z: usize, theta: f64): void {
  for (let at: usize = 0; at < rows * width; at += width) add(v, at, theta * double(z, at));
}

export function pullOnLoading(rows: usize, width: usize, pull: usize, z: usize): f64 {
  let total: f64 = 0;
  for (let at: usize = 0; at < rows * width; at += width) total += double(pull, at) * double(z, at);
  return total;
}

export function toRows(rows: usize, width: usize, index: usize, v: usize, u: usize, out: usize): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    let total: f64 = 0;
    for (const end = at + width; at < end; at++) total += double(v, at) * double(u, integer(index, at));
    put(out, row, total);
  }
}

export function toEffects(rows: usize, width: usize, index: usize, v: usize, x: usize, out: usize): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    const value = double(x, row);
    for (const end = at + width; at < end; at++) add(out, integer(index, at), double(v, at) * value);
  }
}

export function addPull(rows: usize, width: usize, index: usize, pull: usize, x: usize, u: usize): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    const value = double(x, row);
    for (const end = at + width; at < end; at++) add(pull, at, value * double(u, integer(index, at)));
  }
}

export function weighPull(rows: usize, width: usize, v: usize, pull: usize, weights: usize, leverages: usize): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    const weight = double(weights, row);
    let total: f64 = 0;
    for (const end = at + width; at < end; at++) {
      total += double(v, at) * double(pull, at);
      put(pull, at, weight * double(pull, at));
    }
    put(leverages, row, total);
  }
}
