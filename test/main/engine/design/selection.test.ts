import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { equalMeans, uncorrelated } from '../../../../src/main/engine/design/selection/demands';
import { sameDistribution } from '../../../../src/main/engine/design/selection/same-distribution';
import { neighborPatterns } from '../../../../src/main/engine/design/selection/variety';

const [x, y] = [0, 1].map((index) => ({ name: 'xy'[index], index }));

function holding(demand, rows) {
  for (const [cell, ...values] of rows) demand.change({ cell, values }, 1);
  return demand;
}

function editDistance(a, b) {
  if (a.length === 0 || b.length === 0) return a.length + b.length;
  return Math.min(
    editDistance(a.slice(1), b) + 1,
    editDistance(a, b.slice(1)) + 1,
    editDistance(a.slice(1), b.slice(1)) + Number(a[0] !== b[0]),
  );
}

describe('demands', () => {
  it('measures a difference of means in SDs of all the items', () => {
    // The means are 2 and 6, and the four values have a variance of 5.
    const demand = holding(equalMeans(x, 'f', [0, 1], 0.5), [
      [0, 1],
      [0, 3],
      [1, 5],
      [1, 7],
    ]);
    expect(demand.gap()).toBeCloseTo(4 / Math.sqrt(5) / 0.5, 12);
  });

  it('forgets an item that has gone', () => {
    const demand = holding(uncorrelated(x, y, 0.1), [
      [0, 1, 1],
      [0, 2, 3],
      [0, 3, 2],
      [0, 90, -7],
    ]);
    demand.change({ cell: 0, values: [90, -7] }, -1);
    expect(demand.gap()).toBeCloseTo(0.5 / 0.1, 9);
  });

  it('is met exactly when every cell has the same kinds', () => {
    const kinds = fc.array(fc.nat(2), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(kinds, kinds, (first, second) => {
        const rows = [first, second].flatMap((cell, number) => cell.map((kind) => [number, kind]));
        const demand = holding(
          sameDistribution('length', ({ values }) => values[0], 2),
          rows,
        );
        expect(demand.gap() <= 1).toBe(String(first.toSorted()) === String(second.toSorted()));
      }),
    );
  });
});

it('gives two words a pattern in common exactly when they are at most one edit apart', () => {
  const word = fc.array(fc.nat(2), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(word, word, (a, b) => {
      const patterns = new Set(neighborPatterns(a.join('')));
      expect(neighborPatterns(b.join('')).some((pattern) => patterns.has(pattern))).toBe(editDistance(a, b) <= 1);
    }),
  );
});
