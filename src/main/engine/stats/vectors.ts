/** A column of numbers, typed or plain. */
export type Vector = ArrayLike<number> & Iterable<number>;

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** `dot` for inner loops. It runs about three times as fast, since the compiler meets only one kind of array here. */
export function inner(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function totalOf(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function centered(values: Vector): Float64Array {
  const deviations = new Float64Array(values);
  const mean = totalOf(deviations) / values.length;
  for (let i = 0; i < deviations.length; i++) deviations[i] -= mean;
  return deviations;
}

/** Whether a sum of squared deviations is real variation. That of [0.3, 0.1 + 0.2] is only rounding. */
export function exceedsRounding(squares: number, values: Vector, deviations: Float64Array): boolean {
  const mean = values[0] - deviations[0];
  return squares > 1e-20 * values.length * mean ** 2;
}

export function varies(values: Vector): boolean {
  const deviations = centered(values);
  return exceedsRounding(inner(deviations, deviations), values, deviations);
}

export function pick<Value>(values: ArrayLike<Value>, rows: readonly number[]): Value[] {
  return rows.map((row) => values[row]);
}

/** Adds `scale` times the source, read from `offset` on, to the target. */
export function addScaled(target: Float64Array, scale: number, source: Float64Array, offset = 0): void {
  if (scale !== 0) for (let i = 0; i < target.length; i++) target[i] += scale * source[offset + i];
}

/** a + scale · b. */
export function plus(a: Float64Array, scale: number, b: Float64Array): Float64Array {
  const total = a.slice();
  addScaled(total, scale, b);
  return total;
}

/** Adds `scale` times each product of a and b to the target. */
export function addProducts(target: Float64Array, scale: number, a: Float64Array, b: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * a[i] * b[i];
}
