/** A file cannot be made so that all its texts collide. No result depends on it. */
const SEED = Math.floor(Math.random() * 2 ** 30);

function hashOf(text: string): number {
  let hash = SEED;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * Numbers texts in the order in which they first occur, from 0 for the empty text. A `Map` takes three times as long
 * over texts that were just cut out of a file.
 */
export class Dictionary {
  readonly values = [''];
  /** Pairs of a code and its text's hash, at most half of them in use. */
  private slots: Int32Array;
  private last = 0;

  constructor(expected = 0) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * expected + 16)));
  }

  codeOf(text: string): number {
    // Most columns of an export repeat the row above.
    return text === this.values[this.last] ? this.last : (this.last = this.find(text));
  }

  private find(text: string): number {
    if (text === '') return 0;
    const { slots, values } = this;
    const hash = hashOf(text);
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = (slot + 2) & mask)
      if (slots[slot + 1] === hash && values[slots[slot]] === text) return slots[slot];
    slots[slot] = values.push(text) - 1;
    slots[slot + 1] = hash;
    if (4 * values.length > slots.length) this.grow();
    return values.length - 1;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = old[from + 1] & mask;
      while (slots[slot] > 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

const ROWS_JUDGED = 20_000;

/**
 * Rows held by column, since a million rows of text would take ten times the memory. A text is held once, except in a
 * column such as row numbers or timestamps, whose first rows hardly ever repeat.
 */
export class CodedRows {
  length = 0;
  rowNumbers: Uint32Array = new Uint32Array(64);
  /** An empty column leaves a hole. */
  readonly columns: { dictionary: Dictionary; codes: Uint32Array; isVaried: boolean }[] = [];

  add(row: string[], rowNumber: number): void {
    if (this.length === this.rowNumbers.length) {
      this.rowNumbers = doubled(this.rowNumbers);
      this.columns.forEach((column) => (column.codes = doubled(column.codes)));
    }
    if (this.length === ROWS_JUDGED)
      this.columns.forEach((column) => (column.isVaried = column.dictionary.values.length > 0.99 * ROWS_JUDGED));
    for (let position = 0; position < row.length; position++) {
      if (row[position] === '') continue;
      const column = (this.columns[position] ??= {
        dictionary: new Dictionary(),
        codes: new Uint32Array(this.rowNumbers.length),
        isVaried: false,
      });
      const { dictionary, codes, isVaried } = column;
      codes[this.length] = isVaried ? dictionary.values.push(row[position]) - 1 : dictionary.codeOf(row[position]);
    }
    this.rowNumbers[this.length++] = rowNumber;
  }
}

function doubled(numbers: Uint32Array): Uint32Array {
  const larger = new Uint32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
