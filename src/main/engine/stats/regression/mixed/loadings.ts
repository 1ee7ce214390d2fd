import { addColumn, type SparseColumn, sparseDot } from '../../sparse';
import { type Doubles, doubles, integersOf, kernel } from '../workspace';
import type { RandomDesign } from './random-design';

/**
 * V = ZΛ, which turns the standard normal effects u into what they add to each row. `pull` has the same shape, and
 * collects the gradient of the deviance by V's entries.
 */
export class Loadings {
  readonly v: Doubles;
  readonly pull: Doubles;
  private readonly z: Doubles;
  /** The first two arguments of every call to the kernel. */
  private readonly shape: [rows: number, width: number];
  private readonly indexAt: number;

  constructor(readonly design: RandomDesign) {
    [this.v, this.pull, this.z] = [0, 1, 2].map(() => doubles(design.z.length));
    this.z.set(design.z);
    this.shape = [design.rows, design.width];
    this.indexAt = integersOf(design.index).byteOffset;
  }

  setTheta(theta: ArrayLike<number>): void {
    const { v, z } = this;
    v.fill(0);
    this.design.entries.forEach(({ row, column }, t) =>
      kernel().addLoading(...this.shape, v.byteOffset + 8 * column, z.byteOffset + 8 * row, theta[t]),
    );
  }

  /** Turns `pull` into the gradient by θ. */
  thetaGradient(): number[] {
    const { pull, z } = this;
    return this.design.entries.map(({ row, column }) =>
      kernel().pullOnLoading(...this.shape, pull.byteOffset + 8 * column, z.byteOffset + 8 * row),
    );
  }

  /** Writes Vu: what the effects add to each row. */
  toRows(u: Doubles, out: Doubles): void {
    const { free, size } = this.design;
    kernel().toRows(...this.shape, this.indexAt, this.v.byteOffset, u.byteOffset, out.byteOffset);
    free.forEach((column, j) => addColumn(out, u[size + j], column));
  }

  /** Writes Vᵀx. */
  toEffects(x: Doubles, out: Doubles): void {
    const { free, size } = this.design;
    kernel().toEffects(...this.shape, this.indexAt, this.v.byteOffset, x.byteOffset, out.fill(0).byteOffset);
    free.forEach((column, j) => (out[size + j] = sparseDot(column, x)));
  }

  /** The same for a sparse x, without the free columns. */
  columnToEffects({ rows, values }: SparseColumn, out: Float64Array): void {
    const [{ index, width }, v] = [this.design, this.v];
    out.fill(0);
    for (let entry = 0; entry < rows.length; entry++) {
      for (let at = rows[entry] * width, end = at + width; at < end; at++) out[index[at]] += v[at] * values[entry];
    }
  }

  /** Adds the outer product of x and u to the pull. */
  addPull(x: Doubles, u: Doubles): void {
    kernel().addPull(...this.shape, this.indexAt, this.pull.byteOffset, x.byteOffset, u.byteOffset);
  }

  /** Writes each row's product of V and the pull, and then multiplies the pull by the row's weight. */
  weighPull(weights: Doubles, out: Doubles): void {
    kernel().weighPull(...this.shape, this.v.byteOffset, this.pull.byteOffset, weights.byteOffset, out.byteOffset);
  }
}
