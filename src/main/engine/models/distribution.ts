import { addCount } from '../collections';

/** Counts with Witten–Bell (1991) smoothing: after 3 kinds in 10 sightings, the fallback gets a weight of 3/13. */
export class Distribution {
  readonly counts = new Map<string, number>();
  private total = 0;

  add(outcome: string, weight: number): void {
    addCount(this.counts, outcome, weight);
    this.total += weight;
  }

  probability(outcome: string, fallback: number): number {
    const kinds = this.counts.size || 1;
    return ((this.counts.get(outcome) ?? 0) + kinds * fallback) / (this.total + kinds);
  }
}
