/**
 * The sparse Cholesky factor L of H = I + VᵀWV, and H⁻¹ in the places where L has entries (Takahashi's equations).
 * src/main/engine/stats/regression/mixed/penalized-system.ts drives it, and panels.ts there lays it out.
 */
import { add, double, DOUBLE, integer, put } from './arrays';
import { dot, scale, subtractProduct, TILE } from './products';

/** Neighboring columns of L that have entries in the same rows. L's diagonal is kept as its reciprocal. */
@unmanaged
class Panel {
  first: usize;
  width: usize;
  /** How many rows it has, and the address of their numbers. The first `width` are those of its own columns. */
  height: usize;
  rows: usize;
  /** The address of its values, by column. Each column ends in three zeros, which `subtractProduct` may overrun. */
  factor: usize;
  links: usize;
  linksEnd: usize;
}

/** An earlier panel that updates this one: its rows at places `from` up to `to` are among this one's columns. */
@unmanaged
class Link {
  source: Panel;
  from: usize;
  to: usize;
}

const LINK: usize = offsetof<Link>();
const PANEL: usize = offsetof<Panel>();

/** The addresses and sizes of one system. */
@unmanaged
class System {
  /** V by row: `width` random entries for each, and after all those the entries of the unpenalized columns. */
  values: usize;
  columns: usize;
  width: usize;
  freeStarts: usize;
  /** V by column: where each begins among the `entries`, which are pairs of a row and a place in `values`. */
  starts: usize;
  entries: usize;
  /** The number of penalized columns, which come first. */
  penalized: usize;
  weights: usize;
  /** Added to the address of an entry of L, it gives that of the same entry of the inverse. */
  toInverse: usize;
  /** Scratch space: each row's place in the panel at hand, and two blocks as large as the largest panel. */
  slots: usize;
  block: usize;
  transposed: usize;
}

function strideOf(length: usize): usize {
  return (length + TILE - 1) * DOUBLE;
}

function noteSlots(system: System, panel: Panel): void {
  for (let slot: usize = 0; slot < panel.height; slot++)
    store<usize>(system.slots + integer(panel.rows, slot) * 4, slot);
}

/** Writes one column of H, from the diagonal down. */
function assemble(system: System, column: usize, out: usize): void {
  const values = system.values;
  const columns = system.columns;
  const slots = system.slots;
  const weights = system.weights;
  const freeStarts = system.freeStarts;
  const width = system.width;
  const isPenalized = column < system.penalized;
  if (isPenalized) add(out, integer(slots, column), 1);
  const last = system.entries + integer(system.starts, column + 1) * 8;
  for (let entry = system.entries + integer(system.starts, column) * 8; entry < last; entry += 8) {
    const row = integer(entry, 0);
    let at = integer(entry, 1);
    const weighted = double(weights, row) * double(values, at);
    if (isPenalized) {
      for (const end = (row + 1) * width; at < end; at++)
        add(out, integer(slots, integer(columns, at)), weighted * double(values, at));
      at = integer(freeStarts, row);
    }
    for (const end = integer(freeStarts, row + 1); at < end; at++)
      add(out, integer(slots, integer(columns, at)), weighted * double(values, at));
  }
}

/** Factors a panel once those before it are, and returns its part of log |H|: NaN if H is not positive definite. */
export function factorPanel(system: System, panel: Panel): f64 {
  const width = panel.width;
  const height = panel.height;
  const own = panel.factor;
  const stride = strideOf(height);
  const block = system.block;
  const slots = system.slots;
  noteSlots(system, panel);
  memory.fill(own, 0, width * stride);
  for (let j: usize = 0; j < width; j++) assemble(system, panel.first + j, own + j * stride);

  for (let at = panel.links; at < panel.linksEnd; at += LINK) {
    const link = changetype<Link>(at);
    const source = link.source;
    const count = link.to - link.from;
    const length = source.height - link.from;
    const rows = source.rows + link.from * 4;
    const part = source.factor + link.from * DOUBLE;
    const down = strideOf(source.height);
    const blockDown = strideOf(length);
    memory.fill(block, 0, count * blockDown);
    subtractProduct(block, blockDown, part, DOUBLE, down, part, down, count, length, source.width);
    for (let j: usize = 0; j < count; j++) {
      const to = own + (integer(rows, j) - panel.first) * stride;
      const from = block + j * blockDown;
      for (let i = j; i < length; i++) add(to, integer(slots, integer(rows, i)), double(from, i));
    }
  }

  let logDeterminant: f64 = 0;
  for (let j: usize = 0; j < width; j++) {
    const diagonal = own + j * (stride + DOUBLE);
    // Columns 0, 4, 8… update their group of four from all earlier columns; the other three need only their own group.
    const earlier = j % TILE;
    const depth = earlier ? earlier : j;
    const part = diagonal - depth * stride;
    const count: usize = earlier ? 1 : min(TILE, width - j);
    subtractProduct(diagonal, stride, part, DOUBLE, stride, part, stride, count, height - j, depth);
    const pivot = load<f64>(diagonal);
    const reciprocal = 1 / Math.sqrt(pivot);
    logDeterminant += Math.log(pivot);
    scale(diagonal, height - j, reciprocal);
    store<f64>(diagonal, reciprocal);
  }
  return logDeterminant;
}

/** Replaces x with H⁻¹x. */
export function solvePanels(system: System, panels: usize, panelsEnd: usize, x: usize): void {
  const part = system.block;
  for (let at = panels; at < panelsEnd; at += PANEL) {
    const panel = changetype<Panel>(at);
    const width = panel.width;
    const height = panel.height;
    const rows = panel.rows;
    const stride = strideOf(height);
    const own = x + panel.first * DOUBLE;
    for (let j: usize = 0; j < width; j++) {
      const column = panel.factor + j * stride;
      const value = double(own, j) * double(column, j);
      put(own, j, value);
      for (let i = j + 1; i < width; i++) add(own, i, -value * double(column, i));
    }
    memory.fill(part, 0, strideOf(height - width));
    subtractProduct(part, 0, own, 0, DOUBLE, panel.factor + width * DOUBLE, stride, 1, height - width, width);
    for (let i = width; i < height; i++) add(x, integer(rows, i), double(part, i - width));
  }
  for (let at = panelsEnd; at > panels; at -= PANEL) {
    const panel = changetype<Panel>(at - PANEL);
    const height = panel.height;
    const rows = panel.rows;
    for (let i: usize = 0; i < height; i++) put(part, i, double(x, integer(rows, i)));
    for (let next = panel.width; next > 0; next--) {
      const j = next - 1;
      const column = panel.factor + j * strideOf(height);
      const value =
        (double(part, j) - dot(column + next * DOUBLE, part + next * DOUBLE, height - next)) * double(column, j);
      put(part, j, value);
      put(x, panel.first + j, value);
    }
  }
}

/** Adds to VH⁻¹, in the places of V's random entries, what a penalized column of H⁻¹ gives from the diagonal down. */
function multiplyRows(system: System, column: usize, inverse: usize, out: usize): void {
  const values = system.values;
  const columns = system.columns;
  const slots = system.slots;
  const freeStarts = system.freeStarts;
  const width = system.width;
  const diagonal = double(inverse, integer(slots, column));
  const last = system.entries + integer(system.starts, column + 1) * 8;
  for (let entry = system.entries + integer(system.starts, column) * 8; entry < last; entry += 8) {
    const row = integer(entry, 0);
    const own = integer(entry, 1);
    const value = double(values, own);
    let total = diagonal * value;
    for (let at = own + 1, end = (row + 1) * width; at < end; at++) {
      const shared = double(inverse, integer(slots, integer(columns, at)));
      total += shared * double(values, at);
      add(out, at, shared * value);
    }
    for (let at = integer(freeStarts, row), end = integer(freeStarts, row + 1); at < end; at++)
      total += double(inverse, integer(slots, integer(columns, at))) * double(values, at);
    add(out, own, total);
  }
}

/**
 * Finishes a panel of H⁻¹ once those after it are, passes it on to the earlier ones, and adds its part of VH⁻¹ to `out`.
 * The inverse must start as zeros. Leaving out the last panels inverts H without their rows and columns.
 */
export function invertPanel(system: System, panel: Panel, out: usize): void {
  const width = panel.width;
  const height = panel.height;
  const stride = strideOf(height);
  const own = panel.factor + system.toInverse;
  const below = width * DOUBLE;
  const block = system.block;
  const transposed = system.transposed;
  const slots = system.slots;
  for (let next = width; next > 0; next--) {
    const j = next - 1;
    const column = own + j * stride;
    const reciprocal = double(panel.factor + j * stride, j);
    const factor = panel.factor + j * stride + next * DOUBLE;
    subtractProduct(
      column + below,
      0,
      factor,
      0,
      DOUBLE,
      column + stride + below,
      stride,
      1,
      height - width,
      width - next,
    );
    scale(column + below, height - width, reciprocal);
    for (let i = width - 1; i > j; i--) {
      const value = -dot(own + i * stride + next * DOUBLE, factor, height - next) * reciprocal;
      put(column, i, value);
      put(own + i * stride, j, value);
    }
    put(column, j, (reciprocal - dot(column + next * DOUBLE, factor, height - next)) * reciprocal);
  }

  noteSlots(system, panel);
  for (let j: usize = 0; j < width && panel.first < system.penalized; j++)
    multiplyRows(system, panel.first + j, own + j * stride, out);

  for (let at = panel.links; at < panel.linksEnd; at += LINK) {
    const link = changetype<Link>(at);
    const source = link.source;
    const count = link.to - link.from;
    const length = source.height - link.from;
    const rows = source.rows + link.from * 4;
    const blockDown = strideOf(length);
    const across = strideOf(count);
    memory.fill(block, 0, count * blockDown);
    memory.fill(transposed, 0, length * across);
    for (let j: usize = 0; j < count; j++) {
      const from = own + (integer(rows, j) - panel.first) * stride;
      for (let i: usize = 0; i < length; i++) {
        const value = double(from, integer(slots, integer(rows, i)));
        put(block + j * blockDown, i, value);
        put(transposed + i * across, j, value);
      }
    }
    const down = strideOf(source.height);
    const part = source.factor + link.from * DOUBLE;
    const target = part + system.toInverse;
    subtractProduct(target, down, part, down, DOUBLE, block, blockDown, source.width, length, count);
    const rest = transposed + count * across;
    subtractProduct(
      target,
      down,
      part + count * DOUBLE,
      down,
      DOUBLE,
      rest,
      across,
      source.width,
      count,
      length - count,
    );
  }
}
