import { mean, min, range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitGnm } from '../../../../../src/main/engine/experiment/by-item/gnm-fit/fit-gnm';
import { bestShape, explained, inner } from '../../../../../src/main/engine/experiment/by-item/gnm-fit/weight-shape';
import { distancesFrom, similarityCosts } from '../../../../../src/main/engine/models/lexical/distances';
import { trainingSet } from '../../../../../src/main/engine/models/training';
import { readWords } from '../../../../../src/main/engine/phonology/transcription';
import { seededRandom } from '../../../../../src/main/engine/random';
import { splitIntoFolds } from '../../../../../src/main/engine/stats/cross-validation';
import { centered, dot } from '../../../../../src/main/engine/stats/vectors';
import { loadLexicon } from '../../../../../src/main/files/lexicon';
import { languageSection } from '../../../../../src/shared/project/language';
import { column, normals } from './studies';

const lexicon = loadLexicon(languageSection.parse({ filters: { monosyllables: true, minFrequency: 20 } }));
const words = readWords(lexicon, column('arpabet'));
const logs = lexicon.forms.map(({ frequency }) => Math.log(frequency + 2));

/** The GNM as its definition reads. */
function supports(indel, decay, weight) {
  return words.map((word) =>
    distancesFrom(trainingSet(lexicon, 'word'), similarityCosts(lexicon.alphabet, indel), word).reduce(
      (sum, distance, i) => sum + weight(logs[i]) * Math.exp(-decay * distance),
      0,
    ),
  );
}

const basisAt = (t) => [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];

function fit(ratings) {
  const data = { set: trainingSet(lexicon, 'word'), alphabet: lexicon.alphabet, words, ratings };
  return fitGnm(data, splitIntoFolds(words.length, seededRandom(1)), () => {});
}

test('recovers the parameters that made the ratings, with weights that average 1', () => {
  const weight = (x) => (x - 2) * (16 - x);
  const { weighted, plain } = fit(supports(0.45, 4.09, weight).map((support) => 1 + support / 10));
  const { indel, decay, a, b, c } = weighted.parameters;
  expect([indel, decay]).toEqual([0.45, 4.09]);
  const scale = mean(logs, weight);
  expect([a, b, c]).toEqual([-1, 18, -32].map((coefficient) => expect.closeTo(coefficient / scale, 3)));
  expect(weighted.cvR2).toBeGreaterThan(0.99999);
  expect(plain.cvR2).toBeLessThan(weighted.cvR2);
});

test('weights stay above zero when the best free curve would not', () => {
  const { a, b, c } = fit(supports(0.7, 5.75, (x) => x - 5)).weighted.parameters;
  const weights = logs.map((x) => (a * x + b) * x + c);
  expect(min(weights)).toBeGreaterThan(-1e-9);
  expect(mean(weights)).toBeCloseTo(1, 9);
});

test('cross-validation gives no credit for fitting noise', () => {
  const { plain, weighted } = fit(normals(5)(words.length));
  expect(Math.max(plain.cvR2, weighted.cvR2)).toBeLessThan(0);
});

test('no curve that is never negative fits better than the one found', () => {
  const unit = fc.integer({ min: 0, max: 100 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(fc.nat(), unit, unit, unit, (seed, start, end, bulge) => {
      const draw = normals(seed);
      const [y, ...columns] = range(4).map(() => centered(draw(12)));
      const against = (other) => columns.map((own) => dot(own, other));
      const moments = { supports: columns.map(against), withRatings: against(y) };
      const best = bestShape(moments);
      expect(min(range(0, 1.001, 0.05), (t) => inner(best, basisAt(Math.min(t, 1))))).toBeGreaterThan(-1e-9);
      // (start·(1 − t) − end·t)² + 2·bulge·t(1 − t) is never negative.
      const rival = [start ** 2, bulge - start * end, end ** 2];
      expect(explained(rival, moments)).toBeLessThanOrEqual(1.01 * explained(best, moments));
    }),
    { numRuns: 300 },
  );
});
