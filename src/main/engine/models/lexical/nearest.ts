import { group } from 'd3-array';
import { oncePer } from '../../memoize';
import type { Segment, Word } from '../../phonology/types';
import { Assembly, VECTOR } from './assembly';

/** The words in a block of assembly/nearest.ts. */
const LANES = 8 * VECTOR;

/** The real words of one length. */
interface Shelf {
  length: number;
  words: Word[];
  /** Their segments, one word after another, once they are needed. */
  packed?: Int32Array;
  /** By segment, the address of the bits that say which words have it at each place. */
  matches: number[];
}

function pack({ length, words }: Shelf): Int32Array {
  const packed = new Int32Array(length * words.length);
  words.forEach(({ segments }, index) => packed.set(segments, index * length));
  return packed;
}

/** Finds how far a word's nearest real words are, by plain edit distance. */
export class NearestWords extends Assembly {
  private readonly shelves: (Shelf | undefined)[] = [];
  /** The longest word that the scratch memory has room for. */
  private room = 0;
  private rowsAt = 0;
  private countsAt = 0;
  private view = new Int32Array();

  constructor(forms: readonly Word[]) {
    super();
    for (const [length, words] of group(forms, ({ segments }) => segments.length))
      this.shelves[length] = { length, words, matches: [] };
  }

  /** The mean distance to the `wanted` nearest words, of those at least `least` edits away. */
  meanDistance(segments: readonly Segment[], wanted: number, least: number): number {
    const { length } = segments;
    const longest = Math.max(length, this.shelves.length);
    this.makeRoom(longest);
    this.integers.fill(0, this.countsAt / 4, this.countsAt / 4 + longest + 1);
    let bound = longest + 1;
    // A word is at least as far away as it differs in length, so the lengths are tried from this one outward.
    for (let step = 0, gap = 0; gap < bound; gap = ++step - (step >> 1)) {
      const shelf = this.shelves[step % 2 ? length - gap : length + gap];
      if (!shelf) continue;
      for (let row = 0; row < length; row++) {
        const at = (shelf.matches[segments[row]] ??= this.markMatches(shelf, segments[row]));
        this.integers[this.rowsAt / 4 + row] = at;
      }
      bound = this.exports.countNearest(length, shelf.length, shelf.words.length, wanted, least, bound);
    }
    let [found, total] = [0, 0];
    for (let distance = 0; distance <= longest && found < wanted; distance++) {
      const taken = Math.min(this.integers[this.countsAt / 4 + distance], wanted - found);
      found += taken;
      total += taken * distance;
    }
    return total / found;
  }

  /** A view empties when the memory grows. */
  private get integers(): Int32Array {
    return this.view.length > 0 ? this.view : (this.view = new Int32Array(this.buffer));
  }

  private makeRoom(length: number): void {
    if (length <= this.room) return;
    this.room = 2 * length;
    const [rowsAt, countsAt, ...vectors] = [4, 4, 2 * VECTOR, VECTOR].map((size) =>
      this.allocate(size * (this.room + 1)),
    );
    [this.rowsAt, this.countsAt] = [rowsAt, countsAt];
    this.exports.attachNearest(rowsAt, countsAt, ...vectors);
  }

  private markMatches(shelf: Shelf, segment: Segment): number {
    const { length, words } = shelf;
    const packed = (shelf.packed ??= pack(shelf));
    const at = this.allocate(Math.ceil(words.length / LANES) * length * VECTOR);
    const { integers } = this;
    for (let found = packed.indexOf(segment); found >= 0; found = packed.indexOf(segment, found + 1)) {
      const index = Math.floor(found / length);
      const first = (at + Math.floor(index / LANES) * length * VECTOR) / 4 + ((index % LANES) >> 5);
      integers[first + ((found % length) * VECTOR) / 4] |= 1 << index;
    }
    return at;
  }
}

export const nearestWordsOf = oncePer((forms: readonly Word[]) => new NearestWords(forms));
