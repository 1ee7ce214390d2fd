import { expect, test } from 'vitest';
import { sortedRows } from '../../src/shared/sort-rows';

test('numbers sort by value, text as people count, and blanks last either way', () => {
  const rows = [[null], ['p10'], [10], ['p9'], [NaN], [-2]];
  expect(sortedRows(rows, 0, 1)).toEqual([5, 2, 3, 1, 0, 4]);
  expect(sortedRows(rows, 0, -1)).toEqual([2, 5, 1, 3, 0, 4]);
});
