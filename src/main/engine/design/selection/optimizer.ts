import { shuffler } from 'd3-array';
import type { Progress } from '../../../../shared/progress';
import { type Random, randomIndex } from '../../random';
import type { Option, Slot } from './problem';
import type { Selection } from './selection';

const FIRST_WEIGHT = 2;
const PRESSING_WEIGHT = 30;
/** Weights grow slowly while the set is still finding its shape, and quickly once the demands press. */
const EARLY_GROWTH = 1.5;
const WEIGHT_GROWTH = 2.5;
const MAX_WEIGHT = 1e7;
/** A new set aims inside its limits, which leaves room for later swaps. */
const COMFORTABLE_GAP = 0.7;
const MENDED_GAP = 0.9;
const MAX_SWEEPS = 60;
const SWEEPS_WITHOUT_GAIN = 7;
/** By how much a word must lower the cost to replace an item that the user has already seen. */
const INERTIA = 1;

export interface Search {
  selection: Selection;
  random: Random;
  /** A costly test, such as spelling, which is put only to options that are about to be chosen. */
  isUsable: (option: Option) => boolean;
  /** Each slot's options, less those that have failed that test. */
  remaining: (options: readonly Option[]) => Option[];
}

/** Puts the best of some options into a slot, if it beats what is there by `margin`. */
function improve({ selection, random, isUsable, remaining }: Search, slot: Slot, trials: number, margin: number): void {
  const current = slot.choice;
  selection.put(slot, undefined);
  const toBeat = current ? selection.costWith(slot, current) - margin : Infinity;
  const options = remaining(slot.options);
  const better: { option: Option; cost: number }[] = [];
  for (let trial = 0; trial < Math.min(trials, options.length); trial++) {
    const option = options[options.length <= trials || slot.misfit ? trial : randomIndex(random, options.length)];
    const cost = selection.costWith(slot, option, toBeat);
    if (cost >= toBeat || !selection.isFree(option)) continue;
    // The jitter lets the seed decide between options that are as good as each other.
    const jittered = cost + 0.02 * random();
    if (jittered < toBeat) better.push({ option, cost: jittered });
  }
  better.sort((a, b) => a.cost - b.cost);
  for (const { option } of better) {
    if (isUsable(option)) return selection.put(slot, option);
    if (options.includes(option)) options.splice(options.indexOf(option), 1);
  }
  selection.put(slot, current);
}

/** Whether an empty slot could be filled, from ever larger samples of its options. */
function fillSlot(search: Search, slot: Slot, trials: number): boolean {
  for (let size = Math.ceil(trials); !slot.choice && size < slot.options.length; size *= 4)
    improve(search, slot, size, 0);
  if (!slot.choice) improve(search, slot, Infinity, 0);
  return Boolean(slot.choice);
}

/** Fills the empty slots, the hardest first, and returns one that cannot be filled if there is any. */
function fill(search: Search, trials: number, progress: Progress): Slot | undefined {
  const empty = search.selection.slots.filter(({ choice }) => !choice);
  return empty
    .sort((a, b) => a.options.length - b.options.length)
    .find((slot, place) => {
      progress(place / empty.length);
      return !fillSlot(search, slot, trials);
    });
}

/**
 * A penalty method. Each sweep offers every slot a few alternatives. Then the demands that are still
 * unmet gain weight, so the set gives up only as much variety and contrast as they need.
 */
function sweep(search: Search, goal: number, mending: boolean, progress: Progress): void {
  const { selection, random } = search;
  const free = selection.slots.filter(({ locked }) => !locked);
  let narrowest = Infinity;
  for (let round = 0, stale = 0; round < MAX_SWEEPS && stale < SWEEPS_WITHOUT_GAIN; round++) {
    // A small set has fewer moves, and time to spare, so each of its slots gets more trials.
    const trials = Math.ceil(Math.max(12 + 2 * stale, (6000 / free.length) * (1 + stale)));
    selection.reorder();
    for (const slot of shuffler(random)(free)) {
      if (mending && selection.widestGap() <= goal) return;
      const [before, excessBefore] = [slot.choice, selection.excessOver(goal)];
      improve(search, slot, trials, mending ? INERTIA : 0);
      if (mending && stale === 0 && selection.excessOver(goal) >= excessBefore) selection.put(slot, before);
    }
    progress(1 - 0.85 ** round);
    const gaps = selection.demands.map((demand) => demand.gap());
    if (round >= 1 && gaps.every((gap) => gap <= goal)) return;
    gaps.forEach((gap, i) => {
      const before = selection.weights[i];
      if (gap > goal)
        selection.weights[i] = Math.min(MAX_WEIGHT, before * (before < PRESSING_WEIGHT ? EARLY_GROWTH : WEIGHT_GROWTH));
    });
    const excess = selection.excessOver(goal);
    const isPressing = gaps.every((gap, i) => gap <= goal || selection.weights[i] >= PRESSING_WEIGHT);
    stale = excess < 0.97 * narrowest || !isPressing ? 0 : stale + 1;
    if (stale > 1 && selection.isHopeless()) return;
    narrowest = Math.min(narrowest, excess);
    if (stale % 3 === 2) for (const demand of selection.demands) if (demand.gap() > goal) demand.unstick?.();
  }
}

/** Fills the empty slots, and changes as few of the others as the demands allow. Returns a slot that stays empty. */
export function mend(search: Search, progress: Progress): Slot | undefined {
  const { selection } = search;
  const vacancies = selection.slots.filter(({ choice }) => !choice);
  const trials = Math.ceil(Math.max(40, 3000 / vacancies.length));
  const unfilled = fill(search, trials, progress);
  if (unfilled) return unfilled;
  // The first newcomers were chosen while the set was still incomplete.
  if (vacancies.length > 1) for (const slot of vacancies) improve(search, slot, trials, 0);
  // The newcomers give way to the demands before any other item does.
  for (let round = 0; round < 3 && vacancies.length > 0 && selection.widestGap() > MENDED_GAP; round++) {
    selection.demands.forEach((demand, i) => (selection.weights[i] *= demand.gap() > MENDED_GAP ? 5 : 1));
    for (const slot of vacancies) improve(search, slot, trials, 0);
  }
  sweep(search, MENDED_GAP, true, () => progress(1));
}

/** Chooses every unlocked slot afresh. Returns a slot that stays empty. */
export function optimize(search: Search, progress: Progress): Slot | undefined {
  const { selection } = search;
  const free = selection.slots.filter(({ locked }) => !locked);
  for (const slot of free) selection.put(slot, undefined);
  selection.weights.fill(0);
  const unfilled = fill(search, 8, () => progress(0));
  selection.demands.forEach((demand, i) => (selection.weights[i] = demand.gap() > 0 ? FIRST_WEIGHT : 1));
  if (unfilled) return unfilled;
  sweep(search, COMFORTABLE_GAP, false, progress);
}
