import { expect, test } from 'vitest';
import { findingsOf } from '../../../../../src/main/engine/experiment/by-trial/paper/findings';
import { reportOn } from '../../../../../src/main/engine/experiment/by-trial/report';
import { ignoreProgress } from '../../../../../src/shared/progress';
import { tableOf, trials } from '../../stats/regression/support';

const report = (formula, compared, table = trials) =>
  reportOn(table, { formula, family: 'gaussian', compared }, ignoreProgress);

const twins = tableOf({
  y: [1.1, 1.8, 3.3, 3.9, 5.2, 5.7, 7.2, 7.9],
  a: [1, 2, 3, 4, 5, 6, 7, 8],
  b: [1.01, 2.01, 2.99, 3.99, 5.01, 6.01, 6.99, 7.99],
});

test.each([
  ['y ~ x + z + (1 | item)', ['x', 'z'], trials, /^Both x and z matter/],
  [
    'flat ~ z + x + (1 | participant)',
    ['z', 'x'],
    trials,
    /clear effect of x beyond z.*Whether z adds anything beyond x is left open/,
  ],
  ['z ~ x + onset', ['x', 'onset'], trials, /too few or too noisy.*does not show that they have no effect/],
  ['y ~ a + b', ['a', 'b'], twins, /Together, a and b predict the outcome.*cannot tell which/],
  ['y ~ x + tiny', ['x', 'tiny'], trials, /cannot be told apart/],
  ['y ~ I(-x) + (1 | item)', null, trials, /clearly lower with I\(-x\)/],
  ['y ~ density', null, trials, /clearly (higher|lower) with density “low” than “high”/],
  ['y ~ density/x', ['density', 'x'], trials, /no separate effect of x\./],
  ['y ~ 0 + density', null, trials, /^The coefficient is clearly above zero for densityhigh/],
  ['y ~ I(x^2):I(-x)', null, trials, /^The coefficient is clearly below zero for I\(x\^2\):I\(-x\)/],
])('%s is summarized', (formula, compared, table, summary) => {
  expect(report(formula, compared, table).summary[0]).toMatch(summary);
});

test('a failed fit gives the paper no numbers', () => {
  const failed = report('year ~ z', null);
  const [findings] = findingsOf(trials, { formula: 'year ~ z', family: 'gaussian', compared: null }, failed);
  expect([failed.tables, failed.plots, findings.tables, findings.rCode]).toEqual([[], [], [], []]);
  expect(findings.results[0]).toMatch(/could not be fitted/);
});

test('the R code keeps the level order, and users’ names stay text', () => {
  const name = 'a");quit("';
  const table = {
    columns: [...tableOf({ y: [1, 2, 4, 3, 6, 9] }).columns, { name, texts: [...'aabbcc'], levels: [...'cab'] }],
  };
  const model = { formula: `y ~ \`${name}\``, family: 'gaussian', compared: null };
  const [{ rCode, data }] = findingsOf(table, model, reportOn(table, model, ignoreProgress));
  expect(rCode[0]).toContain('levels = c("c", "a", "b")');
  expect(rCode[0]).toContain('as.formula("y ~ `a\\");quit(\\"`")');
  expect(data[0].rows[2]).toEqual([4, 'b']);
});

// R stops on each formula as it was typed, and gives Blafe's numbers with the code beside it.
test.each([
  ['y ~ C(school, sum) + relevel(onset, "novel")', 'y ~ C(factor(school), sum) + relevel(onset, \\"novel\\")'],
  ['y ~ I(gappy - mean(gappy) - mean(x))', 'I(gappy - mean(gappy, na.rm = TRUE) - mean(x))'],
  ['y ~ poly(gappy, 2)', 'poly(gappy, 2, coefs = attr(poly(na.omit(gappy), 2), \\"coefs\\"))'],
  ['native ~ x', 'as.numeric(native) ~ x'],
  ['y ~ I(native * x)', 'trials[["native"]] <- as.logical(trials[["native"]])'],
  ['y ~ x + (1 | school:seat)', 'trials[["seat"]] <- factor(trials[["seat"]])'],
])('the R code spells out %s', (formula, code) => {
  const model = { formula, family: 'gaussian', compared: null };
  expect(findingsOf(trials, model, report(formula, null))[0].rCode[0]).toContain(code);
});

test('the paper has the model and its coefficients in words, with the level at which a simple effect holds', () => {
  const [y, dose, kind] = [[1, 2, 4, 3, 6, 9, 7, 15], [1, 2, 3, 4, 1, 2, 3, 4], [...'aaaabbbb']];
  const table = { columns: [...tableOf({ y, word_dose: dose }).columns, { name: 'kind', texts: kind }] };
  const model = { formula: 'y ~ scale(word_dose) * kind', family: 'gaussian', compared: null };
  const [{ methods, results, tables }] = findingsOf(table, model, reportOn(table, model, ignoreProgress));
  expect(methods[0]).toContain('with word dose, kind, and their interaction.');
  // By hand: the means of y are 2.5 and 9.25.
  expect(results[0]).toMatch(
    /effect of word dose where kind was “a”.*positive effect of kind \(b\) where word dose was average, b = 6\.75,/,
  );
  expect(tables[0].rows.map(([term]) => term)).toEqual(['Intercept', 'Word dose', 'Kind (b)', 'Word dose × kind (b)']);
});
