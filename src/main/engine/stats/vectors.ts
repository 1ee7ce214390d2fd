/** A column of numbers, typed or plain. */
export type Vector = ArrayLike<number> & Iterable<number>;

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function totalOf(values: Vector): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function centered(values: Vector): Float64Array {
  const mean = totalOf(values) / values.length;
  const deviations = new Float64Array(values);
  for (let i = 0; i < deviations.length; i++) deviations[i] -= mean;
  return deviations;
}

/** Whether the values differ by more than the rounding of the sums that made them. */
export function varies(values: Vector): boolean {
  const deviations = centered(values);
  return dot(deviations, deviations) > 1e-20 * dot(values, values);
}

export function pick(values: Vector, rows: readonly number[]): number[] {
  return rows.map((row) => values[row]);
}

/** Adds `scale` times the source, read from `offset` on, to the target. */
export function addScaled(target: Float64Array, scale: number, source: Float64Array, offset = 0): void {
  if (scale !== 0) for (let i = 0; i < target.length; i++) target[i] += scale * source[offset + i];
}

/** Adds `scale` times each product of a and b to the target. */
export function addProducts(target: Float64Array, scale: number, a: Float64Array, b: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * a[i] * b[i];
}
