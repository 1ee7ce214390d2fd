import type { Sort } from '../../shared/sort-rows';

/**
 * Each sorted table on the screen, by its id, so that its export can follow it: by `sort` where the export may have more
 * rows than the screen, and by the `order` of the rows where it has other columns.
 */
export const shownOrders = new Map<string, { sort: Sort; order: number[] }>();
