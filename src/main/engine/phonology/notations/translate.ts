import type { ListNotation, PhoneticNotation } from '../../../../shared/notations';
import { oncePer } from '../../memoize';
import { ipaValues } from '../ipa/chart';
import { TIE } from '../ipa/diacritics';
import { VOWEL_LETTERS } from '../ipa/letters';
import { lettersIn, normalizeIpa, PRIMARY, SECONDARY, segmentName, withoutTones } from '../ipa/normalize';
import type { Habits } from '../types';
import { punctuationReader, symbolPattern } from './punctuation';
import { arpabet, disc, klattese, type SymbolTable, xsampa } from './tables';

/** A symbol that could not be read, and its place among the word's symbols, from 1. */
export interface Unknown {
  symbol: string;
  position: number;
}

export interface Conventions extends Pick<Habits, 'accentMark' | 'hasStressDigits'> {
  ownSymbols: SymbolTable;
  hasEjectives: boolean;
}

/** Longer than any word, and short enough that no algorithm need fear it. */
export const MAX_WORD_LENGTH = 400;

const tables = { arpabet, disc, klattese, xsampa };

export function symbolTableOf(notation: Exclude<PhoneticNotation, 'ipa'>, ownSymbols: SymbolTable): SymbolTable {
  return notation === 'own' ? ownSymbols : tables[notation];
}

const longestSymbol = oncePer((table: SymbolTable) => Math.max(0, ...[...table.keys()].map(({ length }) => length)));

/** Cuts by longest match, stepping back where that leads nowhere: "DHH" is D and HH. Returns where it is stuck. */
function cutToken(token: string, table: SymbolTable, found: string[]): number | undefined {
  const deadEnds = new Set<number>();
  let furthest = { place: 0, symbols: [] as string[] };
  const cutFrom = (place: number, symbols: string[]): boolean => {
    if (place > furthest.place) furthest = { place, symbols };
    if (place === token.length) return true;
    if (deadEnds.has(place)) return false;
    for (let end = Math.min(token.length, place + longestSymbol(table)); end > place; end--) {
      const ipa = table.get(token.slice(place, end));
      if (ipa !== undefined && cutFrom(end, [...symbols, ipa])) return true;
    }
    deadEnds.add(place);
    return false;
  };
  const isCut = cutFrom(0, []);
  found.push(...furthest.symbols);
  return isCut ? undefined : furthest.place;
}

/** Drops the slashes or brackets round a transcription and evens out its spaces. */
export function tidy(text: string): string {
  if (/^[^\s/[\u200b-\u2060](?: ?[^\s\u200b-\u2060])*$/.test(text)) return text;
  const spaced = text.replace(/[\u200b\u200c\u200e\u200f\u2060]/g, '').replace(/\s+/g, ' ');
  return spaced
    .trim()
    .replace(/^\/(.+)\/$|^\[(.+)\]$/, '$1$2')
    .trim();
}

/** Ties the letters of one segment, so that they stay one when they are cut. */
function tied(ipa: string): string {
  return ipaValues(segmentName(ipa)) ? lettersIn(segmentName(ipa)).join(TIE) : ipa;
}

const ownReader = oncePer((table: SymbolTable) => {
  const pattern = symbolPattern(table);
  const isTone = (ipa: string): boolean => withoutTones(ipa) === '';
  const parted = new Map([...table].map(([symbol, ipa]) => [symbol, ipa && isTone(ipa) ? ipa : `.${tied(ipa)}.`]));
  return (text: string): string => text.normalize('NFC').replace(pattern, (symbol) => parted.get(symbol) ?? '');
});

/** Users list the symbols that differ from IPA, so whatever their table lacks is IPA. */
function translateOwn(text: string, { ownSymbols, hasEjectives }: Conventions): string {
  const ipa = ownReader(ownSymbols)(text).replace(/\.(?=[\p{M}ːˑʰʷʲˠˤʼ'’:])/gu, '');
  return normalizeIpa(ipa, hasEjectives);
}

/** A run of sounds with the same digit, as in "m1 i1", is one syllable. */
const NUMBERED_TOKENS = /(?<=^| )[^\s\d]+([012])(?: [^\s\d]+\1)*(?= |$)/g;
const NUMBERED_VOWELS = new RegExp(`(?:[${VOWEL_LETTERS}][\\p{M}ː:]*){1,2}([012])|[012]`, 'gu');

/** Writes the accents and stress digits of a lexicon that has them as stress marks. */
function withStressMarks(text: string, { accentMark, hasStressDigits }: Conventions): string {
  if (accentMark !== undefined) return text.replace(/[¹²³]/g, /[ˈ']/.test(text) ? '' : accentMark);
  if (!hasStressDigits) return text;
  return text.replace(
    text.includes(' ') ? NUMBERED_TOKENS : NUMBERED_VOWELS,
    (run, level = '0') => ['', PRIMARY, SECONDARY][Number(level)] + run.replace(/\d/g, ''),
  );
}

/** Rewrites tidy text as normalized IPA. Where each symbol is a segment, the segments come out spaced. */
export function translate(text: string, notation: PhoneticNotation, conventions: Conventions): string | Unknown {
  if (notation === 'ipa') {
    const named = punctuationReader(conventions.ownSymbols)(text);
    return normalizeIpa(withStressMarks(named, conventions), conventions.hasEjectives);
  }
  if (notation === 'own') return translateOwn(text, conventions);
  const table = symbolTableOf(notation, conventions.ownSymbols);
  const tokens = (notation === 'arpabet' ? text.toUpperCase() : text).split(' ');
  const found: string[] = [];
  for (const token of tokens) {
    const whole = table.get(token);
    const position = found.length + 1;
    const stuck = whole === undefined ? cutToken(token, table, found) : undefined;
    if (stuck !== undefined) {
      const isOneSymbol = tokens.length > 1 && token.length <= longestSymbol(table);
      if (isOneSymbol) return { symbol: token, position };
      return { symbol: String.fromCodePoint(token.codePointAt(stuck)!), position: found.length + 1 };
    }
    if (whole !== undefined) found.push(whole);
    if (notation === 'xsampa') found.push(' ');
  }
  if (notation === 'xsampa') return normalizeIpa(found.join('').trimEnd());
  // A space tells the cutter that the word is already in segments. The last one keeps a lone "tʃ" whole too.
  return `${found.join(' ')} `;
}

/** How a notation writes a segment; the IPA itself if it has no one symbol for it. */
export function symbolIn(notation: PhoneticNotation, ipa: string, ownSymbols: SymbolTable): string {
  const symbols = notation === 'ipa' ? [] : [...symbolTableOf(notation, ownSymbols)];
  return symbols.find(([, sound]) => sound.normalize('NFC') === ipa)?.[0] ?? ipa;
}

/** For a lexicon, where a symbol that the notation lacks stands for itself, so that the user can define it. */
export function translateKeepingUnknown(text: string, notation: PhoneticNotation, conventions: Conventions): string {
  const ipa = translate(text, notation, conventions);
  if (typeof ipa === 'string') return ipa;
  const isSpaced = text.includes(' ');
  const parts = isSpaced ? text.split(' ') : text.split(ipa.symbol);
  if (parts.length === 1) return normalizeIpa(text);
  const translated = parts.map((part) => {
    const result = translate(part, notation, conventions);
    return typeof result === 'string' ? result : lettersIn(normalizeIpa(part)).join(isSpaced ? TIE : '');
  });
  return translated.join(isSpaced ? ' ' : ` ${normalizeIpa(ipa.symbol)} `);
}

/**
 * A word in DISC, Klattese or X-SAMPA as IPA, so that it is read rightly even without the heading or flag that named
 * its notation.
 */
export function asIpa(text: string, notation?: ListNotation): string {
  if (notation !== 'disc' && notation !== 'klattese' && notation !== 'xsampa') return text;
  const ipa = translate(tidy(text), notation, { ownSymbols: new Map(), hasEjectives: false });
  return typeof ipa === 'string' ? ipa : text;
}
