import { formatNumber, formatR } from '../../../../shared/format';
import type { Demand, Item } from './problem';

/** A score by its place in `Item.values`. */
export interface Measure {
  /** The score's id. */
  name: string;
  label: string;
  index: number;
}

/** Counts in the cost, but is never insisted on. */
export function preference({ change, cost }: Pick<Demand, 'change' | 'cost'>): Demand {
  return { change, cost, gap: () => 0 };
}

/** Running sums, from which a variance follows. */
class Moments {
  count = 0;
  sum = 0;
  squares = 0;

  change(value: number, sign: number): void {
    this.count += sign;
    this.sum += sign * value;
    this.squares += sign * value * value;
  }

  variance(): number {
    const variance = this.squares / this.count - (this.sum / this.count) ** 2;
    // Rounding leaves a trace of variance in a constant.
    return variance > (1e-10 * this.squares) / this.count ? variance : 0;
  }
}

/** Groups of cells that should have the same mean on a score. A cell in group −1 takes no part. */
function meanGap(
  measure: Measure,
  groupOfCell: readonly number[],
): Pick<Demand, 'change'> & { spread(): number; scatter(): number } {
  const all = new Moments();
  const groups = Array.from({ length: Math.max(...groupOfCell) + 1 }, () => new Moments());
  const meanOf = ({ sum, count }: Moments): number => (count > 0 ? sum / count : 0);
  return {
    change({ cell, values }, sign) {
      all.change(values[measure.index], sign);
      if (groupOfCell[cell] >= 0) groups[groupOfCell[cell]].change(values[measure.index], sign);
    },
    /** The largest difference between two groups, in SDs of all the items. */
    spread() {
      const means = groups.map(meanOf);
      return all.variance() && (Math.max(...means) - Math.min(...means)) / Math.sqrt(all.variance());
    },
    /**
     * Like `spread` squared, but it changes with every group's mean and not only the outer two, which guides the
     * search.
     */
    scatter() {
      let sum = 0;
      let squares = 0;
      for (const group of groups) {
        const mean = meanOf(group);
        sum += mean;
        squares += mean * mean;
      }
      return all.variance() && (2 * (squares - (sum * sum) / groups.length)) / all.variance();
    },
  };
}

/** The levels of a factor differ by at most `limit` SDs on a score. */
export function equalMeans(measure: Measure, factor: string, levelOfCell: readonly number[], limit: number): Demand {
  const gap = meanGap(measure, levelOfCell);
  return {
    change: gap.change,
    cost: () => gap.scatter() / limit ** 2,
    gap: () => gap.spread() / limit,
    failure: () =>
      `The levels of “${factor}” cannot be matched on ${measure.label} within ${limit} SD: the smallest difference found is ` +
      `${formatNumber(gap.spread(), 3)} SD. Widen the levels or bring them closer together, ask for fewer items, or allow a larger difference.`,
  };
}

/** Prefers single cells to agree too, so that an interaction is no more confounded than a main effect. */
export function similarCells(measure: Measure, groupOfCell: readonly number[]): Demand {
  const gap = meanGap(measure, groupOfCell);
  return preference({ change: gap.change, cost: () => gap.scatter() / 0.05 ** 2 });
}

/** What each item costs the set when the levels lie one SD apart. */
const WEAK_CONTRAST_COST = 520;

/**
 * Prefers a strong contrast. Like the variance of an effect's estimate, the cost falls with the square of the distance,
 * so the weakest factor gains most. A cell's side is 0 in the lowest level, 1 in the highest, and otherwise −1.
 */
export function levelsApart(measure: Measure, sideOfCell: readonly number[], sd: number, size: number): Demand {
  const [low, high] = [new Moments(), new Moments()];
  return preference({
    change({ cell, values }, sign) {
      if (sideOfCell[cell] >= 0) (sideOfCell[cell] ? high : low).change(values[measure.index], sign);
    },
    cost() {
      const distance = high.sum / high.count - low.sum / low.count;
      // The cost is capped, since the levels of twins, each relative to words of its own shape, can meet or even cross.
      return WEAK_CONTRAST_COST * size * (distance > sd / 2 ? sd / distance : 2) ** 2;
    },
  });
}

export function uncorrelated(a: Measure, b: Measure, limit: number): Demand {
  const x = new Moments();
  const y = new Moments();
  let products = 0;
  const r = (): number => {
    const scale = Math.sqrt(x.variance() * y.variance());
    return scale && (products / x.count - (x.sum * y.sum) / x.count ** 2) / scale;
  };
  return {
    change({ values }, sign) {
      x.change(values[a.index], sign);
      y.change(values[b.index], sign);
      products += sign * values[a.index] * values[b.index];
    },
    cost: () => (r() / limit) ** 2,
    gap: () => Math.abs(r()) / limit,
    failure: () =>
      `${a.label} and ${b.label} cannot be made to correlate at |r| ≤ ${limit}: the weakest correlation found is ` +
      `r = ${formatR(r(), 3)}. Widen their ranges, change the number of items, or allow a larger correlation.`,
  };
}

/** The items fill the bins of a score evenly. `binOf` gives −1 outside them; `open` lists the bins that can be filled. */
export function evenlySpread(binOf: (item: Item) => number, open: readonly number[], size: number): Demand {
  const counts = new Int32Array(Math.max(...open) + 1);
  const share = size / open.length;
  const fewest = (): number => Math.min(...open.map((bin) => counts[bin]));
  let squares = 0;
  return {
    change(item, sign) {
      const bin = binOf(item);
      if (!(bin in counts)) return;
      squares += 2 * sign * (counts[bin] - share) + 1;
      counts[bin] += sign;
    },
    cost: () => (10 * (squares + open.length * share ** 2)) / share,
    // Each bin must have two thirds of its share.
    gap: () => Math.max(0, Math.floor(share) - fewest()) / (share / 3),
  };
}
