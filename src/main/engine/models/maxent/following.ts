import { Assembly } from '../lexical/assembly';
import type { Slot } from './tables';

/** The kernel adds up this many columns at a time, and writes them all. */
const STRIP = 8;

interface Place {
  members: number;
  /** For this class first and each symbol second, the counts of the third. A row is summed when a prefix needs it. */
  triples: number;
  summedIn: Int32Array;
}

/** How often each symbol follows a prefix of up to two of the `classes`. */
export class Following extends Assembly {
  private readonly places: Map<Slot, Place>;
  /** The bytes in a row of whole strips. */
  private readonly row: number;
  private readonly table: Float64Array;
  private readonly result: Float64Array;
  private era = 1;

  /** The `table` counts the sequences of a prefix and one symbol more. */
  constructor(table: Float64Array, width: number, classes: readonly Slot[]) {
    super();
    this.row = 8 * STRIP * Math.ceil(width / STRIP);
    const placeOf = (members: Slot): Place => ({
      members: this.allocate(4 * members.length),
      triples: this.allocate(table.length > width ** 2 ? width * this.row : 0),
      summedIn: new Int32Array(width),
    });
    this.places = new Map(classes.map((members) => [members, placeOf(members)]));
    const [tableAt, resultAt] = [this.allocate(table.byteLength), this.allocate(this.row)];
    this.table = new Float64Array(this.buffer, tableAt, table.length);
    this.result = new Float64Array(this.buffer, resultAt, width);
    for (const [members, place] of this.places) new Int32Array(this.buffer, place.members).set(members);
    this.table.set(table);
  }

  update(table: Float64Array): void {
    this.table.set(table);
    this.era++;
  }

  /** The counts last until the next call. */
  after(first?: Slot, second?: Slot): Float64Array {
    const { table, result, row, era } = this;
    const { sumRows } = this.exports;
    const width = result.length;
    if (!first) return table;
    const { members, triples, summedIn } = this.places.get(first)!;
    if (!second) {
      sumRows(result.byteOffset, width, table.byteOffset, 8 * width, members, first.length);
      return result;
    }
    for (const symbol of second) {
      if (summedIn[symbol] === era) continue;
      summedIn[symbol] = era;
      const middle = table.byteOffset + 8 * width * symbol;
      sumRows(triples + symbol * row, width, middle, 8 * width * width, members, first.length);
    }
    sumRows(result.byteOffset, width, triples, row, this.places.get(second)!.members, second.length);
    return result;
  }
}
