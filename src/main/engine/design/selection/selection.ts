import { sort } from 'd3-array';
import type { Candidate } from '../candidate';
import type { Demand, Option, Slot } from './problem';
import { Variety } from './variety';

/** The cost of an oddness of 1: a little more than a default set gains from a contrast that is 1% stronger. */
const ODDNESS_COST = 190;
/** A set that misses a limit by more than this factor will not be saved by luck. */
export const HOPELESS_GAP = 25;

/** A set in the making: what is taken, how varied it is, and how far it is from each demand. */
export class Selection {
  /** How much each demand counts against variety. */
  readonly weights: number[];
  private readonly taken = new Set<string>();
  private readonly variety: Variety;
  private order: number[];

  /** `others` are words that the set must not repeat and should not resemble. */
  constructor(
    readonly slots: readonly Slot[],
    readonly demands: readonly Demand[],
    others: readonly Candidate[],
    private readonly oddness: (candidate: Candidate) => number,
  ) {
    this.weights = demands.map(() => 1);
    this.order = [...demands.keys()];
    this.variety = new Variety(slots.length + others.length);
    for (const candidate of others) {
      this.taken.add(candidate.stressedKey);
      this.variety.change(candidate, 1);
    }
    for (const { choice } of slots) if (choice) this.change(choice, 1);
  }

  put(slot: Slot, option: Option | undefined): void {
    if (slot.choice) this.change(slot.choice, -1);
    slot.choice = option;
    if (option) this.change(option, 1);
  }

  isFree({ items, frame }: Option): boolean {
    return (
      !(frame && this.taken.has(`frame ${frame}`)) &&
      items.every(({ candidate }) => !this.taken.has(candidate.stressedKey))
    );
  }

  /** Puts the demands that cost most first, since those are the quickest to rule an option out. */
  reorder(): void {
    this.order = sort(this.order, (i) => -this.weights[i] * this.demands[i].cost());
  }

  /**
   * The cost of the set if `option` went into `slot`, which must be empty. No cost is negative, so the sum is left
   * unfinished once it reaches `limit`.
   */
  costWith(slot: Slot, option: Option, limit = Infinity): number {
    const { items } = option;
    let cost = slot.misfit?.(option) ?? 0;
    for (const { candidate } of items) cost += (ODDNESS_COST * this.oddness(candidate)) / items.length;
    for (const i of this.order) {
      if (cost >= limit) return cost;
      if (this.weights[i] === 0) continue;
      const demand = this.demands[i];
      for (const item of items) demand.change(item, 1);
      cost += this.weights[i] * demand.cost();
      for (const item of items) demand.change(item, -1);
    }
    if (cost < limit) for (const { candidate } of items) cost += this.variety.costOf(candidate) / items.length;
    return cost;
  }

  /** How far the demands' gaps exceed a goal, in all. */
  excessOver(goal: number): number {
    return this.demands.reduce((total, demand) => total + Math.max(0, demand.gap() - goal), 0);
  }

  widestGap(): number {
    return Math.max(0, ...this.demands.map((demand) => demand.gap()));
  }

  /** Whether a demand is far from being met, and has no `unstick` to try. */
  isHopeless(): boolean {
    return this.demands.some((demand) => !demand.unstick && demand.gap() > HOPELESS_GAP);
  }

  private change({ items, frame }: Option, sign: 1 | -1): void {
    const mark = (key: string): unknown => (sign > 0 ? this.taken.add(key) : this.taken.delete(key));
    if (frame) mark(`frame ${frame}`);
    for (const item of items) {
      mark(item.candidate.stressedKey);
      this.variety.change(item.candidate, sign);
      for (const demand of this.demands) demand.change(item, sign);
    }
  }
}
