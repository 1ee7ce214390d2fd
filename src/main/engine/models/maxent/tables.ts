/** The symbols that one position of a constraint accepts. The inventory's segments come first, then the word edge. */
export type Slot = readonly number[];

/** Dense tables over the sequences of 1, 2… symbols, so that a sequence of n is in table n − 1. */
export type Tables = Float64Array[];

/** Adds the tables of shorter sequences, by summing the longest over its leftmost positions. */
export function withMargins(longest: Float64Array, width: number): Tables {
  const tables = [longest];
  while (tables[0].length > width) {
    const [table, margin] = [tables[0], new Float64Array(tables[0].length / width)];
    for (let i = 0; i < table.length; i++) margin[i % margin.length] += table[i];
    tables.unshift(margin);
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
