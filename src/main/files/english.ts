import { readFileSync } from 'node:fs';
import { InputError } from '../../shared/errors';
import type { Ending } from '../engine/phonology/inflection';
import type { Norms } from '../engine/phonology/norms';
import type { Profile } from '../engine/phonology/profile';
import type { Alignments } from '../engine/phonology/spelling/align';
import type { Entries } from '../engine/phonology/types';
import { brysbaertNew2009, cmuDictionary } from '../engine/references/data';
import { packagePath } from './package';

/** What scripts/build-lexicon.ts makes. Each part is a file of its own, read only when it is needed. */
export interface EnglishParts {
  lexicon: Entries;
  dictionary: Entries;
  /** Short words that the dictionary lacks, as their spellings would be read. */
  unlisted: Entries;
  spelling: Alignments;
  norms: Norms;
}

export function englishPath(part: keyof EnglishParts): string {
  return packagePath('resources/generated', `english-${part}.json`);
}

const parts: Partial<EnglishParts> = {};

function english<Part extends keyof EnglishParts>(part: Part): EnglishParts[Part] {
  try {
    return (parts[part] ??= JSON.parse(readFileSync(englishPath(part), 'utf8')) as EnglishParts[Part]);
  } catch {
    throw new InputError('The English lexicon has not been built. Run “npm run build”.');
  }
}

const groups = (...texts: string[]): string[][] => texts.map((text) => text.split(' '));

/** Before a vowel: hoped, hopped, panicked. */
const beforeVowel = (suffix: string): Ending['spellings'] => [
  [/$/, suffix],
  [/e$/, suffix],
  [/.$/, `$&$&${suffix}`],
  [/$/, `k${suffix}`],
];

const endings: Ending[] = [
  {
    variants: [
      { after: ['s', 'z', 'ʃ', 'ʒ', 'tʃ', 'dʒ'], sounds: groups('ɪ z', 'ə z') },
      { after: 'voiceless', sounds: [['s']] },
      { sounds: [['z']] },
    ],
    spellings: [
      [/$/, 's'],
      [/$/, 'es'],
      [/$/, "'s"],
      [/y$/, 'ies'],
      [/.$/, '$&$&es'],
    ],
  },
  {
    variants: [
      { after: ['t', 'd'], sounds: groups('ɪ d', 'ə d') },
      { after: 'voiceless', sounds: [['t']] },
      { sounds: [['d']] },
    ],
    spellings: [...beforeVowel('ed'), [/y$/, 'ied']],
  },
  { variants: [{ sounds: groups('ɪ ŋ') }], spellings: [...beforeVowel('ing'), [/ie$/, 'ying']] },
];

export const englishProfile: Profile = {
  code: 'en',
  name: 'English',
  variety: 'General American English',
  version: '',
  description:
    'words of the CMU Pronouncing Dictionary (Carnegie Mellon University, 2014) with SUBTLEX-US frequencies ' +
    '(Brysbaert & New, 2009), without abbreviations, fragments and most names.',
  references: [cmuDictionary, brysbaertNew2009],
  conventions: {
    notations: ['arpabet', 'klattese'],
    telltaleSounds: [...'θðæŋwɪʃʒ'],
    sameSounds: [
      ...groups('ɹ r ɻ', 'l ɫ', 'ʌ ə', 'ɝ ɚ ɜː ɝː ɜɹ ɜr ɜːɹ ɜːr ɹ̩ r̩', 'i iː', 'u uː', 'ɑ ɑː', 'ɔ ɔː'),
      ...groups('eɪ ej', 'oʊ əʊ ow', 'aɪ aj', 'aʊ aw', 'ɔɪ oɪ oj'),
    ],
    // A typed e is read as eɪ. The reverse would be wrong, since British dictionaries write e for ɛ.
    shorthands: Object.entries({ eɪ: 'e', oʊ: 'o', ɑ: 'a' }),
    // ɔ and ɔɪ can end a word, as only tense vowels do, and ɒ cannot. ɔ pairs with ɑ.
    featureValues: { ɔ: { tense: 1, low: 1 }, ɒ: { tense: -1 }, ɔɪ: { tense: 1 } },
    isSpelledByDefault: true,
    spellingSigns: {
      possible: /^[A-Za-z][a-z]*(?:['’-][a-z]+)*$|^[A-Z]+$/,
      // Digraphs, double letters and silent e.
      certain: /[cgpstwz]h|n[gk]|[aeo]w|([a-z])\1|[aeiou][^aeiou]e$|^(?:kn|wr)|['’-]/,
      // As in "bejk" and "blajm".
      impossible: /[aeo]j(?![aeiouy])/,
      vowel: /[aeiouy]/i,
      optionalAccents: /(?<=[aeiou])[\u0300\u0301\u0302\u0308]|(?<=n)\u0303/giu,
    },
    endings,
  },
  entries: () => english('lexicon'),
  dictionaries: [() => english('dictionary'), () => english('unlisted')],
  alignments: () => english('spelling'),
  norms: () => english('norms'),
};
