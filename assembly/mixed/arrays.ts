// An array is its address in the memory, so `double(a, i)` stands for `a[i]`.
export const DOUBLE: usize = 8;

export function integer(array: usize, index: usize): usize {
  return load<usize>(array + index * 4);
}

export function double(array: usize, index: usize): f64 {
  return load<f64>(array + index * DOUBLE);
}

export function put(array: usize, index: usize, value: f64): void {
  store<f64>(array + index * DOUBLE, value);
}

export function add(array: usize, index: usize, value: f64): void {
  put(array, index, double(array, index) + value);
}
