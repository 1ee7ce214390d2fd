import { diacritics, NONSYLLABIC, otherTones, prefixes, TIE, tones } from './diacritics';
import { VOWEL_LETTERS } from './letters';

export const PRIMARY = 'ˈ';
export const SECONDARY = 'ˌ';

/** Other ways of typing a symbol: ligatures, look-alikes from Greek and Cyrillic, and marks set above for below. */
const variants = new Map([
  ...Object.entries({ ʧ: 'tʃ', ʤ: 'dʒ', ʦ: 'ts', ʣ: 'dz', ʨ: 'tɕ', ʥ: 'dʑ', ꭧ: 'ʈʂ', ꭦ: 'ɖʐ' }).map(
    ([ligature, [stop, fricative]]): [string, string] => [ligature, stop + TIE + fricative],
  ),
  ...Object.entries({ g: 'ɡ', ε: 'ɛ', ә: 'ə', ǝ: 'ə', α: 'ɑ', γ: 'ɣ', φ: 'ɸ', ɩ: 'ɪ', ɷ: 'ʊ', ˁ: 'ˤ', ':': 'ː' }),
  ...Object.entries({ '꞉': 'ː', 'c\u0327': 'ç', 'ə˞': 'ɚ', 'ɜ˞': 'ɝ', 'l\u0334': 'ɫ' }),
  ...Object.entries({ '\u035c': TIE, '\u030a': '\u0325', '\u030d': '\u0329', '\u0311': NONSYLLABIC }),
  ...Object.entries({ '˔': '\u031d', '˕': '\u031e', '˖': '\u031f', '˗': '\u0320', '\u0331': '\u0320', ʸ: 'ʲ', ᵍ: 'ᶢ' }),
  ...Object.entries({ '꜒': '˥', '꜓': '˦', '꜔': '˧', '꜕': '˨', '꜖': '˩', '↓': 'ꜜ', '↑': 'ꜛ', ꜝ: 'ꜜ', ꜞ: 'ꜜ' }),
  ...Object.entries({
    ʇ: 'ǀ',
    ʗ: 'ǃ',
    ʖ: 'ǁ',
    '𝼊': '‼',
    ɼ: 'r\u031d',
    ʆ: 'ʃʲ',
    ʓ: 'ʒʲ',
    ƛ: `t${TIE}ɬ`,
    ɂ: 'ʔ',
    ʚ: 'ɞ',
  }),
  ...Object.entries({ ᴀ: 'a\u0308', ᴇ: 'e\u031e', ᴜ: 'ʊ', ꭥ: 'o\u031e', ꞵ: 'β', ꭓ: 'χ', '⁀': TIE, '\u200d': TIE }),
  // A placeholder under a mark, and the brackets of an optional one.
  ...Object.entries({ '◌': '', '⁽': '', '⁾': '' }),
]);
const VARIANT = new RegExp([...variants.keys()].join('|'), 'gu');

const markOrder = [...diacritics.keys()].join('');
const TONES = [...tones.keys(), ...otherTones.keys()].join('');
const TONE_LETTERS = TONES.replace(/\p{M}/gu, '');
const PREFIXES = [...prefixes.keys()].join('');
const MARK = `(?:(?!${TIE})[\\p{M}${markOrder}${TONES}])`;
const VOWEL = `[${VOWEL_LETTERS}]`;
const CONSONANT = `(?!${VOWEL}|\\p{Lm})[\\p{L}‼]`;

const MARK_RUN = new RegExp(`${MARK}{2,}`, 'gu');
const NUCLEUS = `(?:${VOWEL}(?!\\p{M}*${NONSYLLABIC})|${CONSONANT}(?=\\p{M}*\u0329))`;
/** A nucleus, the rest of its syllable, and a tone, which can be glottalized, as ˦ˀ˥ is. */
const LATE_TONE = new RegExp(
  `(${NUCLEUS}(?:(?![${TONE_LETTERS}${PREFIXES}])${MARK})*)((?:(?!${NUCLEUS})[^${TONE_LETTERS}.])*)([${TONE_LETTERS}][${TONE_LETTERS}ˀː\\p{M}]*)`,
  'gu',
);
/** In ²¹⁴⁻³⁵ the second tone is the one that is said. */
const UNDERLYING_TONE = new RegExp(`[${TONE_LETTERS}]+⁻`, 'gu');
const SPACE_IN_TONE = new RegExp(`(?<=[${TONE_LETTERS}⁻]ˀ?) +(?=[${TONE_LETTERS}⁻]|ˀ(?!\\p{Ll}))`, 'gu');
/** The brackets of an optional sound, as in fɑːðə(ɹ). */
const OPTIONAL = /(?<! )\(([^ ()]{1,3})\)/g;
const HAS_TONE_LETTER = new RegExp(`[${TONE_LETTERS}]`, 'u');
const EJECTIVE = new RegExp(`(?<=${CONSONANT}${MARK}*)['’]`, 'gu');

/**
 * These marks belong to the consonant after them: aᵐba is a + ᵐb + a. So do ⁿ and ʰ, unless they follow a consonant, as
 * in tʰr.
 */
const ALWAYS_PREFIXES = 'ᵐᶮᶯᵑᶰᶢ';
const PREFIX = `(?:(?:[${ALWAYS_PREFIXES}]|(?<!${CONSONANT}${MARK}*)[${PREFIXES}])(?=${CONSONANT}))`;
const LEADING_MARK = `^(?=\\p{Lm})(?![ːˑ])[${markOrder}](?=(?!\\p{Lm})\\p{L})`;
const LETTER = `(?:${PREFIX}|${LEADING_MARK})?[^](?:(?!${PREFIX})${MARK})*`;
const LETTERS = new RegExp(LETTER, 'gu');
const UNITS = new RegExp(`${LETTER}(?:${TIE}${LETTER})*`, 'gu');
const NEEDS_GROUPING = new RegExp(`[\\p{M}\\p{Cs}\\u{10000}-\\u{10ffff}${markOrder}${TONES}]`, 'u');

/**
 * Combining marks come before spacing ones, and those that may lean on the next letter come last. Tones keep their
 * order, which is their contour.
 */
function rank(mark: string, isOnVowel: boolean): number {
  if (prefixes.has(mark) && mark !== 'ˀ' && (mark !== 'ʰ' || isOnVowel)) return markOrder.length;
  const place = markOrder.indexOf(mark);
  if (place >= 0) return place;
  return /\p{M}/u.test(mark) ? markOrder.indexOf('˞') - 0.5 : markOrder.length - 0.5;
}

function sortMarks(run: string, start: number, ipa: string): string {
  const isOnVowel = VOWEL_LETTERS.includes(ipa[start - 1]);
  return [...run].sort((a, b) => rank(a, isOnVowel) - rank(b, isOnVowel)).join('');
}

/**
 * Gives every way of typing a sound one form. A keyboard apostrophe marks an ejective in a language that has them,
 * and stress otherwise. Tone letters move from the end of their syllable to its vowel.
 */
export function normalizeIpa(text: string, hasEjectives = true): string {
  let ipa = text.normalize('NFD').replace(VARIANT, (variant) => variants.get(variant) ?? variant);
  if (/['’]/.test(ipa)) ipa = (hasEjectives ? ipa.replace(EJECTIVE, 'ʼ') : ipa).replace(/['’]/g, PRIMARY);
  if (ipa.includes('(')) ipa = ipa.replace(OPTIONAL, '$1');
  if (!NEEDS_GROUPING.test(ipa)) return ipa;
  if (HAS_TONE_LETTER.test(ipa)) {
    ipa = ipa
      .replace(SPACE_IN_TONE, '')
      .replace(UNDERLYING_TONE, '')
      .replace(LATE_TONE, '$1$3$2')
      .replace(/^[ꜜꜛ] ?(?=.)/, '')
      .trimEnd();
  }
  return ipa.replace(MARK_RUN, sortMarks);
}

const STRAY_MARKS = new RegExp(` +((?!${PREFIX})(?:${MARK}|${TIE})\\S*)`, 'gu');
const MARK_BEFORE_CONSONANT = new RegExp(
  `((?<=${VOWEL}${MARK}*)[${PREFIXES}]|(?<=\\S)[${ALWAYS_PREFIXES}])( ?)(?=${CONSONANT})`,
  'gu',
);
const MAY_STRAY = new RegExp(` [\\p{M}${markOrder}${TONES}]|[${PREFIXES}]|${TIE} `, 'u');

/**
 * Puts marks with their letters, wherever a program has put spaces: "t ː͡s" is tː͡s, and "aᵐ b" is a and ᵐb. A mark that
 * is a segment of the user's chart stays apart, and `vowelMarks` stay with their vowel.
 */
export function joinStrayMarks(ipa: string, isSegment: (name: string) => boolean, vowelMarks: string): string {
  if (!MAY_STRAY.test(ipa)) return ipa;
  const joined = ipa
    .replaceAll(`${TIE} `, TIE)
    .replace(STRAY_MARKS, (whole, token: string) => (isSegment(segmentName(token)) ? whole : token));
  return (joined === ipa ? ipa : normalizeIpa(joined)).replace(
    MARK_BEFORE_CONSONANT,
    (whole, mark: string, space: string, place: number, text: string) => {
      if (vowelMarks.includes(mark)) return mark + (space || '.');
      const next = text.slice(place + whole.length).split(' ')[0];
      return space && isSegment(segmentName(mark + next)) ? space + mark : whole;
    },
  );
}

/** Cuts normalized IPA into letters with their marks. Tied letters stay together. */
export function unitsOf(ipa: string): string[] {
  return NEEDS_GROUPING.test(ipa) ? (ipa.match(UNITS) ?? []) : ipa.split('');
}

/** The letters of one segment, each with its marks. */
export function lettersIn(segment: string): string[] {
  return segment.match(LETTERS) ?? [];
}

const OFFGLIDE = new RegExp(`(?<=${VOWEL}${MARK}*${VOWEL})${NONSYLLABIC}`, 'gu');

const INNER_TONE = new RegExp(`([${TONE_LETTERS}]+)(\\p{Ll}.*)`, 'u');
const TONE = new RegExp(`[${TONES}]`, 'gu');

/** Whether these letters end a diphthong with the mark of a glide, as aɪ̯ does. */
export function isOffglide(ipa: string): boolean {
  return ipa.search(OFFGLIDE) >= 0;
}

/** A segment's name: t͡ʃ is tʃ, aɪ̯ is aɪ, and a˥ɪ is aɪ˥. */
export function segmentName(ipa: string): string {
  return ipa.length < 3 ? ipa : ipa.replaceAll(TIE, '').replace(OFFGLIDE, '').replace(INNER_TONE, '$2$1');
}

export function withoutTones(ipa: string): string {
  return ipa.replace(TONE, '');
}
