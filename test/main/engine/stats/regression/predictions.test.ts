import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { fitModel, specify } from '../../../../../src/main/engine/stats/regression/fit';
import { predict } from '../../../../../src/main/engine/stats/regression/predictions';
import { tableOf } from './support';

function predictions(formula, family, columns, names) {
  const model = specify(formula, family, tableOf(columns));
  return predict(model, fitModel(model, formula).estimates, names);
}

const close = (values) => values.map((value) => expect.closeTo(value, 4));

test('a factorial model predicts its cell means, and averages over the other factor', () => {
  const columns = { y: [1, 3, 4, 6, 2, 4, 9, 11], a: [...'ppppqqqq'], b: [...'uuvvuuvv'] };
  const cells = predictions('y ~ a * b', 'gaussian', columns, ['a', 'b']);
  expect(cells.map(({ at }) => at.join(''))).toEqual(['pu', 'pv', 'qu', 'qv']);
  expect(cells.map(({ mean }) => mean)).toEqual(close([2, 5, 3, 10]));
  // The residual variance is 2, so a cell's mean has a standard error of 1; qt(.975, 4) is 2.776445.
  expect(cells[0].high).toBeCloseTo(4.776445, 5);
  expect(predictions('y ~ a * b', 'gaussian', columns, ['a']).map(({ mean }) => mean)).toEqual(close([3.5, 6.5]));
});

test.each(['poly(x, 2)', 'scale(x) + I((x - mean(x))^2)', 'factor(x)'])('%s keeps the data’s own scale', (side) => {
  const columns = { y: [0, 2, 1, 3, 5, 9, 11], x: [1, 1, 1, 2, 2, 5, 5] };
  expect(predictions(`y ~ ${side}`, 'gaussian', columns, ['x']).map(({ mean }) => mean)).toEqual(close([1, 4, 10]));
});

test('a factor with hundreds of levels is predicted beside a number', () => {
  // In level k, y is k + x, give or take 0.1. Over all rows the mean of x is 1.
  const rows = range(250).flatMap((k) =>
    [1 - k / 1000, 1 + k / 1000].flatMap((x) => [-0.1, 0.1].map((noise) => [k, x, noise])),
  );
  const columns = {
    y: rows.map(([k, x, noise]) => k + x + noise),
    w: rows.map(([k]) => `w${100 + k}`),
    x: rows.map(([, x]) => x),
  };
  const means = predictions('y ~ w + x', 'gaussian', columns, ['w']).map(({ mean }) => mean);
  // The mean of x comes from a sample.
  expect(means).toEqual(range(250).map((k) => expect.closeTo(k + 1, 1)));
});

test('a logistic model predicts the observed shares', () => {
  const columns = { y: [0, 0, 0, 1, 0, 1, 1, 1], a: [...'ppppqqqq'] };
  expect(predictions('y ~ a', 'binomial', columns, ['a']).map(({ mean }) => mean)).toEqual(close([0.25, 0.75]));
});

test('an ordinal model with proportional odds predicts the observed shares of each rating', () => {
  // The cumulative odds are 1 and 3 in p, and a third of that in q.
  const columns = { y: [1, 1, 2, 3, 1, 2, 3, 3], a: [...'ppppqqqq'] };
  const [p, q] = predictions('y ~ a', 'ordinal', columns, ['a']);
  expect([p.probabilities, q.probabilities]).toEqual([close([0.5, 0.25, 0.25]), close([0.25, 0.25, 0.5])]);
  expect([p.mean, q.mean]).toEqual(close([1.75, 2.25]));
  expect(1 < p.low && p.low < p.mean && p.mean < p.high && p.high < 3).toBe(true);
});
