import { range } from 'd3-array';
import { clamp } from '../../../shared/numbers';
import { centered, exceedsRounding, inner, type Vector } from './vectors';

/** Pearson's r. Like the other two, it is NaN where either variable is constant. */
export function pearson(x: Vector, y: Vector): number {
  const [dx, dy] = [centered(x), centered(y)];
  const [ofX, ofY] = [inner(dx, dx), inner(dy, dy)];
  if (!exceedsRounding(ofX, x, dx) || !exceedsRounding(ofY, y, dy)) return NaN;
  return clamp(inner(dx, dy) / (Math.sqrt(ofX) * Math.sqrt(ofY)), -1, 1);
}

/** The positions of the values from smallest to largest, with equal values in one group. */
function tiedGroups(values: Vector): number[][] {
  const groups: number[][] = [];
  for (const i of range(values.length).sort((a, b) => values[a] - values[b])) {
    const last = groups.at(-1);
    if (last && values[last[0]] === values[i]) last.push(i);
    else groups.push([i]);
  }
  return groups;
}

/** Ranks from 1, where tied values share the mean of their ranks. */
function ranks(values: Vector): Float64Array {
  const result = new Float64Array(values.length);
  let below = 0;
  for (const group of tiedGroups(values)) {
    for (const i of group) result[i] = below + (group.length + 1) / 2;
    below += group.length;
  }
  return result;
}

/** Spearman's ρ: Pearson's r between the ranks. */
export function spearman(x: Vector, y: Vector): number {
  return pearson(ranks(x), ranks(y));
}

/**
 * Kendall's τ-b, which corrects for ties as R's `cor` does. Points enter a Fenwick tree in order of x, so that each
 * finds how many earlier ones lie below and above it in log n steps.
 */
export function kendall(x: Vector, y: Vector): number {
  const [byX, byY] = [tiedGroups(x), tiedGroups(y)];
  const level = new Int32Array(y.length);
  byY.forEach((group, index) => group.forEach((i) => (level[i] = index + 1)));

  const tree = new Int32Array(byY.length + 1);
  const countUpTo = (top: number): number => {
    let count = 0;
    for (let node = top; node > 0; node -= node & -node) count += tree[node];
    return count;
  };
  let entered = 0;
  let concordance = 0;
  for (const group of byX) {
    for (const i of group) concordance += countUpTo(level[i] - 1) - (entered - countUpTo(level[i]));
    for (const i of group) for (let node = level[i]; node < tree.length; node += node & -node) tree[node]++;
    entered += group.length;
  }

  const pairs = (count: number): number => (count * (count - 1)) / 2;
  const untied = (groups: number[][]): number => groups.reduce((left, tie) => left - pairs(tie.length), pairs(entered));
  return concordance / Math.sqrt(untied(byX) * untied(byY));
}
