import type { Notation, PhoneticNotation } from '../../../../shared/notations';
import { spacedSample } from '../../collections';
import { oncePer } from '../../memoize';
import { spellingKey, wordsSpelled } from '../dictionary';
import { withoutOptionalAccents } from '../profile';
import { isUnknown, readAs } from '../read-word';
import type { Lexicon } from '../types';
import { soundKey } from '../word';
import { arpabet } from './tables';

/** `letters` could be IPA or a spelling, and `capitals` ARPABET or a spelling: the rest of the list decides. */
type Look = Notation | 'letters' | 'capitals';

/** Where IPA is the default, a list is in spelling if this share of its plain words cannot be IPA. */
const MIN_SPELLED_SHARE = 0.1;

/** Among transcriptions, fewer words than this that look spelled do so by chance, as “nuthu” does. */
const STRAY_SHARE = 0.02;

const SAMPLE_SIZE = 200;

/** With fewer words, a slip of the finger would pass for DISC or X-SAMPA. */
const MIN_CODED_WORDS = 3;

const lettersOf = oncePer(({ allForms }: Lexicon) => {
  const spellings = spacedSample(allForms, 20_000).flatMap((form) => form.spellings);
  return new Set(spellingKey(spellings.join('')));
});

/** The word's segments, if the text is all segments of the inventory in that notation. */
function nativeSound(lexicon: Lexicon, text: string, notation: PhoneticNotation): string | undefined {
  const word = readAs(lexicon, text, notation);
  if (isUnknown(word) || word.segments.some((segment) => segment >= lexicon.alphabet.size)) return undefined;
  return soundKey(word.segments);
}

const usesArpabet = ({ conventions }: Lexicon): boolean => conventions.notations.includes('arpabet');

function isWrittenInLetters(lexicon: Lexicon, text: string): boolean {
  const { conventions } = lexicon;
  if (conventions.spellingSigns)
    return conventions.spellingSigns.possible.test(withoutOptionalAccents(conventions, text));
  return (
    lexicon.hasSpellings &&
    /^\S[^\s\p{Lu}]*$|^\p{Lu}+$/u.test(text) &&
    [...spellingKey(text)].every((letter) => lettersOf(lexicon).has(letter))
  );
}

function lookOf(lexicon: Lexicon, text: string): Look {
  // A capital can be a symbol of the user's chart.
  const mayBeSymbols = !usesArpabet(lexicon) || lexicon.alphabet.known.has(text);
  if (mayBeSymbols && /[A-Z]/.test(text) && nativeSound(lexicon, text, 'ipa')) return 'ipa';
  if (/^[A-Z]+$/.test(text)) return 'capitals';
  if (/^[A-Z][A-Z\d .]*$/.test(text)) return 'arpabet';
  if (usesArpabet(lexicon) && /^[A-Za-z\d]+(?: [A-Za-z\d]+)+$/.test(text)) {
    const tokens = text.toUpperCase().split(' ');
    if (/[A-Z] /.test(text) || tokens.some((token) => token.length > 1 && arpabet.has(token))) return 'arpabet';
  }
  if (!isWrittenInLetters(lexicon, text)) return 'ipa';
  const signs = lexicon.conventions.spellingSigns;
  if (signs?.impossible.test(text)) return 'letters';
  if (signs?.certain.test(text)) return 'spelling';
  if (nativeSound(lexicon, text, 'ipa') !== undefined) return 'letters';
  return lexicon.isOnsetTable && text === text.toLowerCase() ? 'letters' : 'spelling';
}

/** The notations other than IPA and ARPABET that this lexicon's user is known to write in. */
function homeNotations({ notations }: Lexicon): PhoneticNotation[] {
  return notations.filter((notation) => notation !== 'ipa' && notation !== 'arpabet');
}

/** DISC, Klattese, X-SAMPA or own symbols, if the list as a whole is in one of them. */
function codedNotation(lexicon: Lexicon, texts: readonly string[], areSounds: boolean): PhoneticNotation | undefined {
  const sample = spacedSample(texts, SAMPLE_SIZE);
  const soundsIn = (notation: PhoneticNotation): (string | undefined)[] =>
    sample.map((text) => nativeSound(lexicon, text, notation));
  const fit = (notation: PhoneticNotation): number => soundsIn(notation).filter(Boolean).length;
  const ipaFit = fit('ipa');
  if (ipaFit === sample.length) return undefined;

  const spelled =
    lexicon.hasSpellings && !areSounds ? sample.filter((text) => isWrittenInLetters(lexicon, text)).length : 0;
  const home = homeNotations(lexicon).find(
    (notation) => fit(notation) > Math.max(sample.length / 2, ipaFit, spelled - 1),
  );
  if (home) return home;

  const unexplained = sample.filter((text) => {
    const look = lookOf(lexicon, text);
    return look === 'ipa' && isUnknown(readAs(lexicon, text, look));
  });
  if (sample.length < MIN_CODED_WORDS || unexplained.length < sample.length / 2) return undefined;
  const fitting = (['xsampa', 'klattese', 'disc'] as const).filter((notation) => fit(notation) === sample.length);
  const readings = new Set(fitting.map((notation) => soundsIn(notation).join('\uffff')));
  return readings.size === 1 ? fitting[0] : undefined;
}

/** Whether every part is a symbol of ARPABET in lower case, as in "ay" and "k y", which prove nothing alone. */
function fitsSmallArpabet(text: string): boolean {
  return /^[a-z][a-z\d ]*$/.test(text) && text.split(' ').every((token) => arpabet.has(token.toUpperCase()));
}

export interface Recognition {
  notations: Notation[];
  /** Another notation that the word fits, and that nothing in the list rules out. */
  rivals: (Notation | undefined)[];
  /** The list shows both IPA and spelling, so only the user can tell which a word with a rival is. */
  isMixed: boolean;
}

/**
 * Whether words of plain letters, such as “flip”, are IPA or spellings, judged by the list's other words: “blɪk” points
 * to IPA, and “thwack” to spelling.
 */
function plainLettersIn(lexicon: Lexicon, words: { text: string; look?: Look }[]): 'ipa' | 'spelling' | 'either' {
  const having = (wanted: Look): string[] => words.filter(({ look }) => look === wanted).map(({ text }) => text);
  const [plain, spelled] = [having('letters'), having('spelling').length];
  // A slip such as “bl1ck” shows nothing.
  const transcribed = having('ipa').filter((text) => /[^ -~]/.test(text) || nativeSound(lexicon, text, 'ipa')).length;
  if (!lexicon.conventions.isSpelledByDefault) {
    if (spelled <= Math.max(transcribed, MIN_SPELLED_SHARE * plain.length)) return 'ipa';
    return transcribed > 0 ? 'either' : 'spelling';
  }
  if (transcribed === 0) return 'spelling';
  // Real words, such as “skin”, show spelling too where they are as many as the words that show IPA.
  const areWords = (): boolean => plain.filter((text) => wordsSpelled(lexicon, text).length > 0).length >= transcribed;
  const isDoubtful =
    spelled >= STRAY_SHARE * transcribed || transcribed === 1 || (plain.length >= transcribed && areWords());
  return isDoubtful ? 'either' : 'ipa';
}

/**
 * The notation of each word in a list that no heading or choice has settled. A word's own look decides where it can, so
 * a list may mix IPA, ARPABET and spellings. A word that fits two, such as “flip”, follows the rest of its list.
 */
export function recognize(
  lexicon: Lexicon,
  texts: readonly string[],
  isBracketed: readonly boolean[],
  areSounds: boolean,
): Recognition {
  const coded = codedNotation(lexicon, texts.filter(Boolean), areSounds);
  if (coded) {
    const isIpa = (text: string): boolean => isUnknown(readAs(lexicon, text, coded)) && /[^ -~]/.test(text);
    return { notations: texts.map((text) => (isIpa(text) ? 'ipa' : coded)), rivals: [], isMixed: false };
  }
  const { spellingSigns, isSpelledByDefault } = lexicon.conventions;
  const looks = texts.map((text, index) => {
    const look = text ? lookOf(lexicon, text) : undefined;
    const isSound =
      areSounds || isBracketed[index] || (look === 'letters' && spellingSigns?.vowel.test(text) === false);
    return isSound && (look === 'letters' || look === 'spelling') ? undefined : look;
  });
  const hasSmallArpabet = texts.some((text, index) => looks[index] === 'arpabet' && /^[a-z]/.test(text));
  const isSmallArpabet = (text: string, index: number): boolean =>
    !text || looks[index] === 'arpabet' || fitsSmallArpabet(text);
  if (hasSmallArpabet && texts.every(isSmallArpabet))
    return { notations: texts.map(() => 'arpabet'), rivals: [], isMixed: false };

  const capitals = spacedSample(
    texts.filter((_, index) => looks[index] === 'capitals'),
    SAMPLE_SIZE,
  );
  const readable = capitals.filter((text) => !isUnknown(readAs(lexicon, text, 'arpabet'))).length;
  const canSpell = lexicon.hasSpellings && !lexicon.isOnsetTable && !areSounds;
  const isArpabet = looks.includes('arpabet') || (readable >= capitals.length / 2 && usesArpabet(lexicon)) || !canSpell;
  // Slashes show only that their own word is IPA: in a list of /blɪk/ and wug, wug is still a spelling.
  const bare = texts.map((text, index) => ({ text, look: isBracketed[index] ? undefined : looks[index] }));
  const plain = canSpell ? plainLettersIn(lexicon, bare) : 'ipa';

  const notations = looks.map((look, index): Notation => {
    if (look === 'capitals') return isArpabet ? 'arpabet' : 'spelling';
    if (look === 'letters') return plain === 'ipa' ? 'ipa' : 'spelling';
    if (look !== 'spelling' || plain !== 'ipa') return look ?? 'ipa';
    // Where IPA is the default, a letter that is no sound of the language is more likely a foreign sound in a list of IPA.
    const text = texts[index];
    const isIpa = isSpelledByDefault ? nativeSound(lexicon, text, 'ipa') : !isUnknown(readAs(lexicon, text, 'ipa'));
    return isIpa ? 'ipa' : 'spelling';
  });
  const isInDoubt = canSpell && !isSpelledByDefault && (!looks.includes('ipa') || looks.includes('spelling'));
  const [home] = homeNotations(lexicon);
  const rivals = texts.map((text, index): Notation | undefined => {
    if (plain === 'either') return looks[index] === 'letters' ? 'ipa' : undefined;
    if (notations[index] !== 'ipa') return undefined;
    const atHome = home && nativeSound(lexicon, text, home);
    if (atHome && atHome !== nativeSound(lexicon, text, 'ipa')) return home;
    return (isInDoubt && looks[index] === 'letters') || looks[index] === 'spelling' ? 'spelling' : undefined;
  });
  return { notations, rivals, isMixed: plain === 'either' };
}
