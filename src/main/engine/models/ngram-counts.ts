import { cached, oncePer } from '../memoize';
import type { Segment } from '../phonology/types';
import type { TrainingSet, Weighting } from './training';

/** How often each segment follows each run of `order` − 1. Words are padded with `edge` on both sides. */
class NgramCounts {
  private readonly edge: number;
  /** All foreign segments share one symbol, which is never counted. */
  private readonly foreign: number;
  private readonly width: number;
  private readonly contexts: number;
  private readonly start: number;
  /** One row per context that occurs, with its total last. Most contexts of a large inventory never do. */
  private readonly rows: (Float64Array | undefined)[];

  constructor(inventorySize: number, order: 2 | 3, training: TrainingSet, weighting: Weighting) {
    this.edge = inventorySize;
    this.foreign = inventorySize + 1;
    this.width = inventorySize + 2;
    this.contexts = this.width ** (order - 1);
    this.start = (this.edge * this.width + this.edge) % this.contexts;
    this.rows = new Array<Float64Array | undefined>(this.contexts);
    const weights = training.weights(weighting);
    training.forms.forEach((form, i) => this.add(form.segments, weights[i]));
  }

  /** Every count, in one table whose symbols are the inventory's segments and then the edge. */
  dense(): Float64Array {
    const symbols = this.edge + 1;
    const table = new Float64Array(symbols * (this.contexts === this.width ? symbols : symbols ** 2));
    this.rows.forEach((row, context) => {
      const denseContext = Math.floor(context / this.width) * symbols + (context % this.width);
      table.set(row!.subarray(0, symbols), denseContext * symbols);
    });
    return table;
  }

  /** Visits each of a word's n-grams with its count and its context's count. */
  walk(segments: readonly Segment[], visit: (count: number, contextCount: number) => void): void {
    let context = this.start;
    for (let i = 0; i <= segments.length; i++) {
      const symbol = this.symbolAt(segments, i);
      const row = this.rows[context];
      visit(row ? row[symbol] : 0, row ? row[this.width] : 0);
      context = (context * this.width + symbol) % this.contexts;
    }
  }

  private add(segments: readonly Segment[], weight: number): void {
    let context = this.start;
    for (let i = 0; i <= segments.length; i++) {
      const symbol = this.symbolAt(segments, i);
      const row = (this.rows[context] ??= new Float64Array(this.width + 1));
      row[symbol] += weight;
      row[this.width] += weight;
      context = (context * this.width + symbol) % this.contexts;
    }
  }

  private symbolAt(segments: readonly Segment[], i: number): number {
    if (i === segments.length) return this.edge;
    return segments[i] < this.edge ? segments[i] : this.foreign;
  }
}

const known = oncePer((_training: TrainingSet) => new Map<string, NgramCounts>());

/** Several models count the same bigrams and trigrams, and so share them. */
export function ngramCounts(inventory: number, order: 2 | 3, training: TrainingSet, weighting: Weighting): NgramCounts {
  return cached(known(training), order + weighting, () => new NgramCounts(inventory, order, training, weighting));
}
