import { languageSection } from '../../../../shared/project/language';
import { shareOf, spacedSample } from '../../../engine/collections';
import { oncePer } from '../../../engine/memoize';
import { wordsSpelled } from '../../../engine/phonology/dictionary';
import { arpabet } from '../../../engine/phonology/notations/tables';
import type { Lexicon } from '../../../engine/phonology/types';
import { loadLexicon } from '../../lexicon';

const english = (): Lexicon => loadLexicon(languageSection.parse({}));
const ordinarySpellings = oncePer(({ allForms }: Lexicon) => new Set(allForms.flatMap(({ spellings }) => spellings)));

/** Whether a list holds English spellings. Words such as "pat" and "kit" are IPA too, so they prove nothing. */
export function isEnglishSpelling(words: readonly string[]): boolean {
  const sample = spacedSample(words.filter(Boolean), 300);
  // The whole dictionary has names and loans enough to pass half of a Spanish list.
  const isOrdinary = (word: string): boolean => ordinarySpellings(english()).has(word.toLowerCase());
  return (
    shareOf(sample, (word) => /^[a-z'-]+$/i.test(word)) > 0.9 &&
    shareOf(sample, (word) => /[cxy]|[stw]h|ee|oo|ea|ou|ing|[^aeiou]e[sd]?$/i.test(word)) > 0.3 &&
    shareOf(sample, (word) => wordsSpelled(english(), word).length > 0) > 0.55 &&
    shareOf(sample, isOrdinary) > 0.33
  );
}

/** Each word's first pronunciation in the English dictionary, in ARPABET; '' if it has none. */
export function englishTranscriptions(words: readonly string[]): string[] {
  const lexicon = english();
  const { alphabet } = lexicon;
  const symbols = new Map([...arpabet].toReversed().map(([symbol, ipa]) => [ipa, symbol])).set('ə', 'AH');
  return words.map((spelling) => {
    const [word] = wordsSpelled(lexicon, spelling);
    let nucleus = 0;
    const written = word?.segments.map((segment) => {
      const ipa = alphabet.ipaOf(segment);
      const level = alphabet.isNucleus(segment) ? word.stress[nucleus++] : '';
      return `${symbols.get(ipa)}${ipa === 'ə' ? 0 : level}`;
    });
    return written?.join(' ') ?? '';
  });
}
