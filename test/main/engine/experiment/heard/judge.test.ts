import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { differences } from '../../../../../src/main/engine/experiment/heard/differences';
import { judgeTyped } from '../../../../../src/main/engine/experiment/heard/judge';
import { readWords } from '../../../../../src/main/engine/phonology/transcription';
import { loadLexicon } from '../../../../../src/main/files/lexicon';
import { emptyProject } from '../../../../../src/shared/project';
import { typedKey } from '../../../../../src/shared/project/heard';

const english = loadLexicon(emptyProject().language);
const judge = (ipa, typed) => judgeTyped(english, readWords(english, [ipa], { notation: 'ipa' })[0], typedKey(typed));

describe('a typed response', () => {
  test.each([
    ['paɪm', ['pime', 'pyme', ' PIME ', 'pi me', 'pime.', 'paɪm', '/paɪm/', 'p aɪ m', 'ˈpaɪm']],
    ['dlɪsbɛp', ['dlisbep', 'dlissbepp', "d'lisbep"]],
    ['knaʊt', ['knout', 'knowt', 'cnout']],
    ['bnik', ['bneek', 'bneak', '[bnik]']],
    ['fɹoʊk', ['froke', 'froak', 'phroke']],
    ['ɡɪpsʌs', ['gipsus', 'gippsuss']],
    ['ɡɪtpɛs', ['gitpes', 'gitpess']],
    ['stɑm', ['stom', 'stahm', 'stomb']],
    ['snɝk', ['snurk', 'snerk', 'snirk']],
    ['zɪks', ['zix', 'zicks']],
    ['bjuv', ['byoov', 'bewv', 'buve']],
    ['ɡwaɪ', ['gwy', 'gwye', 'gwie']],
    ['pjus', ['pyuce', 'pyoose', 'pewce']],
    ['hjɔŋ', ['hyong', 'hyawng']],
    ['zɛltʃ', ['zelch', 'zeltch']],
    ['plɪndʒ', ['plinge', 'plindge']],
  ])('spells [%s]', (ipa, texts) => {
    expect(texts.filter((typed) => judge(ipa, typed).verdict !== 'right')).toEqual([]);
  });

  test.each([
    ['dlɪsbɛp', 'delisbep', 'addedVowel', /^. added$/],
    ['dlɪsbɛp', 'dəlɪsbɛp', 'addedVowel', /^ə added$/],
    ['dlɪsbɛp', 'glisbap', 'changedConsonant', /^d → ɡ, ɛ → æ$/],
    ['dɹæk', 'derack', 'addedVowel', /added/],
    ['ndeɪp', 'dape', 'lost', /^n lost$/],
    ['paɪm', 'pim', 'changedVowel', /^aɪ → ɪ$/],
    ['pɪm', 'pime', 'changedVowel', /^ɪ → aɪ$/],
    ['bnik', 'bnick', 'changedVowel', /^i → ɪ$/],
    ['knaʊt', 'knoat', 'changedVowel', /^aʊ → oʊ$/],
    ['tlɛm', 'thlem', 'changedConsonant', /^t → θ$/],
    ['næŋdʌp', 'nagdup', 'changedConsonant', /^ŋ → ɡ$/],
    ['bɛm', 'blem', 'addedConsonant', /^l added$/],
    ['bjuv', 'boov', 'lost', /^j lost$/],
    ['flʌɡ', 'idk', 'other', /f lost/],
    ['bɛm', '??', 'other', /nothing typed/],
    ['bɛm', '42', 'other', /unreadable/],
    ['xɛm', 'khem', 'unjudged', /foreign/],
  ])('[%s] typed as %s is %s', (ipa, typed, verdict, found) => {
    expect(judge(ipa, typed)).toMatchObject({ verdict, differences: expect.stringMatching(found) });
  });

  test('with a y that the item lacks is misheard, whether the y is a glide or a vowel', () => {
    expect(judge('buv', 'byoov').differences).toMatch(/^(j|i|aɪ) added$/);
  });

  test('is not called wrong for a spelling that the lexicon cannot read', () => {
    const [word] = readWords(english, ['fɹoʊk'], { notation: 'ipa' });
    const verdictOn = (typed) => judgeTyped({ ...english, hasSpellings: false }, word, typed).verdict;
    expect(['froke', 'frök', 'fɹoʊk', 'fəɹoʊk'].map(verdictOn)).toEqual([
      'unjudged',
      'unjudged',
      'right',
      'addedVowel',
    ]);
  });

  test('gets a verdict whatever it is', () => {
    const texts = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[a-y '-]{0,30}$/));
    const isNotRight = (typed) => ['zɡ', 'ʒ'].every((start) => judge(`${start}ɔɪθvz`, typed).verdict !== 'right');
    fc.assert(fc.property(texts, isNotRight), { seed: 1, numRuns: 100 });
  });
});

test('the differences account for every segment', () => {
  const word = fc.array(fc.nat(english.alphabet.size - 1), { maxLength: 7 });
  const holds = (played, heard) => {
    const found = differences(english.alphabet, played, heard);
    const side = (name) => found.flatMap((one) => one[name] ?? []);
    expect([...played, ...side('heard')].sort()).toEqual([...heard, ...side('played')].sort());
    expect(differences(english.alphabet, played, played)).toEqual([]);
  };
  fc.assert(fc.property(word, word, holds), { seed: 1 });
});
