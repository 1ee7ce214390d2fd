import { greatest, range, sum } from 'd3-array';
import type { Demand, Item } from './problem';

type Kind = string | number;

interface Tally {
  total: number;
  byCell: Int32Array;
  /** What every cell should have, once that has been settled. */
  quota: number;
}

/** Sets each kind's quota to the fewest that any cell has, and fills the cells up with the commonest kind. */
function takeCommonest(tallies: Tally[], cells: number): void {
  for (const tally of tallies) tally.quota = Math.min(...tally.byCell);
  const commonest = greatest(tallies, ({ total }) => total) as Tally;
  commonest.quota += Math.round(sum(tallies, ({ total, quota }) => total / cells - quota));
}

/** Sets the quotas to the counts of the most unusual cell, which may be unable to change, as when items are locked. */
function followOutlier(tallies: Tally[], cells: number): void {
  const leader =
    greatest(range(cells), (cell) => sum(tallies, ({ byCell, total }) => (byCell[cell] - total / cells) ** 2)) ?? 0;
  for (const tally of tallies) tally.quota = tally.byCell[leader];
}

/**
 * Every cell has the same number of items of each kind, such as each length. Quotas are set only if the search stalls.
 */
export function sameDistribution(trait: string, kindOf: (item: Item) => Kind, cells: number): Demand {
  const tallies = new Map<Kind, Tally>();
  // cells · Σ (count − the kind's mean count)², which stays a whole number.
  let unevenness = 0;
  // Σ (count − quota)², once there are quotas.
  let offQuota: number | undefined;
  let retries = 0;
  return {
    change(item, sign) {
      const kind = kindOf(item);
      let tally = tallies.get(kind);
      if (!tally) tallies.set(kind, (tally = { total: 0, byCell: new Int32Array(cells), quota: 0 }));
      const count = tally.byCell[item.cell];
      unevenness += cells * (2 * sign * count + 1) - (2 * sign * tally.total + 1);
      if (offQuota !== undefined) offQuota += 2 * sign * (count - tally.quota) + 1;
      tally.byCell[item.cell] += sign;
      tally.total += sign;
    },
    cost: () => 10 * (offQuota ?? unevenness / cells),
    gap: () => unevenness && 1 + Math.sqrt(unevenness),
    // No single swap would move all the cells at once, so they are given quotas.
    unstick() {
      const all = [...tallies.values()];
      if (retries++ % 2 === 0) takeCommonest(all, cells);
      else followOutlier(all, cells);
      offQuota = sum(all, ({ byCell, quota }) => sum(byCell, (count) => (count - quota) ** 2));
    },
    failure() {
      const ranges = [...tallies]
        .map(([kind, { byCell }]) => ({ kind, fewest: Math.min(...byCell), most: Math.max(...byCell) }))
        .filter(({ fewest, most }) => fewest < most)
        .map(({ kind, fewest, most }) => `${fewest} to ${most} items with ${trait} ${kind}`);
      return (
        `The cells cannot have the same distribution of ${trait}: at best they have ${ranges.slice(0, 3).join('; ')}. ` +
        `Ask for fewer items, widen the levels, or stop matching on ${trait}.`
      );
    },
  };
}
