import { max, range, sum } from 'd3-array';
import { oncePer } from '../../../memoize';
import { type Doubles, doubles, type Integers, integersOf, kernel } from '../workspace';
import { byColumn, eliminationOrder, type Panel, panelsOf } from './panels';
import type { RandomDesign } from './random-design';

/** As in assembly/mixed/cholesky.ts: the integers of a `Panel` and of a `Link`, and the zeros after a column. */
const [PANEL, LINK, PADDING] = [7, 3, 3];
/** A panel with this many rows is slow, so the user gets a chance to cancel after it. */
const TALL = 500;

const heightOf = ({ width, below }: Panel): number => width + below.length;

const layoutOf = oncePer((design: RandomDesign) => {
  const places = eliminationOrder(design);
  const entries = byColumn(
    design,
    design.index.map((effect) => places[effect]),
  );
  return { places, entries, panels: panelsOf(design, entries) };
});

/** For each panel: the earlier ones that have rows among its columns, each followed by where those rows begin and end. */
function linksOf(panels: Panel[], count: number): number[][] {
  const panelAt = new Int32Array(count);
  panels.forEach(({ first, width }, at) => panelAt.fill(at, first, first + width));
  const links = panels.map((): number[] => []);
  panels.forEach(({ width, below }, source) => {
    for (let from = 0, to = 0; from < below.length; from = to) {
      while (to < below.length && panelAt[below[to]] === panelAt[below[from]]) to++;
      links[panelAt[below[from]]].push(source, width + from, width + to);
    }
  });
  return links;
}

/**
 * The matrix H = I + VᵀWV of a mixed model, held as its sparse Cholesky factor. The design's `free` columns follow
 * those of V, and have no 1 added to their diagonal.
 */
export class PenalizedSystem {
  private readonly panels: Panel[];
  private readonly places: Int32Array;
  private readonly systemAt: number;
  private readonly records: Integers;
  private readonly values: Doubles;
  private readonly weights: Doubles;
  private readonly inverse: Doubles;
  private readonly vector: Doubles;

  /** `onWork` is called often during a long factorization, so that it can be cancelled. */
  constructor(
    design: RandomDesign,
    private readonly onWork?: () => void,
  ) {
    const { places, entries, panels } = layoutOf(design);
    [this.places, this.panels] = [places, panels];
    const count = design.size + design.free.length;
    const lengthOf = (panel: Panel): number => panel.width * (heightOf(panel) + PADDING);
    const { columns, freeValues, freeStarts, starts } = entries;
    [this.values, this.weights, this.vector] = [columns.length, design.rows, count].map(doubles);
    this.values.set(freeValues, design.z.length);
    this.inverse = doubles(sum(panels, lengthOf));
    let factorAt = doubles(this.inverse.length).byteOffset;

    const at = (list: ArrayLike<number>): number => integersOf(list).byteOffset;
    const block = (max(panels, ({ width }) => width)! + PADDING) * (max(panels, heightOf)! + PADDING);
    // The fields of `System` in assembly/mixed/cholesky.ts, in their order.
    this.systemAt = at([
      ...[this.values.byteOffset, at(columns), design.width, at(freeStarts)],
      ...[at(starts), at(entries.entries), design.size, this.weights.byteOffset, this.inverse.byteOffset - factorAt],
      ...[at(new Int32Array(count)), doubles(block).byteOffset, doubles(block).byteOffset],
    ]);
    this.records = integersOf(new Int32Array(PANEL * panels.length));
    linksOf(panels, count).forEach((links, place) => {
      const panel = panels[place];
      const rowsAt = at([...range(panel.first, panel.first + panel.width), ...panel.below]);
      const linksAt = at(links.map((value, j) => (j % LINK ? value : this.addressOf(value))));
      const record = [panel.first, panel.width, heightOf(panel), rowsAt, factorAt, linksAt, linksAt + 4 * links.length];
      this.records.set(record, PANEL * place);
      factorAt += 8 * lengthOf(panel);
    });
  }

  private addressOf(panel: number): number {
    return this.records.byteOffset + 4 * PANEL * panel;
  }

  /** Makes the system that of loadings `v` and row weights. Returns log |H| without the free columns, and with them. */
  factor(v: Float64Array, weights: Float64Array): { random: number; whole: number } {
    this.values.set(v);
    this.weights.set(weights);
    const logDeterminant = { random: 0, whole: 0 };
    this.panels.forEach(({ first, below }, at) => {
      logDeterminant.whole += kernel().factorPanel(this.systemAt, this.addressOf(at));
      if (first < this.places.length) logDeterminant.random = logDeterminant.whole;
      if (below.length > TALL) this.onWork?.();
    });
    return logDeterminant;
  }

  /** Writes H⁻¹x. */
  solve(x: Float64Array, out: Float64Array): void {
    const { places, vector } = this;
    vector.set(x);
    for (let at = 0; at < places.length; at++) vector[places[at]] = x[at];
    kernel().solvePanels(this.systemAt, this.addressOf(0), this.addressOf(this.panels.length), vector.byteOffset);
    out.set(vector);
    for (let at = 0; at < places.length; at++) out[at] = vector[places[at]];
  }

  /**
   * Writes VH⁻¹ in the places where V has entries, for H with or without the free columns. Times a row's weight, that
   * is the gradient of ½ log |H| by V.
   */
  solveLoadings(out: Doubles, withFree = false): void {
    this.inverse.fill(0);
    out.fill(0);
    for (let at = this.panels.length - 1; at >= 0; at--) {
      const { first, below } = this.panels[at];
      if (!withFree && first >= this.places.length) continue;
      kernel().invertPanel(this.systemAt, this.addressOf(at), out.byteOffset);
      if (below.length > TALL) this.onWork?.();
    }
  }
}
