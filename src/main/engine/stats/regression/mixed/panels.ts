import { InputError } from '../../../../../shared/errors';
import { formatCount } from '../../../../../shared/format';
import type { RandomDesign } from './random-design';

const MAX_LINKED_EFFECTS = 5000;
/** Moving a product's entry to its place costs as much as this many multiplications. */
const SCATTER_COST = 24;

/** Neighboring columns of the Cholesky factor that are stored with the same rows: their own, then those `below`. */
export interface Panel {
  first: number;
  width: number;
  below: Int32Array;
}

/** The entries of V and of the free columns, which follow V's, as assembly/mixed/cholesky.ts reads them. */
export interface Entries {
  columns: Int32Array;
  freeValues: Float64Array;
  freeStarts: Int32Array;
  starts: Int32Array;
  entries: Int32Array;
}

/**
 * Each random effect's column in the factor. The largest grouping factor is eliminated first, but the order is then
 * made a postorder of the elimination tree (Liu 1990), which brings together effects that meet the same others.
 */
export function eliminationOrder(design: RandomDesign): Int32Array {
  const { size, width, index } = design;
  const { starts, entries } = byColumn({ ...design, free: [] }, index);
  const [parent, ancestor] = [new Int32Array(size).fill(size), new Int32Array(size).fill(size)];
  for (let column = 0; column < size; column++) {
    for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
      const at = entries[2 * entry + 1];
      for (let node = at % width > 0 ? index[at - 1] : column; node < column;) {
        const next = ancestor[node];
        ancestor[node] = column;
        if (next === size) parent[node] = column;
        node = next;
      }
    }
  }
  const descendants = new Int32Array(size + 1);
  for (let node = 0; node < size; node++) descendants[parent[node]] += descendants[node] + 1;
  const [places, taken] = [new Int32Array(size), new Int32Array(size + 1).fill(size)];
  for (let node = size - 1; node >= 0; node--) {
    places[node] = taken[node] = taken[parent[node]] - 1;
    taken[parent[node]] -= descendants[node] + 1;
  }
  return places;
}

/** `index` gives the column of each of V's entries. */
export function byColumn({ rows, width, size, free }: RandomDesign, index: Int32Array): Entries {
  const freeStarts = new Int32Array(rows + 1);
  const starts = new Int32Array(size + free.length + 1);
  for (let at = 0; at < index.length; at++) starts[index[at] + 1]++;
  free.forEach((column, j) => {
    starts[size + j + 1] = column.rows.length;
    for (let at = 0; at < column.rows.length; at++) freeStarts[column.rows[at] + 1]++;
  });
  freeStarts[0] = index.length;
  for (const counts of [starts, freeStarts]) for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];

  const total = freeStarts[rows];
  const [columns, entries] = [new Int32Array(total), new Int32Array(2 * total)];
  const freeValues = new Float64Array(total - index.length);
  const [nextEntry, nextFree] = [starts.slice(), freeStarts.slice()];
  const enter = (row: number, at: number, column: number): void => {
    const entry = nextEntry[column]++;
    columns[at] = column;
    entries[2 * entry] = row;
    entries[2 * entry + 1] = at;
  };
  for (let row = 0, at = 0; row < rows; row++) for (const end = at + width; at < end; at++) enter(row, at, index[at]);
  free.forEach(({ rows: own, values }, j) => {
    for (let place = 0; place < own.length; place++) {
      const at = nextFree[own[place]]++;
      enter(own[place], at, size + j);
      freeValues[at - index.length] = values[place];
    }
  });
  return { columns, freeValues, freeStarts, starts, entries };
}

/** Wider panels make the products between them faster, and the slower work within them longer. */
const widest = (below: number): number => 4 * Math.min(12, 1 + Math.floor(Math.sqrt(below) / 2.5));
const costOf = (width: number, below: number): number => below ** 2 * (width + SCATTER_COST);

/**
 * Finds where the factor has entries, and groups its columns into panels. A column joins the panel before it where the
 * faster products outweigh the zeros that it must then store.
 */
export function panelsOf(
  { size, width, free }: RandomDesign,
  { columns, freeStarts, starts, entries }: Entries,
): Panel[] {
  const count = size + free.length;
  const panels: Panel[] = [];
  // By column, the panels whose first row below is that one. It inherits their other rows.
  const children = new Map<number, Panel[]>();
  const [metBy, heldBy] = [new Int32Array(count).fill(-1), new Int32Array(count).fill(-1)];
  let open = { first: 0, width: 0, rows: [] as number[], below: 0 };

  function close(): void {
    const below = new Int32Array(open.rows.filter((row) => row >= open.first + open.width)).sort();
    if (below[MAX_LINKED_EFFECTS] < size) {
      throw new InputError(
        `More than ${formatCount(MAX_LINKED_EFFECTS)} of the model’s random effects (levels times intercepts and slopes) depend on one another. Use fewer random slopes.`,
      );
    }
    const panel = { first: open.first, width: open.width, below };
    panels.push(panel);
    if (!children.get(below[0])?.push(panel)) children.set(below[0], [panel]);
  }

  for (let column = 0; column < count; column++) {
    const met: number[] = [];
    const meet = (rows: Int32Array, from: number, to: number): void => {
      for (let at = from; at < to; at++) {
        if (metBy[rows[at]] !== column) met.push(rows[at]);
        metBy[rows[at]] = column;
      }
    };
    for (let entry = starts[column]; entry < starts[column + 1]; entry++) {
      // A row of the data links all its columns. Only its first records that; the others inherit it as `children`.
      const row = entries[2 * entry];
      if (entries[2 * entry + 1] !== row * width) continue;
      meet(columns, row * width + 1, (row + 1) * width);
      meet(columns, freeStarts[row], freeStarts[row + 1]);
    }
    for (const { below } of children.get(column) ?? []) meet(below, 1, below.length);

    const isParent = heldBy[column] === open.first;
    const joined = open.below - Number(isParent) + met.filter((row) => heldBy[row] !== open.first).length;
    const apart = costOf(open.width, open.below) + costOf(1, isParent ? joined : met.length);
    if (column > 0 && (column === size || open.width >= widest(joined) || costOf(open.width + 1, joined) > apart)) {
      close();
      if (isParent) meet(panels[panels.length - 1].below, 1, open.below);
      open = { first: column, width: 0, rows: [], below: 0 };
    } else if (isParent) open.below--;
    open.width++;
    for (const row of met) {
      if (heldBy[row] === open.first) continue;
      heldBy[row] = open.first;
      open.rows.push(row);
      open.below++;
    }
  }
  close();
  return panels;
}
