import { expect, test } from 'vitest';
import { factorOf } from '../../../../../src/main/engine/experiment/by-item/columns';
import { bothOrdersInR, conditionsInR, itemsInR } from '../../../../../src/main/engine/experiment/by-item/paper/r-code';
import { viewOf } from '../../../../../src/main/engine/experiment/by-item/views';
import { williams } from '../../../../../src/main/engine/stats/correlation-tests';
import { ignoreProgress } from '../../../../../src/shared/progress';
import { analysisOf, albrightHayes, column, normals, scoreOf, studyOf } from './studies';

const textOf = (name, study, whole = study) => viewOf(analysisOf(study, whole), name, ignoreProgress).text.join(' ');

const draw = normals(5);
const [x, z, noise] = [draw(80), draw(80), draw(80)];
const mix = (a, b, c) => x.map((_, i) => a * x[i] + b * z[i] + c * noise[i]);

// In R, the ratings correlate at .717 with gnm, .770 with bigram and −.004 with positional_phone.
const reversed = { ratings: column('rating').map((rating) => 8 - rating) };

test('on a reversed scale, a model without any correlation does not speak for the strong ones', () => {
  const compared = () => ['gnm', 'bigram', 'positional_phone'].map((name) => scoreOf(name, 'phonotactic'));
  expect(textOf('ranking', albrightHayes({ ...reversed, compared }))).toMatch(
    /^Every model that significantly predicted .* wrong direction, most strongly bigram \(r = −\.77\)/,
  );
});

test('a weak model is not called the best beside a stronger one that runs backward', () => {
  expect(textOf('ranking', studyOf({ ratings: mix(-1, 0.6, 0.2), lexical: x, phonotactic: z }))).toMatch(
    /^The strongest correlation, that of lex .* wrong direction\. Among the models that ran as expected, phon/,
  );
});

test('the user’s own models are reported though another wins, with r as it is', () => {
  const cost = {
    ...scoreOf(
      'cost',
      'lexical',
      column('gnm').map((value) => -value),
    ),
    kind: 'column',
    reversed: true,
  };
  const compared = () => [scoreOf('positional_phone'), cost, scoreOf('bigram')];
  expect(textOf('ranking', albrightHayes({ compared }))).toContain('Of the 3 models, cost ranked 2nd (r = −.72).');
});

test('three items name no best model, and have no Williams’ test', () => {
  const study = studyOf({ ratings: [1, 2, 3.01], lexical: [1, 2, 3], phonotactic: [1, 3, 2] });
  expect(textOf('ranking', study)).toMatch(/too few/);
  expect(williams(0.9, 0.5, 0.4, 3)).toEqual({ t: NaN, p: NaN });
});

test.each([
  [{}, /Whole words predicted the ratings significantly better than onsets under bigram\.$/],
  [reversed, /\)\. Under bigram, the significantly stronger of the two correlations ran in the wrong direction\.$/],
])('the stronger domain is the better one only if it runs as expected', (changes, text) => {
  const inBothDomains = () => [{ word: scoreOf('bigram'), onset: scoreOf('positional_phone') }];
  expect(textOf('domains', albrightHayes({ ...changes, inBothDomains }))).toMatch(text);
});

test('a distance keeps its sign in the text of the domains', () => {
  const negated = (name) => ({
    ...scoreOf(
      name,
      'lexical',
      column(name).map((value) => -value),
    ),
    reversed: true,
  });
  const inBothDomains = () => [{ word: negated('bigram'), onset: negated('positional_phone') }];
  expect(textOf('domains', albrightHayes({ inBothDomains }))).toMatch(
    /was bigram \(r = −\.77\).* Whole words predicted/,
  );
});

test('a bias takes its direction from the step that tests it', () => {
  // Sonority's slope is −1.5 at its own step, and 0.5 once the OCP is in.
  const biases = { sonority: z, ocp: mix(0, 1, 0.3) };
  const ratings = x.map((value, i) => value + 0.5 * biases.sonority[i] - 2 * biases.ocp[i]);
  const score = (name) => scoreOf(name, 'markedness', biases[name]);
  const text = textOf('biases', studyOf({ ratings, lexical: x, phonotactic: draw(80), score }));
  expect(text).toMatch(/sonority explained a further [\d.]+% of the variance \(F\(1, 77\) = [\d.]+, p < \.001\)/);
  expect(text).not.toMatch(/reverse/);
});

const factor = (name, values = column(name)) => factorOf({ name, values });

test('factors that always go together are said to be untestable', () => {
  const study = albrightHayes({ factors: [factor('likely'), factor('twin', column('likely'))] });
  expect(textOf('conditions', study)).toBe(
    ['effect of likely', 'effect of twin', 'likely × twin interaction']
      .map((effect) => `The ${effect} could not be tested on these cells.`)
      .join(' '),
  );
});

test('a level whose items all lack another factor does not cost the other contrasts', () => {
  const partial = column('likely').map((level, row) => (column('size')[row] === 'c' ? '' : level));
  const study = albrightHayes({ factors: [factor('size'), factor('likely', partial)] });
  const { rows } = viewOf(analysisOf(study), 'conditions', ignoreProgress).tables.at(-1);
  expect(rows.map(([label]) => label)).toContain('likely: yes − no');
});

test('subsets say when they reach beyond the analyzed items', () => {
  const narrowed = studyOf({ ratings: noise, lexical: x, phonotactic: z });
  expect(textOf('subsets', narrowed, albrightHayes())).toMatch(/^The subsets were drawn from all 92 items\./);
});

test('the R code tests each effect as Type II, and leaves out a covariate with one level', () => {
  const covariates = [
    { kind: 'column', name: 'list', columns: [] },
    { kind: 'score', name: 'length', columns: [column('length')] },
  ];
  const study = { ...albrightHayes({ factors: [factor('likely'), factor('size')] }), covariates };
  expect(itemsInR(study, { table: { id: 'items' }, keyOf: (_, name) => name })).toContain(
    'covariate1 = items[["length"]]',
  );
  expect(bothOrdersInR(study)).toContain('lm(rating ~ covariate1, by_item)');
  expect(conditionsInR(study)[0]).toContain('sapply(effects, type_two)');
});
