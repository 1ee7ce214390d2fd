import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DecaySweep } from '../../../../src/main/engine/models/lexical/decay-sweep';
import { distancesFrom, similarityCosts } from '../../../../src/main/engine/models/lexical/distances';
import { scoreAll } from '../../../../src/main/engine/models/score-all';
import { trainingSet } from '../../../../src/main/engine/models/training';
import { similarity } from '../../../../src/main/engine/phonology/similarity';
import { languageFromFiles } from '../../../../src/main/files/import/language';
import { loadLexicon } from '../../../../src/main/files/lexicon';
import { ignoreProgress } from '../../../../src/shared/progress';
import { fileAt, textFile } from '../../../support/folders';
import { builtInEnglish, toyLexicon, trained } from '../../../support/models';

/** The textbook table, with nothing shared or rescaled. */
function distance(a, b, indel, substitution) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j * indel);
  for (const segment of a) {
    const next = [row[0] + indel];
    b.forEach((other, j) =>
      next.push(Math.min(row[j] + substitution(segment, other), row[j + 1] + indel, next[j] + indel)),
    );
    row = next;
  }
  return row[b.length];
}

const othersOf = (lexicon, segments) => lexicon.forms.filter((form) => form.segments.join() !== segments.join());
const editsTo = (lexicon, segments) =>
  othersOf(lexicon, segments).map((form) => distance(segments, form.segments, 1, (a, b) => (a === b ? 0 : 1)));

function plainLogGnm(lexicon, segments, { indel = 0.7, decay = 5.75, a = 0, b = 0, c = 1 }) {
  const logs = othersOf(lexicon, segments).map((form) => {
    const x = Math.log(form.frequency + 2);
    const cost = distance(segments, form.segments, indel, (p, q) => 1 - similarity(lexicon.alphabet, p, q));
    return Math.log(a * x * x + b * x + c) - decay * cost;
  });
  const top = logs.reduce((most, log) => Math.max(most, log));
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

const symbols = [...'ptksmai'];
const spelled = (maxLength) => fc.array(fc.constantFrom(...symbols), { minLength: 1, maxLength, size: 'max' });
const lexicons = fc
  .uniqueArray(
    spelled(7).map((word) => word.join(' ')),
    { minLength: 2, maxLength: 150, size: 'max' },
  )
  .map((words) => toyLexicon([symbols.join(' '), ...words], [1, ...words.map((_, i) => i * i)]));
const words = (size, maxLength) =>
  fc
    .array(fc.integer({ min: 0, max: size - 1 }), { minLength: 1, maxLength, size: 'max' })
    .map((segments) => ({ segments, stress: [] }));
const wordLists = (maxLength) => fc.array(words(symbols.length, maxLength), { minLength: 1, maxLength: 12 });

test('a sweep gives the sums at every decay of distances that are shared between their two nearest hundredths', () => {
  const decays = [0.31, 0.7, 1.5, 5.75, 24.85];
  const domains = fc.constantFrom('word', 'onset');
  fc.assert(
    fc.property(lexicons, wordLists(16), fc.integer({ min: 5, max: 200 }), domains, (lexicon, nonce, cents, domain) => {
      const [{ alphabet }, set, indel] = [lexicon, trainingSet(lexicon, domain), cents / 100];
      const words = [...nonce, lexicon.forms[0]];
      const places = set.forms.map((_, i) => (i % 7) / 6);
      const sweep = new DecaySweep({ set, alphabet, words, places, decays, greatestIndel: 2 });
      sweep.sumsAt(2, ignoreProgress);
      const sums = sweep.sumsAt(indel, ignoreProgress);
      words.forEach((word, row) => {
        const { segments } = set.partOf(word);
        const expected = decays.map(() => [0, 0, 0]);
        set.forms.forEach((form, i) => {
          if (domain === 'word' && form.segments.join() === segments.join()) return;
          const place = 100 * distance(segments, form.segments, indel, (p, q) => 1 - similarity(alphabet, p, q));
          const [bin, share] = [Math.floor(place), place % 1];
          decays.forEach((decay, d) => {
            const support = Math.exp((-decay * bin) / 100) * (1 - share + share * Math.exp(-decay / 100));
            for (const power of [0, 1, 2]) expected[d][power] += support * places[i] ** power;
          });
        });
        const errors = expected.flatMap((three, d) =>
          three.map((sum, power) => Math.abs(sums[d][3 * row + power] - sum) / Math.max(three[0], 1e-290)),
        );
        expect(Math.max(...errors)).toBeLessThan(1e-5);
      });
    }),
    { numRuns: 25 },
  );
});

describe('gnm', () => {
  // Under the reference chart, p and b share 14 of 31 natural classes, and p and t 4 of 13.
  const [pb, pt] = [1 - 14 / 31, 1 - 4 / 13];
  const tiny = async () => {
    const rows = [
      'word\ttranscription\tfrequency',
      'pat\tP AE T\t6',
      'bat\tB AE T\t0',
      'spat\tS P AE T\t0',
      'at\tAE T\t0',
    ];
    const files = {
      lexicon: textFile('tiny.tsv', rows.join('\n')),
      features: fileAt('test/fixtures/reference/features.tsv'),
    };
    return loadLexicon(await languageFromFiles(files));
  };
  const support = (...costs) => costs.reduce((sum, cost) => sum + Math.exp(-5.75 * cost), 0);

  test('sums the support of the other words, as worked by hand', async () => {
    expect(trained(await tiny(), 'gnm').score('pæt')).toBeCloseTo(support(pb, 0.7, 0.7), 7);
  });

  test('weighs by frequency', async () => {
    const expected = Math.log(8) * support(pb) + Math.log(2) * support(0.7 + pb, 0.7);
    expect(trained(await tiny(), 'gnm', { b: 1, c: 0 }).score('bæt')).toBeCloseTo(expected, 7);
  });

  test('lets an attested onset support itself, and counts the empty onset', async () => {
    const { score } = trained(await tiny(), 'gnm', { domain: 'onset' });
    expect(score('pi')).toBeCloseTo(support(0, pb, 0.7, 0.7), 6);
    expect(score('it')).toBeCloseTo(support(0, 0.7, 0.7, 1.4), 6);
  });

  test('explains itself with alignments and shares', async () => {
    const { analogs } = trained(await tiny(), 'gnm').explain('pæp');
    expect(analogs[0]).toMatchObject({
      spelling: 'pat',
      alignment: [
        ['p', 'p'],
        ['æ', 'æ'],
        ['p', 't'],
      ],
    });
    expect(analogs[0].distance).toBeCloseTo(pt, 12);
    expect(analogs[0].share).toBeCloseTo(support(pt) / support(pt, pt + pb, pt + 0.7, pt + 0.7), 9);
    expect(analogs.find(({ spelling }) => spelling === 'spat').alignment[0]).toEqual(['', 's']);
  });

  test('refuses weights that are negative or all zero', async () => {
    const lexicon = await tiny();
    expect(() => trained(lexicon, 'gnm', { b: -1 })).toThrow(/negative for words of frequency 6/);
    expect(() => trained(lexicon, 'gnm', { c: 0 })).toThrow(/zero for every word/);
  });

  test('agrees with the plain sum for any lexicon, length and parameters', () => {
    const parameters = fc.record({
      indel: fc.constantFrom(0.1, 0.7, 3),
      decay: fc.constantFrom(0.05, 5.75, 12, 900),
      a: fc.constantFrom(0, 0.5),
      c: fc.constantFrom(1, 1e-4),
    });
    const agrees = (lexicon, list, chosen) => {
      const all = [...list, lexicon.forms[1]];
      const scores = trained(lexicon, 'log_gnm', chosen).scorer.scoreAll(all, ignoreProgress);
      all.forEach(({ segments }, i) => expect(scores[i]).toBeCloseTo(plainLogGnm(lexicon, segments, chosen), 5));
    };
    fc.assert(fc.property(lexicons, wordLists(22), parameters, agrees), { numRuns: 120 });
  });

  test('agrees with the plain sum on English, at every length that has its own code', () => {
    const english = builtInEnglish();
    const { scorer } = trained(english, 'log_gnm');
    for (let length = 1; length <= 14; length++) {
      const form = english.forms.find(({ segments }) => segments.length === length);
      expect(scorer.score(form)).toBeCloseTo(plainLogGnm(english, form.segments, {}), 5);
    }
  });

  test('has a finite log where the sum is too small for a double', () => {
    const lexicon = toyLexicon(['pa', 'ta']);
    const word = { segments: Array(300).fill(0), stress: [] };
    expect(trained(lexicon, 'log_gnm').scorer.score(word)).toBeCloseTo(plainLogGnm(lexicon, word.segments, {}), 8);
    expect(trained(lexicon, 'gnm').scorer.score(word)).toBe(0);
  });

  test('gives the distance to every form', () => {
    const agrees = (lexicon, [word]) => {
      const substitution = (a, b) => 1 - similarity(lexicon.alphabet, a, b);
      distancesFrom(trainingSet(lexicon, 'word'), similarityCosts(lexicon.alphabet, 0.45), word).forEach((found, i) => {
        const expected = distance(word.segments, lexicon.forms[i].segments, 0.45, substitution);
        expect(found).toBeCloseTo(expected === 0 ? Infinity : expected, 10);
      });
    };
    fc.assert(fc.property(lexicons, wordLists(9), agrees), { numRuns: 20 });
  });
});

test.each(['gnm', 'pld20'])('%s gives the same bits alone, in any batch and beside real words', (id) => {
  const english = builtInEnglish();
  const { scorer } = trained(english, id);
  const list = [...fc.sample(words(english.alphabet.size, 18), 150), ...english.forms.slice(2000, 2050)];
  const alone = list.map((word) => scorer.score(word));
  expect([...scoreAll(scorer, list)]).toEqual(alone);
  expect([...scoreAll(scorer, list.toReversed())].reverse()).toEqual(alone);
});

describe('neighbors', () => {
  const lexicon = () => toyLexicon(['pat', 'paat', 'at', 'pit', 'spat', 'tap'], [1, 2, 3, 4, 5, 6]);

  test('counts each form once, by type or by token', () => {
    expect(trained(lexicon(), 'neighbors').score('p a t')).toBe(4);
    expect(trained(lexicon(), 'neighbors', { weighting: 'token' }).score('p a t')).toBeCloseTo(
      Math.log(4 * 5 * 6 * 7),
      12,
    );
  });

  test('lists them, the most frequent first', () => {
    const { analogs } = trained(lexicon(), 'neighbors').explain('p a t');
    expect(analogs.map(({ spelling }) => spelling)).toEqual(['spat', 'pit', 'at', 'paat']);
  });

  test('are the forms at an edit distance of 1', () => {
    const agrees = (lexicon, list) => {
      const expected = list.map(({ segments }) => editsTo(lexicon, segments).filter((edits) => edits === 1).length);
      expect(list.map(trained(lexicon, 'neighbors').scorer.score)).toEqual(expected);
    };
    fc.assert(fc.property(lexicons, wordLists(4), agrees), { numRuns: 50 });
  });
});

test('pld20 is the mean edit distance to the 20 nearest other forms', () => {
  const agrees = (lexicon, list) => {
    const { scorer } = trained(lexicon, 'pld20');
    for (const word of [...list, lexicon.forms[0]]) {
      const nearest = editsTo(lexicon, word.segments)
        .sort((a, b) => a - b)
        .slice(0, 20);
      expect(scorer.score(word)).toBe(nearest.reduce((sum, edits) => sum + edits) / nearest.length);
      expect(scorer.explain(word).analogs.map((analog) => analog.distance)).toEqual(nearest);
    }
  };
  fc.assert(fc.property(lexicons, wordLists(10), agrees), { numRuns: 25 });
});
