import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Expecter } from '../../../../../src/main/engine/models/maxent/expectation';

// The kernel takes columns in twos and rows in fours, and these widths leave every remainder.
describe.each([2, 3, 4, 5])('with %i symbols', (WIDTH) => {
  const EDGE = WIDTH - 1;

  const stringsOf = (length) =>
    length === 0 ? [[]] : stringsOf(length - 1).flatMap((start) => range(EDGE).map((symbol) => [...start, symbol]));

  /** The cells of a string's sequences of `size` symbols. */
  function cellsOf(string, size) {
    const padded = [...Array(size - 1).fill(EDGE), ...string, EDGE];
    return range(string.length + 1).map((i) =>
      padded.slice(i, i + size).reduce((cell, symbol) => cell * WIDTH + symbol),
    );
  }

  const tableOf = (size) =>
    fc.float64Array({ min: 0, max: 4, noNaN: true, minLength: WIDTH ** size, maxLength: WIDTH ** size });

  it.each([2, 3])('gives the expected counts that listing every string gives, for sequences of up to %i', (order) => {
    const grammars = fc.tuple(...range(1, order + 1).map(tableOf));
    fc.assert(
      fc.property(grammars, fc.array(fc.nat(9), { minLength: 1, maxLength: 5 }), (penalties, wordsByLength) => {
        const weightOf = (string) =>
          Math.exp(-sum(penalties, (table, k) => sum(cellsOf(string, k + 1), (c) => table[c])));
        const counts = penalties.map(({ length }) => new Float64Array(length));
        let logNormalizer = 0;
        wordsByLength.forEach((words, length) => {
          const z = sum(stringsOf(length), weightOf);
          logNormalizer += words * Math.log(z);
          for (const string of stringsOf(length)) {
            counts.forEach((table, k) =>
              cellsOf(string, k + 1).forEach((c) => (table[c] += (words * weightOf(string)) / z)),
            );
          }
        });

        const expecter = new Expecter(WIDTH, order, wordsByLength);
        // An earlier grammar leaves no trace.
        expecter.expect();
        penalties.forEach((table, k) => expecter.factors[k].set(table.map((penalty) => Math.exp(-penalty))));
        const exact = expecter.expect();
        expect(exact.logNormalizer).toBeCloseTo(logNormalizer, 9);
        const errors = counts.map((table, k) => sum(table, (count, c) => Math.abs(count - exact.counts[k][c])));
        expect(Math.max(...errors)).toBeLessThan(1e-9);
      }),
      { numRuns: 20 },
    );
  });
});
