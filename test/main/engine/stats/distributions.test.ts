import { expect, test } from 'vitest';
import * as d from '../../../../src/main/engine/stats/distributions';

test.each([
  ['2 * pt(-2.5, 7.3)', d.tP(2.5, 7.3), 3.96502346656005e-2],
  ['2 * pt(-40, 90)', d.tP(-40, 90), 4.18063158367064e-59],
  ['pt(1.2, 5)', d.tCdf(1.2, 5), 0.858054471646949],
  ['qt(0.975, 12.5)', d.tQuantile(0.975, 12.5), 2.16918594271254],
  ['pf(7.5, 1, 89, lower.tail = FALSE)', d.fP(7.5, 1, 89), 7.4521247582416e-3],
  ['pf(300, 3, 200, lower.tail = FALSE)', d.fP(300, 3, 200), 9.43433316380332e-74],
  ['pchisq(5.2, 2, lower.tail = FALSE)', d.chiSquareP(5.2, 2), 7.42735782143339e-2],
  ['pchisq(400, 1, lower.tail = FALSE)', d.chiSquareP(400, 1), 5.50724823721247e-89],
  ['2 * pnorm(-9)', d.tP(9, Infinity), 2.25717681190768e-19],
  ['qnorm(0.975)', d.normalQuantile(0.975), 1.95996398454005],
])('agrees with R: %s', (_, actual, expected) => {
  expect(actual / expected).toBeCloseTo(1, 9);
});

test('the ends of the range give 0 and 1, and no degrees of freedom give no p', () => {
  expect([d.fP(Infinity, 1, 10), d.fP(0, 1, 10), d.chiSquareP(-1e-12, 1)]).toEqual([0, 1, 1]);
  expect(d.fP(3, 1, 0)).toBeNaN();
});
