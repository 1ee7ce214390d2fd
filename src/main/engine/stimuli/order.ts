import { group, sum } from 'd3-array';
import { InputError } from '../../../shared/errors';
import { type Random, randomIndex } from '../random';

/** Trials without a condition, such as fillers, may stand anywhere and break up runs. */
export const FREE = '';

/**
 * A random order, as indexes, with at most `maxRun` of one condition in a row. Each trial is drawn from those that
 * leave the rest a possible order, so it never backtracks and fails only where no order exists.
 */
export function constrainedOrder(conditions: readonly string[], maxRun: number, random: Random): number[] {
  const waiting = group(conditions.keys(), (index) => conditions[index]);
  refuseImpossible(waiting, conditions.length, maxRun);

  const order: number[] = [];
  let last = FREE;
  let run = 0;
  for (let left = conditions.length; left > 0; left--) {
    // With at most 3 in a row, 2 other trials can part 9 of a condition: AAA x AAA x AAA. So if 7 or more are left, the
    // next trial must be an A.
    const due = [...waiting].filter(
      ([condition, { length }]) => condition !== FREE && length > maxRun * (left - length),
    );
    const allowed =
      due.length > 0
        ? due
        : [...waiting].filter(([condition]) => condition === FREE || condition !== last || run < maxRun);
    const choices = sum(allowed, ([, trials]) => trials.length);
    let draw = randomIndex(random, choices);
    for (const [condition, trials] of allowed) {
      if (draw < trials.length) {
        order.push(...trials.splice(draw, 1));
        run = condition === last ? run + 1 : 1;
        last = condition;
        break;
      }
      draw -= trials.length;
    }
  }
  return order;
}

function refuseImpossible(waiting: Map<string, number[]>, total: number, maxRun: number): void {
  for (const [condition, { length }] of waiting) {
    const shortestRun = Math.ceil(length / (total - length + 1));
    if (condition === FREE || shortestRun <= maxRun) continue;
    throw new InputError(
      `A list has ${length} trials of “${condition}” and only ${total - length} others to put between them, so no ` +
        `order has at most ${maxRun} in a row. Allow ${shortestRun} in a row, or add fillers.`,
    );
  }
}
