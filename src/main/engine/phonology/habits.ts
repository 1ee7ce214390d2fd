import { VOWEL_LETTERS } from './ipa/letters';
import { PRIMARY } from './ipa/normalize';
import type { Habits } from './types';

export const noHabits: Habits = { vowelMarks: '' };

function countOf(texts: readonly string[], pattern: RegExp): number {
  return texts.reduce((count, text) => count + (text.match(pattern)?.length ?? 0), 0);
}

/** An apostrophe marks ejectives if it mostly follows a voiceless obstruent. Undefined if there is none. */
function apostrophesAreEjectives(transcriptions: readonly string[]): boolean | undefined {
  const having = transcriptions.filter((text) => /['’]/.test(text));
  if (having.length === 0) return undefined;
  return countOf(having, /[ptʈckqfθsʃʂɕxχɬʧʦ][ʷʲ\p{M}]*['’]/gu) > 0.6 * countOf(having, /['’]/g);
}

/** Swedish and Norwegian dictionaries put ¹ or ² before the stressed syllable, where a tone would follow it. */
function accentMark(transcriptions: readonly string[]): string | undefined {
  const having = transcriptions.filter((text) => /[¹²³]/.test(text));
  if (2 * having.filter((text) => /^[ˈˌ]?[¹²³](?![¹²³⁴⁵])/.test(text)).length <= having.length) return undefined;
  return transcriptions.filter((text) => /[ˈ']/.test(text)).length > having.length / 10 ? PRIMARY : '';
}

const VOWEL_WITH_DIGIT = new RegExp(`[${VOWEL_LETTERS}][\\p{M}ː:]*[012]`, 'u');

/** As in "k a m1 i1 n o". In DISC and X-SAMPA the same digits are vowels, and so follow consonants. */
function digitsAreStress(transcriptions: readonly string[]): boolean {
  const having = transcriptions.filter((text) => /\d/.test(text));
  const fitting = having.filter((text) => !/[3-9]|\d\d/.test(text) && VOWEL_WITH_DIGIT.test(text.normalize('NFD')));
  return having.length > transcriptions.length / 2 && fitting.length > 0.9 * having.length;
}

/** How a lexicon in IPA uses the signs that have several uses. `declared` lists the user's own symbols, which win. */
export function signHabits(transcriptions: readonly string[], declared: readonly string[]): Omit<Habits, 'vowelMarks'> {
  const isFree = (signs: RegExp): boolean => !declared.some((symbol) => signs.test(symbol));
  return {
    hasEjectives: apostrophesAreEjectives(transcriptions),
    accentMark: isFree(/[¹²³]/) ? accentMark(transcriptions) : undefined,
    hasStressDigits: isFree(/\d/) && digitsAreStress(transcriptions),
  };
}

/**
 * Which of ʰ, ⁿ and ˀ belong to the vowel before them. Danish words often end in aˀ, so "aˀn" is aˀ + n and not a + ˀn.
 */
export function vowelMarksOf(words: readonly string[], declared: readonly string[]): string {
  const having = words.filter((word) => /[ʰⁿˀ]/.test(word));
  const belongsToVowels = (mark: string): boolean => {
    const afterVowel = `[${VOWEL_LETTERS}][\\p{M}ːˑ]*${mark}`;
    const atEnd = new RegExp(`${afterVowel}$`, 'gu');
    return countOf(declared, atEnd) > 0 || countOf(having, atEnd) > countOf(having, new RegExp(afterVowel, 'gu')) / 10;
  };
  return [...'ʰⁿˀ'].filter(belongsToVowels).join('');
}
