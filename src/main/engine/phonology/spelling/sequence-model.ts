/** Token 0 is the edge of a word. */
export const EDGE = 0;

const ROOT = 0;

/**
 * An n-gram model of token sequences with interpolated, modified Kneser–Ney smoothing (Chen and Goodman 1999).
 * A state is the longest known n-gram that ends what has been read.
 */
export class SequenceModel {
  readonly start: number;
  /** The state that the last call of `probability` led to. */
  next = ROOT;

  private size = 1;
  /** A hash table of the n-grams. It grows with them, since a small one stays in the processor's cache. */
  private slots = new Int32Array(2 ** 16);
  private shift = 16;
  private readonly parent: Int32Array;
  private readonly token: Int32Array;
  /** The n-gram without its first token. */
  private readonly suffix: Int32Array;
  /** A bit for each token that has followed a state, modulo 32. Most states have one, which spares most look-ups. */
  private readonly followers: Int32Array;
  private readonly share: Float32Array;
  private readonly backoff: Float32Array;

  constructor(words: readonly (readonly number[])[], order: number) {
    const capacity = 2 + order * words.reduce((sum, word) => sum + word.length + 1, 0);
    [this.parent, this.token, this.suffix, this.followers] = [0, 1, 2, 3].map(() => new Int32Array(capacity));
    const [counts, lengths] = [new Int32Array(capacity), new Uint8Array(capacity)];
    this.start = this.add(ROOT, EDGE, ROOT);
    lengths[this.start] = 1;
    for (const word of words) this.count(word, order, counts, lengths);
    [this.share, this.backoff] = [new Float32Array(this.size), new Float32Array(this.size)];
    this.smooth(counts, lengths, order);
  }

  /** The probability of a token in a state. */
  probability(state: number, token: number): number {
    for (let weight = 1; ; weight *= this.backoff[state], state = this.suffix[state]) {
      const ngram = this.find(state, token);
      if (ngram === 0 && state !== ROOT) continue;
      this.next = ngram;
      return ngram === 0 ? 0 : weight * this.share[ngram];
    }
  }

  private find(state: number, token: number): number {
    return this.followers[state] & (1 << token) ? this.slots[this.slotOf(state, token)] : 0;
  }

  private slotOf(parent: number, token: number): number {
    let slot = Math.imul(Math.imul(parent, 4099) + token, 0x9e3779b1) >>> this.shift;
    for (let ngram; (ngram = this.slots[slot]) !== 0; slot = (slot + 1) & (this.slots.length - 1)) {
      if (this.parent[ngram] === parent && this.token[ngram] === token) break;
    }
    return slot;
  }

  private add(parent: number, token: number, suffix: number): number {
    if (2 * this.size > this.slots.length) this.grow();
    this.slots[this.slotOf(parent, token)] = this.size;
    this.followers[parent] |= 1 << token;
    this.parent[this.size] = parent;
    this.token[this.size] = token;
    this.suffix[this.size] = suffix;
    return this.size++;
  }

  private grow(): void {
    this.slots = new Int32Array(4 * this.slots.length);
    this.shift -= 2;
    for (let ngram = 1; ngram < this.size; ngram++)
      this.slots[this.slotOf(this.parent[ngram], this.token[ngram])] = ngram;
  }

  private count(word: readonly number[], order: number, counts: Int32Array, lengths: Uint8Array): void {
    let state = this.start;
    for (let place = 0; place <= word.length; place++) {
      const ngram = this.extend(state, place < word.length ? word[place] : EDGE, counts, lengths);
      counts[ngram]++;
      state = lengths[ngram] < order ? ngram : this.suffix[ngram];
    }
  }

  /** Finds an n-gram, or adds it with its suffixes. A suffix counts the different tokens that come before it. */
  private extend(state: number, token: number, counts: Int32Array, lengths: Uint8Array): number {
    const found = this.find(state, token);
    if (found !== 0) return found;
    const suffix = state === ROOT ? ROOT : this.extend(this.suffix[state], token, counts, lengths);
    counts[suffix]++;
    lengths[this.size] = lengths[state] + 1;
    return this.add(state, token, suffix);
  }

  private smooth(counts: Int32Array, lengths: Uint8Array, order: number): void {
    const seen = Array.from({ length: order + 1 }, () => [1, 1, 1, 1, 1]);
    for (let ngram = 1; ngram < this.size; ngram++) if (counts[ngram] <= 4) seen[lengths[ngram]][counts[ngram]]++;
    const discounts = seen.map((times) =>
      [0, 1, 2, 3].map((count) => {
        const estimate =
          count - ((count + 1) * times[1] * times[count + 1]) / ((times[1] + 2 * times[2]) * times[count]);
        return Math.min(Math.max(estimate, 0.3), 0.95 * count);
      }),
    );
    const discountOf = (ngram: number): number => discounts[lengths[ngram]][Math.min(counts[ngram], 3)];
    const totals = new Float32Array(this.size);
    for (let ngram = 1; ngram < this.size; ngram++) {
      totals[this.parent[ngram]] += counts[ngram];
      this.backoff[this.parent[ngram]] += discountOf(ngram);
    }
    for (let state = 0; state < this.size; state++)
      this.backoff[state] = totals[state] > 0 ? this.backoff[state] / totals[state] : 1;
    // A suffix is always older than its n-gram, so its share is ready in time.
    for (let ngram = 1; ngram < this.size; ngram++) {
      const parent = this.parent[ngram];
      this.share[ngram] =
        parent === ROOT
          ? counts[ngram] / totals[ROOT]
          : (counts[ngram] - discountOf(ngram)) / totals[parent] +
            this.backoff[parent] * this.share[this.suffix[ngram]];
    }
  }
}
