import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../../src/main/engine/random';
import { specify } from '../../../../../src/main/engine/stats/regression/fit';
import { LogitLikelihood } from '../../../../../src/main/engine/stats/regression/logit-likelihood';
import { ConditionalMode } from '../../../../../src/main/engine/stats/regression/mixed/conditional-mode';
import { laplaceDeviance } from '../../../../../src/main/engine/stats/regression/mixed/laplace-deviance';
import { linearDeviance } from '../../../../../src/main/engine/stats/regression/mixed/linear-deviance';
import { PenalizedSystem } from '../../../../../src/main/engine/stats/regression/mixed/penalized-system';
import { denseOf } from '../../../../../src/main/engine/stats/sparse';
import { doubles } from '../../../../../src/main/engine/stats/regression/workspace';
import { tableOf, trials } from './support';

const side = 'x + z + density + (1 + x | participant) + (1 + z || item) + (1 | voice)';
const thetas = fc.array(
  fc.integer({ min: -150, max: 150 }).map((n) => n / 100),
  { minLength: 6, maxLength: 6 },
);

function expectExactGradient(evaluate, x) {
  const at = (j, by) => evaluate(x.with(j, x[j] + by)).value;
  expect(evaluate(x).gradient).toEqual(x.map((_, j) => expect.closeTo((at(j, 1e-5) - at(j, -1e-5)) / 2e-5, 4)));
}

test.each([true, false])('the linear deviance has an exact gradient (REML: %s)', (restricted) => {
  const { random, fixed, outcome } = specify(`y ~ ${side}`, 'gaussian', trials);
  const deviance = linearDeviance(random, fixed.basis, outcome.values);
  fc.assert(
    fc.property(thetas, (theta) => expectExactGradient((x) => deviance(x, restricted), theta)),
    { numRuns: 5 },
  );
});

test('the Laplace deviance has an exact gradient', () => {
  const { random, fixed, outcome, offset } = specify(`rating ~ ${side}`, 'ordinal', trials);
  const mode = new ConditionalMode(
    random,
    new LogitLikelihood(new Int32Array(outcome.values), 4, fixed.basis.slice(1), offset),
  );
  fc.assert(
    fc.property(thetas, (theta) =>
      expectExactGradient((x) => laplaceDeviance(mode, x), [-2, -1, 0.5, 2, 9, -4, 3, 5, ...theta]),
    ),
    { numRuns: 5 },
  );
});

test('the sparse system agrees with dense algebra, however the factors cross or nest', () => {
  const sides = [
    'w + (1 | a)',
    'x + (1 + x | a) + (1 | b)',
    '0 + w + (1 | a/b)',
    'w * x + (1 | a) + (1 | b) + (1 | b:w)',
    '0 + (1 + x || a) + (0 + x | b) + (1 | w)',
  ];
  const levels = fc.integer({ min: 2, max: 40 });
  fc.assert(
    fc.property(fc.constantFrom(...sides), levels, levels, fc.nat(), (side, as, bs, seed) => {
      const random = seededRandom(seed);
      const drawn = (count) => range(90).map(() => `l${Math.floor(count * random())}`);
      const numbers = (count) => new Float64Array(count).map(() => 0.1 + random());
      const table = tableOf({ y: [...numbers(90)], x: [...numbers(90)], a: drawn(as), b: drawn(bs), w: drawn(4) });
      const { random: design, fixed } = specify(`y ~ ${side}`, 'gaussian', table);
      const { size, width, index } = design;
      const count = size + fixed.basis.length;
      const [v, weights, x] = [numbers(index.length), numbers(90), numbers(count)];
      const loadings = Matrix.zeros(90, count);
      index.forEach((effect, at) => loadings.set(Math.floor(at / width), effect, v[at]));
      fixed.basis.forEach((column, j) => loadings.setColumn(size + j, denseOf(column, 90)));
      const whole = loadings.transpose().mulRowVector(weights).mmul(loadings);
      whole.add(Matrix.diag(range(count).map((j) => Number(j < size))));

      const system = new PenalizedSystem({ ...design, free: fixed.basis });
      const logDeterminant = system.factor(v, weights);
      for (const [part, used] of Object.entries({ random: range(size), whole: range(count) })) {
        const [matrix, found] = [whole.selection(used, used), doubles(v.length)];
        const root = new CholeskyDecomposition(Matrix.add(matrix, matrix.transpose()).div(2)).lowerTriangularMatrix;
        expect(logDeterminant[part]).toBeCloseTo(2 * sum(root.diag(), Math.log), 8);
        const product = loadings.subMatrixColumn(used).mmul(inverse(matrix));
        system.solveLoadings(found, part === 'whole');
        expect(
          found.every((value, at) => Math.abs(value - product.get(Math.floor(at / width), index[at])) < 1e-8),
        ).toBe(true);
      }
      const solution = x.slice();
      system.solve(x, solution);
      expect(whole.mmul(Matrix.columnVector(solution)).sub(Matrix.columnVector(x)).abs().max()).toBeLessThan(1e-8);
    }),
    { numRuns: 25 },
  );
});
