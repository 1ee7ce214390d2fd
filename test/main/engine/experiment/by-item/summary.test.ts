import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../../../../src/main/engine/experiment/by-item/outcome';
import { bothOrdersInWords } from '../../../../../src/main/engine/experiment/by-item/paper/both-orders';
import { summarize } from '../../../../../src/main/engine/experiment/by-item/summary';
import { viewOf } from '../../../../../src/main/engine/experiment/by-item/views';
import { fitLinear } from '../../../../../src/main/engine/stats/linear-fit';
import { bodyOf } from '../../../../../src/shared/api/analysis';
import { renderPlot } from '../../../../../src/shared/figures/render';
import { analysisOf, albrightHayes, normals, scoreOf, studyOf } from './studies';

const draw = normals(11);
const [x, z, noise] = [draw(80), draw(80), draw(80)];
const mix = (a, b, c = 0.5) => x.map((_, i) => a * x[i] + b * z[i] + c * noise[i]);
const constant = x.map(() => 0.1);

function inWords(parts, instead) {
  const study = parts.items ? parts : studyOf({ lexical: x, phonotactic: z, ...parts });
  const summary = summarize(study, outcomeOf(study), instead);
  return { headline: summary.headline, text: bodyOf(summary).join(' ') };
}

test('the Albright & Hayes ratings, where the log turns the order around', () => {
  const { headline, text } = inWords(albrightHayes(), scoreOf('log_gnm', 'lexical'));
  expect(headline).toBe('Ratings follow both similarity to real words and phonotactic probability.');
  expect(text).toMatch(/92 items.*62\.5%.*bigram adds 11\.0% \(p < \.001\) and gnm adds 3\.2% \(p = \.007\).*48\.3%/);
  expect(text).toMatch(/With log_gnm.*changes sides.*6\.0%.*2\.7%/);
});

test.each([
  [
    'one',
    { ratings: mix(0, 1) },
    /^Ratings follow phonotactic probability; whether similarity.*unclear/,
    /does not mean no effect.*up to \d.*% for lex\b/,
  ],
  [
    'the other',
    { ratings: mix(1, 0) },
    /^Ratings follow similarity to real words; whether phonotactic/,
    /% for phon\b/,
  ],
  ['neither', { ratings: noise }, /no clear effect of either/, /does not mean no effect.* for lex and .* for phon/],
  [
    'shared',
    { ratings: mix(1, 0, 1), phonotactic: mix(1, 0.05, 0) },
    /together, but these data cannot say which/,
    /correlate at r = /,
  ],
  [
    'one negative slope',
    { ratings: mix(-1, 1) },
    /follow phonotactic probability but.*run against similarity/,
    /lex finds more wordlike are rated lower/,
  ],
  ['a negative slope alone', { ratings: mix(-1, 0) }, /^Ratings run against similarity/, /no support/],
  ['two negative slopes', { ratings: mix(-1, -1) }, /^Ratings run against both/, /which end of the scale/],
  [
    'suppression',
    { ratings: mix(1, 0, 0.2), lexical: mix(1, 1, 0), phonotactic: mix(0.5, 1, 0) },
    /follow similarity to real words but/,
    /exceed the total.*only be correcting/,
  ],
  [
    'a distance',
    { ratings: mix(-1, 1), lexical: scoreOf('pld20', 'lexical', x, true) },
    /^Ratings follow both/,
    /^(?!.*rated lower)/,
  ],
  [
    'a score of another family',
    { ratings: mix(1, 1), lexical: scoreOf('length', 'shape', x) },
    /follow both length and/,
    /length adds/,
  ],
  [
    'too few',
    { ratings: mix(1, 1, 0.01).slice(0, 9), lexical: x.slice(0, 9), phonotactic: z.slice(0, 9) },
    /too few/,
    /9 items.*at least 10/,
  ],
  ['no items', { ratings: [], lexical: [], phonotactic: [] }, /too few/, /0 items.*at least 10/],
  [
    'a constant score',
    { ratings: mix(0, 1), lexical: constant },
    /^Similarity to real words cannot be tested/,
    /same score.*On its own, phon explains/,
  ],
  [
    'two constant scores',
    { ratings: noise, lexical: constant, phonotactic: constant },
    /words and phonotactic probability cannot/,
    /Lex gives.*Phon gives/,
  ],
  [
    'a score that is its covariate',
    { ratings: mix(1, 1), covariates: [x] },
    /cannot be tested/,
    /follows entirely from the covariates/,
  ],
  [
    'identical scores',
    { ratings: mix(1, 0), phonotactic: x.map((value) => 3 - 2 * value) },
    /cannot be told apart/,
    /correlate perfectly/,
  ],
  ['constant ratings', { ratings: constant }, /same rating/, /^$/],
  ['a perfect fit', { ratings: x }, /^Ratings follow similarity/, /phon adds 0\.0% \(nothing left to explain\)/],
])('%s', (_, parts, headline, text) => {
  expect(inWords(parts)).toEqual({ headline: expect.stringMatching(headline), text: expect.stringMatching(text) });
});

test('a weak negative slope that shows only once the other score is in is not put down to suppression', () => {
  const { text } = inWords({ ratings: mix(-0.3, 3, 0.3), lexical: [...fitLinear([z], x).residuals] });
  expect(text).toMatch(/With phon held constant.*no support for that model/);
});

test('however degenerate the items, every view can be drawn and no sentence holds a missing number', () => {
  const value = fc.integer({ min: 0, max: 3 });
  const columnOf = (length) =>
    fc.oneof(
      { weight: 4, arbitrary: fc.array(value, { minLength: length, maxLength: length }) },
      fc.constant(Array.from({ length }, (_, row) => row % 2)),
      fc.constant(Array.from({ length }, (_, row) => Number(row === 0))),
      fc.constant(Array(length).fill(2)),
    );
  const columns = fc.integer({ min: 1, max: 16 }).chain((length) => fc.tuple(...Array(5).fill(columnOf(length))));
  fc.assert(
    fc.property(columns, fc.boolean(), ([ratings, lexical, phonotactic, covariate, group], hasCovariate) => {
      const values = group.map(String);
      const levels = [...new Set(values)];
      const factors = levels.length > 1 ? [{ name: 'group', levels, values }] : [];
      const study = studyOf({ ratings, lexical, phonotactic, covariates: hasCovariate ? [covariate] : [], factors });
      const views = [
        'orders',
        'ranking',
        'robustness',
        'residuals',
        'subsets',
        'conditions',
        'rescaling',
        'domains',
        'biases',
      ].map((name) => viewOf(analysisOf(study), name, () => {}));
      const texts = [
        ...Object.values(inWords(study)),
        ...bothOrdersInWords(study),
        ...views.flatMap(({ text }) => text),
      ];
      expect(texts.join('\n')).not.toMatch(/NaN|undefined|—|Infinity/);
      for (const plot of views.flatMap(({ plots }) => plots))
        expect(renderPlot(plot, { width: 300, height: 200 })).not.toContain('NaN');
    }),
    { numRuns: 60 },
  );
});
