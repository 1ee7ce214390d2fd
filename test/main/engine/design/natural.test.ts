import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCandidates } from '../../../../src/main/engine/design/items/reading';
import { wordMisspelledAs } from '../../../../src/main/engine/design/screening/lookalikes';
import { naturalness } from '../../../../src/main/engine/design/screening/natural';
import { oddnessIn } from '../../../../src/main/engine/design/screening/oddness';
import { bestSpelling } from '../../../../src/main/engine/design/spelling/spellings';
import { learnAffixes } from '../../../../src/main/engine/phonology/affixes';
import { isKnownWord } from '../../../../src/main/engine/phonology/norms';
import { draftSpellings } from '../../../../src/main/engine/phonology/spelling/by-parts';
import { loadLexicon } from '../../../../src/main/files/lexicon';
import { profileNamed } from '../../../../src/main/files/profiles';
import { descriptionSchema } from '../../../../src/shared/design/description';
import { languageSection } from '../../../../src/shared/project/language';
import { english, wordOf } from '../phonology/languages';

const flawOf = (ipa, description = {}) =>
  naturalness(english, descriptionSchema.parse(description))(readCandidates(english, [`/${ipa}/`])[0]).flaw;
const draftOf = (ipa) => draftSpellings(english, wordOf(english, ipa, 'ipa'))[0].text;

describe('natural words', () => {
  test.each(['ɡɹɛlv', 'ˈnɑɹvəl', 'ˈnʌŋɡəl', 'flɪdʒ'])('[%s] passes', (ipa) => {
    expect(flawOf(ipa)).toBeUndefined();
  });

  test.each([
    ['pɹɪŋk', 'realWords', 'prink'],
    ['ˈstɑɹtəm', 'lookalikes', 'start'],
    ['ˈdɪsmət', 'lookalikes', 'dis'],
    ['blɪmf', 'oddSpellings', 'lym'],
  ])('[%s] is left out under %s', (ipa, rule, word) => {
    expect(flawOf(ipa, rule === 'lookalikes' ? { screen: { oddSpellings: false } } : {})).toMatchObject({ rule, word });
  });

  test('a long word with one letter wrong is still that word', () => {
    const texts = ['hantom', 'mertebra', 'umbrekla', 'narvel'];
    expect(texts.map((text) => wordMisspelledAs(english, text, 2))).toEqual([
      'phantom',
      'vertebra',
      'umbrella',
      undefined,
    ]);
  });

  test('a word stands out if it joins sounds that stems keep apart, or has a rare part', () => {
    const standsOut = (ipa) => oddnessIn(english)(readCandidates(english, [`/${ipa}/`])[0]) >= 1;
    expect(['pɹɔɹm', 'plɪlm', 'spæsp', 'ɹɑɹv', 'ˈvækɪkt'].filter((ipa) => !standsOut(ipa))).toEqual([]);
    expect(['bleɪf', 'stɪn', 'ʃɪlk', 'stɑt', 'ˈnʌŋɡəl'].filter(standsOut)).toEqual([]);
  });

  test('a word that is only heard may be oddly spelled, and the user’s own words may be anything', () => {
    expect(flawOf('zwɪmf', { screen: { oddSpellings: false } })).toBeUndefined();
    expect(flawOf('ˈstɑɹtəm', { candidates: ['startum'] })).toBeUndefined();
  });

  test('parts are spelled as in Albright and Hayes’s items, and a cluster in one way', () => {
    expect(['bleɪf', 'spæk', 'flɪdʒ', 'dɹaɪs'].map(draftOf)).toEqual(['blafe', 'spack', 'flidge', 'drice']);
    const onsets = ['knɪndʒ', 'knaɪm', 'knoʊp', 'knæt'].map((ipa) => /^[^aeiou]+/.exec(draftOf(ipa))[0]);
    expect(new Set(onsets).size).toBe(1);
  });
});

test('affixes are learned from the words that they leave', () => {
  const stems = [...'ptkmn'].flatMap((a) => [...'lrsv'].flatMap((b) => [...'aeiou'].map((v) => `${a}${v}${b}${v}`)));
  const { prefixes, suffixes } = learnAffixes(new Set(stems.flatMap((stem) => [stem, `${stem}dag`, `go${stem}`])));
  expect([prefixes, suffixes]).toEqual([['go'], ['dag']]);
});

test('a sorted text is searched as a set would be', () => {
  const word = fc.stringMatching(/^[abc]{1,4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), word, (words, sought) => {
      expect(isKnownWord({ knownWords: `\n${words.toSorted().join('\n')}\n` }, sought)).toBe(words.includes(sought));
    }),
    { seed: 1 },
  );
});

test('a language that writes its stress gets the accent that a word needs', () => {
  const spanish = loadLexicon(languageSection.parse({ builtIn: { code: 'es', version: profileNamed('es').version } }));
  const description = descriptionSchema.parse({ factors: [{ name: 'stress', stress: { first: '10', last: '01' } }] });
  const words = readCandidates(spanish, ['/ˈpafel/', '/paˈfel/', '/ˈtido/', '/tiˈdo/']);
  expect(words.map((word) => bestSpelling(spanish, word, description).text)).toEqual([
    'páfel',
    'pafel',
    'tido',
    'tidó',
  ]);
});
