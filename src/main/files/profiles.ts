import { formatCount, formatPercent } from '../../shared/format';
import type { LanguageSection } from '../../shared/project/language';
import { citation } from '../../shared/references';
import { spellingKey } from '../engine/phonology/dictionary';
import type { Norms } from '../engine/phonology/norms';
import { noConventions, type Profile, profileAmong } from '../engine/phonology/profile';
import { englishProfile } from './english';
import { type Pack, packPart, packs } from './languages';

function profileOfPack(pack: Pack): Profile {
  const { code, name, variety, version, size, transcribed, conventions, agreement, references } = pack;
  return {
    code,
    name,
    variety,
    version,
    // On demand, since the first number that is formatted takes 20 ms.
    get description() {
      return (
        `Blafe’s lexicon of ${formatCount(size.words)} frequent words of ${variety} (${references.map(citation).join('; ')}), ` +
        `transcribed ${transcribed} (${formatPercent(agreement.differing, 1)} of the symbols differ from Wiktionary’s).`
      );
    },
    transcription: `The lexicon (version ${version}) has no names or foreign words, and its transcriptions were checked on ${agreement.words} frequent words. ${conventions}`,
    references,
    conventions: { ...noConventions, isSpelledByDefault: true },
    entries: () => packPart(code, 'lexicon'),
    dictionaries: [() => packPart(code, 'lexicon'), () => packPart(code, 'unlisted')],
    alignments: () => packPart(code, 'spelling'),
    norms: () => packPart(code, 'norms'),
  };
}

let all: Profile[] | undefined;

/** The built-in languages, English first. */
export function profiles(): readonly Profile[] {
  return (all ??= [englishProfile, ...packs().map(profileOfPack)]);
}

export const profileNamed = (text: string): Profile => profileAmong(profiles(), text);

/** What to tell the user if the built-in lexicon is no longer the one that the project was made with. */
export function versionChange({ lexicon, builtIn }: LanguageSection): string | undefined {
  const profile = lexicon ? undefined : profiles().find(({ code }) => code === builtIn.code);
  if (!profile || profile.version === builtIn.version) return undefined;
  return (
    `This project was made with version ${builtIn.version} of the ${profile.name} lexicon, and this Blafe has ` +
    `${profile.version}. Stored stimuli keep their scores until you rescore them; other scores may differ.`
  );
}

const NO_NORMS: Norms = { unusualLetters: [], weakVowels: [], familiarWords: [], knownWords: '\n' };

/** The user's own lists, beside those of the language that they borrow from. */
export function normsWith(
  { knownWords, tabooWords }: LanguageSection['profile'],
  lender?: Profile,
): Profile['norms'] | undefined {
  if (!knownWords && !tabooWords) return lender?.norms;
  let merged: Norms | undefined;
  return () => {
    if (merged) return merged;
    const norms = lender?.norms() ?? NO_NORMS;
    const known = new Set([...norms.knownWords.split('\n'), ...(knownWords?.words.map(spellingKey) ?? [])]);
    return (merged = { ...norms, knownWords: `${[...known].sort().join('\n')}\n`, addedTaboo: tabooWords?.words });
  };
}
