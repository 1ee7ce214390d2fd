import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minimize } from '../../../../src/main/engine/stats/lbfgs';

function rosenbrock(x, gradient) {
  let value = 0;
  for (let i = 0; i + 1 < x.length; i++) {
    const valley = x[i + 1] - x[i] ** 2;
    value += 100 * valley ** 2 + (1 - x[i]) ** 2;
    gradient[i] += -400 * valley * x[i] - 2 * (1 - x[i]);
    gradient[i + 1] += 200 * valley;
  }
  return value;
}

test('finds the bottom of the 20-dimensional Rosenbrock valley', () => {
  const { x } = minimize(rosenbrock, Array(20).fill(-1.2));
  for (const value of x) expect(value).toBeCloseTo(1, 5);
});

test('follows the valley down to a bound', () => {
  const { x } = minimize(rosenbrock, [3, 4], { lower: 1.5 });
  expect(x[0]).toBe(1.5);
  expect(x[1]).toBeCloseTo(2.25, 6);
});

test('backs away from where the function is undefined', () => {
  const objective = ([x], gradient) => ((gradient[0] = 100 - 1 / x), x > 0 ? 100 * x - Math.log(x) : Infinity);
  expect(minimize(objective, [0.5]).x[0]).toBeCloseTo(0.01, 7);
});

test('stops when it runs out of iterations', () => {
  let iterations = 0;
  minimize(rosenbrock, [-1.2, 1], { maxIterations: 3, onIteration: () => iterations++ });
  expect(iterations).toBe(3);
});

test('meets the optimality conditions of any non-negative least-squares problem', () => {
  const row = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 8, maxLength: 20 }), (rows) => {
      const objective = (x, gradient) =>
        rows.reduce((sum, [target, ...weights]) => {
          const miss = weights.reduce((total, weight, i) => total + weight * x[i], -target);
          weights.forEach((weight, i) => (gradient[i] += 2 * miss * weight));
          return sum + miss ** 2;
        }, 0);
      const { x, gradient } = minimize(objective, Array(6).fill(1), { lower: 0 });
      x.forEach((value, i) => expect(value > 0 ? Math.abs(gradient[i]) : -gradient[i]).toBeLessThan(1e-3));
    }),
  );
});
