/** An upper triangular matrix R, by column: `r[j][i]` for i ≤ j. */
export type Triangle = Float64Array[];

/** R⁻¹x. A shorter x stands for one that ends in zeros. */
export function backSubstitute(r: Triangle, x: ArrayLike<number>): Float64Array {
  const solution = new Float64Array(x);
  for (let j = solution.length - 1; j >= 0; j--) {
    const column = r[j];
    const value = (solution[j] /= column[j]);
    for (let i = 0; i < j; i++) solution[i] -= column[i] * value;
  }
  return solution;
}

/** R⁻ᵀx. Any further entries of x stay as they are. */
export function forwardSubstitute(r: Triangle, x: ArrayLike<number>): Float64Array {
  const solution = new Float64Array(x);
  for (let j = 0; j < r.length; j++) {
    const column = r[j];
    let rest = solution[j];
    for (let i = 0; i < j; i++) rest -= column[i] * solution[i];
    solution[j] = rest / column[j];
  }
  return solution;
}

/** R⁻¹, by rows. */
export function inverseOf(r: Triangle): number[][] {
  const columns = r.map((column, j) => backSubstitute(r, new Float64Array(column.length).fill(1, j)));
  return r.map((_, i) => columns.map((column, j) => (i <= j ? column[i] : 0)));
}

/** The R with RᵀR = a symmetric matrix; undefined if that is not positive definite. */
export function choleskyOf(symmetric: number[][]): Triangle | undefined {
  const r: Triangle = [];
  for (const [j, row] of symmetric.entries()) {
    const column = forwardSubstitute(r, row.slice(0, j + 1));
    for (let i = 0; i < j; i++) column[j] -= column[i] ** 2;
    if (!(column[j] > 0)) return undefined;
    column[j] = Math.sqrt(column[j]);
    r.push(column);
  }
  return r;
}
