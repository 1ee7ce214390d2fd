import { csvParse } from 'd3';
import { cross, median, sum } from 'd3-array';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { spacedSample } from '../../../../src/main/engine/collections';
import { scoreAll } from '../../../../src/main/engine/models/score-all';
import { judgeBy } from '../../../../src/main/engine/models/wordlikeness/recipe';
import { randomIndex, seededRandom } from '../../../../src/main/engine/random';
import { pearson } from '../../../../src/main/engine/stats/correlation';
import { fromRoot } from '../../../support/folders';
import { builtInEnglish, toyLexicon, trained } from '../../../support/models';

const english = builtInEnglish();
const model = trained(english, 'wordlikeness');

function expectFalling({ score }, words) {
  expect(words.toSorted((a, b) => score(b) - score(a))).toEqual(words);
  expect(new Set(words.map(score)).size).toBe(words.length);
}

describe('wordlikeness in English', () => {
  it('does not search the lexicon again for words that the GNM has scored', () => {
    const [words, others] = [english.forms.slice(0, 8), english.forms.slice(8, 16)];
    const [gnm, searching] = [trained(english, 'gnm').scorer, vi.fn()];
    for (const list of [words, others]) scoreAll(gnm, list, searching);
    expect(searching).toHaveBeenCalled();
    searching.mockClear();
    scoreAll(model.scorer, words, searching);
    expect(searching).not.toHaveBeenCalled();
  });

  it('reaches r = .85 with the ratings of Albright and Hayes', () => {
    const items = csvParse(readFileSync(fromRoot('resources/examples/albright-hayes-2003.csv'), 'utf8'));
    const [scores, ratings] = [items.map(({ ipa }) => model.score(ipa)), items.map(({ rating }) => Number(rating))];
    expect(pearson(scores, ratings)).toBeGreaterThanOrEqual(0.85);
  });

  it('orders the best, intermediate and worst words of Albright’s (2007) first example', () => {
    for (const words of cross(['stɪn', 'mɪp'], ['bleɪf', 'bwɪp', 'smʌm', 'dlæp', 'mɹɑk'], ['bzɑɹʃk'])) {
      expectFalling(model, words);
    }
  });

  it('orders unattested onsets by sonority', () => {
    expectFalling(model, ['blɪk', 'bwɪk', 'bnɪk', 'bdɪk', 'lbɪk']);
  });

  it('puts a foreign segment below its native neighbor, and says so', () => {
    expectFalling(model, ['ʃɛb', 'ʃœb']);
    expect(model.explain('ʃœb').summary).toContain('foreign segment');
  });

  it('gives a typical real word 0.4 to 0.5', () => {
    expect(median(scoreAll(model.scorer, spacedSample(english.forms, 1999)))).toBeCloseTo(0.45, 1);
  });

  it('puts a short word with a bad onset above a legal one that is like no real word, as listeners do', () => {
    expectFalling(model, ['tlɪk', 'næŋdʌp']);
  });

  it('does not mark a word down merely for a second syllable', () => {
    expectFalling(model, ['ˈpaɪsən', 'pnɛk']);
  });

  it('explains a score by the costs and the analogs that made it', () => {
    for (const word of ['blɪk', 'bnɪk', 'ʃœb', 'kəˈnɪfl']) {
      const { summary, tables, analogs } = model.explain(word);
      const [wellFormedness, familiarity, cost] = summary.match(/\d+\.\d+/g).map(Number);
      expect(Math.abs((wellFormedness + familiarity) / 2 - model.score(word))).toBeLessThanOrEqual(0.005);
      expect(sum(tables[0].rows, (row) => row[2])).toBeCloseTo(cost, 1);
      expect(analogs).toEqual(trained(english, 'gnm').explain(word).analogs);
    }
    expect(model.explain('bnɪk').summary).toContain('(b) n (initial onset)');
  });

  it('is its well-formedness alone without the lexical half', () => {
    const { score, explain } = trained(english, 'wordlikeness', { lexical: false });
    expect(model.explain('bwɪk').summary).toContain(`well-formedness, ${score('bwɪk').toFixed(2)},`);
    expect(explain('bwɪk').analogs).toBeUndefined();
  });
});

it('is the mean of two halves, by arithmetic', () => {
  const recipe = {
    inside: 0.5,
    consonantTier: 2,
    shape: 3,
    steepness: 2,
    slope: 1,
    cohesion: 0.5,
    midpoint: -2,
    offset: Math.log(4),
  };
  const typical = { full: 2, vowelTier: 1, inside: 4, consonantTier: 1, shape: 1, support: -4, cohesion: 4 };
  const { judge } = judgeBy(recipe, [typical]);
  // Twice the cost of 10 takes odds of 4 to 4 / 2². Half the midpoint's support gives odds of 1/2.
  const word = { ...typical, full: 12, support: Math.log(1 / 2) - 5, cohesion: 6 };
  expect(Object.values(judge(word))).toEqual([20, 1 / 2, 1 / 3, 5 / 12].map((value) => expect.closeTo(value, 12)));
});

it('lies between 0 and 1 under any lexicon, whatever the order of its rows, alone or in a list', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ptslaiu'), minLength: 1, maxLength: 7 });
  const words = fc.uniqueArray(word, { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(words, word, fc.constantFrom('word', 'onset'), (rows, nonce, domain) => {
      const lexicon = toyLexicon(rows);
      const { scorer, score } = trained(lexicon, 'wordlikeness', { domain });
      const reversed = trained(toyLexicon(rows.toReversed()), 'wordlikeness', { domain });
      for (const each of [nonce, rows[0]]) {
        expect(score(each)).toBeGreaterThanOrEqual(0);
        expect(score(each)).toBeLessThanOrEqual(1);
        expect(reversed.score(each)).toBe(score(each));
      }
      expect([...scoreAll(scorer, lexicon.forms)]).toEqual(lexicon.forms.map((form) => scorer.score(form)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('wordlikeness in a language of 1,500 long words with vowel harmony', () => {
  const random = seededRandom(7);
  const pick = (options) => options[randomIndex(random, options.length)];
  const consonants = ['p', 't', 'k', 'tʼ', 'kʼ', 's', 'm', 'n', 'l', 'r'];

  // A word has front or back vowels, and an ejective never follows another across a vowel.
  function newWord() {
    const vowels = pick([[...'ieyø'], [...'ɯauo']]);
    const syllables = Array.from({ length: 2 + randomIndex(random, 3) }, () => pick(consonants) + pick(vowels));
    return /ʼ..ʼ/.test(syllables.join('')) ? newWord() : syllables.join('');
  }
  const rows = Array.from({ length: 1500 }, newWord);
  const harmonic = trained(toyLexicon(rows), 'wordlikeness');

  it('samples the same typical words from rows in another order', () => {
    expect(trained(toyLexicon(rows.toSorted()), 'wordlikeness').score('pasu')).toBe(harmonic.score('pasu'));
  });

  it('puts every disharmonic word below every harmonic one of its length', () => {
    const good = ['pasu', 'meli', 'tøny', 'kɯro', 'nipe', 'loma'].map(harmonic.score);
    const bad = ['pasi', 'melu', 'tøno', 'kɯre', 'nipa', 'lomy'].map(harmonic.score);
    expect(Math.min(...good)).toBeGreaterThan(Math.max(...bad));
  });

  it('still tells long words apart', () => {
    expectFalling(harmonic, ['pasukolama', 'pasukoleme', 'pasikolema']);
  });

  it('learns a restriction between consonants across a vowel', () => {
    expectFalling(harmonic, ['tʼaka', 'tʼakʼa']);
  });

  it('marks down a monosyllable and a coda, which the language lacks', () => {
    expectFalling(harmonic, ['pasu', 'pa']);
    expectFalling(harmonic, ['pasu', 'pansu']);
  });
});
