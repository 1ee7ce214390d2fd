import { expect, test } from 'vitest';
import { leastSquares, leverages, standardErrors } from '../../../../src/main/engine/stats/least-squares';

const x = [1, 2, 2, 3, 5, 5, 5, 8, 9, 4];
const y = [2, 1, 4, 4, 3, 7, 7, 6, 12, 4];
const z = [0, 1, 0, 1, 1, 0, 1, 0, 1, 1];
const ones = x.map(() => 1);
const near = (values) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 10)));

test('a fit that goes on from an earlier one is the fit of all the columns', () => {
  const [ones, x, y] = [
    [1, 1, 1, 1],
    [0, 1, 2, 3],
    [1, 3, 2, 6],
  ];
  // By hand: the slope is 7 / 5, and the residuals are .1, .7, −1.7 and .9.
  expect(leastSquares([ones, x], y, leastSquares([ones], y))).toMatchObject({
    coefficients: [expect.closeTo(0.9, 12), NaN, expect.closeTo(1.4, 12)],
    rss: expect.closeTo(4.2, 12),
    residualDf: 2,
  });
});

test('agrees with lm(y ~ x + I(2 * x + 1) + z), and drops the same column', () => {
  const fit = leastSquares([ones, x, x.map((value) => 2 * value + 1), z], y);
  expect(fit.aliased).toEqual([2]);
  expect(fit.residualDf).toBe(7);
  expect(fit.rss).toBeCloseTo(28.2331460674157, 10);
  expect(fit.coefficients).toEqual(near([0.68258426966292, 1.01685393258427, NaN, -0.26123595505618]));
  expect(standardErrors(fit)).toEqual(near([1.447743029894016, 0.260724140057775, NaN, 1.30795888432695]));
  expect([...leverages(fit)].slice(0, 3)).toEqual(near([0.401685393258427, 0.286516853932584, 0.317415730337079]));
});

test('a column of tiny values is not taken for an aliased one', () => {
  const fit = leastSquares([ones, x.map((value) => value * 1e-30), z], y);
  expect(fit.coefficients[1] / 1e30).toBeCloseTo(1.01685393258427, 10);
});
