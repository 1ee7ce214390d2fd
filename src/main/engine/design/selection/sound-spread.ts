import { preference } from './demands';
import type { Demand, Item } from './problem';

/** In cells larger than this, a difference of one item matters less. */
const USUAL_CELL = 20;
/** The cost of too many items with one sound. `strict` outweighs every demand; `lenient` can give way. */
const CROWDING_COSTS = { strict: 1e9, lenient: 1e5 };

/**
 * Prefers each sound to be as common in one cell as in another, so that it cannot stand in for a factor.
 * `soundOf` numbers the sounds. More than `most` items of one cell with the same sound cost far more.
 */
export function soundsSpread(
  soundOf: (item: Item) => number,
  cells: number,
  size: number,
  most = Infinity,
  isStrict = false,
): Demand {
  // A count for each cell, and then their total.
  const tallies = new Map<number, Int32Array>();
  let unevenness = 0;
  let crowding = 0;
  const scale = Math.min(1, USUAL_CELL / size);
  return preference({
    change(item, sign) {
      const sound = soundOf(item);
      let tally = tallies.get(sound);
      if (!tally) tallies.set(sound, (tally = new Int32Array(cells + 1)));
      const count = tally[item.cell];
      // cells · Σ (count − the sound's mean count)², which stays a whole number.
      unevenness += cells * (2 * sign * count + 1) - (2 * sign * tally[cells] + 1);
      crowding += Math.max(0, count + sign - most) ** 2 - Math.max(0, count - most) ** 2;
      tally[item.cell] += sign;
      tally[cells] += sign;
    },
    cost: () => (scale * unevenness) / cells + CROWDING_COSTS[isStrict ? 'strict' : 'lenient'] * crowding,
  });
}
