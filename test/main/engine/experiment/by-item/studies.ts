import { readFileSync } from 'node:fs';
import { csvParse, autoType, randomNormal } from 'd3';
import { expect } from 'vitest';
import { seededRandom } from '../../../../../src/main/engine/random';
import { fromRoot } from '../../../../support/folders';
import { ratingWords } from '../../../../../src/main/engine/experiment/tasks/rating';

const read = (path) => readFileSync(fromRoot(path), 'utf8');

/** R's answers, from by-item.R beside it. */
export const fromR = JSON.parse(read('test/fixtures/analysis/by-item.json'));
export const referenceOrders = JSON.parse(read('test/fixtures/reference/regressions.json')).items;

const scores = csvParse(read('test/fixtures/reference/scores.csv'), autoType);
const items = csvParse(read('resources/examples/albright-hayes-2003.csv'), autoType).map((item, row) => {
  const length = item.arpabet.split(' ').length;
  const { gnm, neighbors, bigram } = scores[row];
  return {
    ...item,
    ...scores[row],
    log_gnm: Math.log(gnm),
    length,
    density: neighbors > 8 ? 'dense' : 'sparse',
    size: length <= 3 ? 'a' : length === 4 ? 'b' : 'c',
    likely: bigram > -14 ? 'yes' : 'no',
  };
});

/** A column of the table that by-item.R analyzes. */
export const column = (name) => items.map((item) => item[name]);

export function scoreOf(name, family, values = column(name), reversed = false) {
  return { id: name, name, label: name, phrase: name, family, tone: family, values, reversed };
}

/** A study whose scores are given, so that no lexicon is needed. */
export function studyOf({ ratings, lexical, phonotactic, covariates = [], ...rest }) {
  const pair = {
    lexical: Array.isArray(lexical) ? scoreOf('lex', 'lexical', lexical) : lexical,
    phonotactic: Array.isArray(phonotactic) ? scoreOf('phon', 'phonotactic', phonotactic) : phonotactic,
  };
  const names = ratings.map((_, row) => `w${row}`);
  return {
    items: names,
    ipa: names,
    ratings,
    measure: ratingWords,
    ...pair,
    covariates: covariates.map((values) => ({ label: 'size', phrase: 'size', values, columns: [values] })),
    columns: [{ name: 'Onset in lexicon', values: ratings.map((_, row) => (row % 3 ? 'attested' : 'unattested')) }],
    biases: ['sonority', 'ocp'],
    factors: [],
    seed: 1,
    score: (name) =>
      scoreOf(
        name,
        'shape',
        ratings.map((_, row) => (row * name.length) % 5),
      ),
    compared: () => Object.values(pair),
    alternatives: () => [],
    inBothDomains: () => [{ word: pair.lexical, onset: pair.phonotactic }],
    constraints: [],
    ...rest,
  };
}

export function analysisOf(study, whole = study) {
  return { study, whole, plan: { choices: {} }, responses: { task: 'rating' } };
}

export function albrightHayes(changes = {}) {
  const scores = { lexical: scoreOf('gnm', 'lexical'), phonotactic: scoreOf('bigram', 'phonotactic') };
  return studyOf({ ratings: column('rating'), items: column('word'), ...scores, ...changes });
}

/** Draws columns of standard normal values. */
export function normals(seed) {
  const draw = randomNormal.source(seededRandom(seed))();
  return (count) => Array.from({ length: count }, draw);
}

/** Matches numbers to a relative tolerance, at any depth. */
export function near(value, tolerance = 1e-8) {
  if (typeof value === 'number') return expect.closeTo(value, -Math.log10(2 * tolerance * Math.abs(value)));
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, near(inner, tolerance)]);
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}
