import type { Design } from '../project/designs';
import type { Description } from './description';

/**
 * How far a design has moved from what its items were made for. Under `extras`, as with more fillers or a level's new
 * name, every test item still fits. Under `size`, as with more items or a banned word, most do.
 */
export type Change = 'none' | 'extras' | 'size' | 'conditions';

/** The settings that choose the items. The equivalence bound is not one: it only changes the balance table. */
function chosenBy(description: Description): Description {
  return { ...description, limits: { ...description.limits, equivalence: 0 } };
}

function withoutExtras(description: Description): Description {
  const unnamed = (value: unknown): unknown =>
    Array.isArray(value) ? value.map((level: unknown) => (Array.isArray(level) ? level.slice(1) : level)) : value;
  const factors = description.factors.map((factor) => ({
    ...factor,
    ...Object.fromEntries(Object.entries(factor).map(([key, value]) => [key, unnamed(value)])),
    name: '',
  }));
  return { ...chosenBy(description), factors, fillers: 0, practice: 0, anchors: 0, report: [] };
}

function withoutSize(description: Description): object {
  return { ...withoutExtras(description), count: 0, itemsPerCell: 0, twins: Boolean(description.twins), screen: 0 };
}

/** JSON with sorted keys, so that equal settings give equal text in whatever order they were set. */
function textOf(value: object): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function changeOf({ description, seed, origin }: Design): Change {
  if (!origin) return 'none';
  if (origin.seed !== seed) return 'conditions';
  const isSame = (part: (of: Description) => object): boolean =>
    textOf(part(description)) === textOf(part(origin.description));
  if (isSame(chosenBy)) return 'none';
  if (isSame(withoutExtras)) return 'extras';
  return isSame(withoutSize) ? 'size' : 'conditions';
}
