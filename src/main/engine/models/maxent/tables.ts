/** The symbols that one position of a constraint accepts. The inventory's segments come first, then the word edge. */
export type Slot = readonly number[];

/** Dense tables over the sequences of 1, 2… symbols, so that a sequence of n is in table n − 1. */
export type Tables = Float64Array[];

/** Fixes a table's first position, summing over the symbols of `slot`. `into` can be a part of the result, at `start`. */
export function narrow(table: Float64Array, width: number, slot: Slot, into: Float64Array, start = 0): Float64Array {
  const size = (table.length / width) | 0;
  const { length } = into;
  into.fill(0);
  let next = 0;
  // Four at a time, which reads and writes each sum a quarter as often.
  for (; next + 4 <= slot.length; next += 4) {
    const a = slot[next] * size + start;
    const b = slot[next + 1] * size + start;
    const c = slot[next + 2] * size + start;
    const d = slot[next + 3] * size + start;
    for (let i = 0; i < length; i++) into[i] = into[i] + table[a + i] + table[b + i] + table[c + i] + table[d + i];
  }
  for (; next < slot.length; next++) {
    for (let i = 0, from = slot[next] * size + start; i < length; i++) into[i] += table[from + i];
  }
  return into;
}

/** Adds the tables of shorter sequences, by summing the longest over its leftmost positions. */
export function withMargins(longest: Float64Array, width: number): Tables {
  const everySymbol = [...Array(width).keys()];
  const tables = [longest];
  while (tables[0].length > width) {
    tables.unshift(narrow(tables[0], width, everySymbol, new Float64Array(tables[0].length / width)));
  }
  return tables;
}

/** Where the sequences that match a constraint lie in the table of their length. */
export function tableIndexesOf(slots: readonly Slot[], width: number): Int32Array {
  return slots.reduce<Int32Array>((cells, slot) => {
    const longer = new Int32Array(cells.length * slot.length);
    cells.forEach((cell, i) => slot.forEach((symbol, j) => (longer[i * slot.length + j] = cell * width + symbol)));
    return longer;
  }, Int32Array.of(0));
}

export function sumOver(table: Float64Array, cells: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++) sum += table[cells[i]];
  return sum;
}
