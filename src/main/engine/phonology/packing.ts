import { PRIMARY, SECONDARY } from './ipa/normalize';
import type { Alphabet, Entries, Segment, Word } from './types';

/** Symbols are numbered from the character "#", so that a small alphabet packs into ASCII. */
export const FIRST_CODE = 35;

/** Packs words as one character per symbol, and lists the symbols as it meets them. */
export function packer(): { symbols: string[]; pack: (names: readonly string[]) => string } {
  const symbols: string[] = [];
  const codes = new Map<string, number>();
  const codeOf = (name: string): number => {
    let code = codes.get(name);
    if (code === undefined) codes.set(name, (code = FIRST_CODE + symbols.push(name) - 1));
    return code;
  };
  return { symbols, pack: (names) => String.fromCharCode(...names.map(codeOf)) };
}

/** The same words, with their symbols numbered in sorted order and not as they were met. */
export function withSortedSymbols(entries: Entries): Entries {
  const symbols = entries.symbols.toSorted();
  const codes = entries.symbols.map((symbol) => FIRST_CODE + symbols.indexOf(symbol));
  const sounds = entries.sounds.map((sound) => {
    const recoded = new Array<number>(sound.length);
    for (let place = 0; place < sound.length; place++) recoded[place] = codes[sound.charCodeAt(place) - FIRST_CODE];
    return String.fromCharCode(...recoded);
  });
  return { ...entries, symbols, sounds };
}

/** The character that stands for a symbol in `Entries.sounds`. */
export function packedSymbol({ symbols }: Entries, symbol: string): string {
  return String.fromCharCode(FIRST_CODE + symbols.indexOf(symbol));
}

export function symbolsOfEntry({ symbols, sounds }: Entries, entry: number): string[] {
  const sound = sounds[entry];
  const names = new Array<string>(sound.length);
  for (let place = 0; place < sound.length; place++) names[place] = symbols[sound.charCodeAt(place) - FIRST_CODE];
  return names;
}

/** A segment's number, or −1 for ˈ and −2 for ˌ. */
export type Token = number;

export function tokenOf(alphabet: Alphabet, name: string): Token | undefined {
  return name === PRIMARY ? -1 : name === SECONDARY ? -2 : alphabet.segmentOf(name);
}

/**
 * Words with the same stress share one array, which halves the arrays of a lexicon. The key of [0, 1] is 101 in base 3.
 */
const stressPatterns = new Array<readonly number[] | undefined>(3 ** 8);

const NO_STRESS: readonly number[] = [];

/** Every word of a lexicon passes through here, so it is built in arrays that last and copied out at its size. */
const scratch = { segments: [] as Segment[], stress: [] as number[] };

/** A mark falls on the next nucleus, and a monosyllable is always stressed. */
export function wordOf(alphabet: Alphabet, tokens: readonly Token[], hasStress: boolean): Word {
  const { segments, stress } = scratch;
  let length = 0;
  let nuclei = 0;
  let pending = 0;
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place];
    if (token < 0) pending = -token;
    else segments[length++] = token;
    if (token < 0 || !alphabet.isNucleus(token)) continue;
    stress[nuclei++] = pending;
    pending = 0;
  }
  if (nuclei === 1) stress[0] = 1;
  return { segments: segments.slice(0, length), stress: hasStress ? sharedPattern(stress, nuclei) : NO_STRESS };
}

function sharedPattern(stress: readonly number[], nuclei: number): readonly number[] {
  let key = 1;
  for (let i = 0; i < nuclei; i++) key = 3 * key + stress[i];
  return key < stressPatterns.length ? (stressPatterns[key] ??= stress.slice(0, nuclei)) : stress.slice(0, nuclei);
}

/** Reads entries by their number; undefined for one with a segment that the chart lacks. */
export function unpacker(
  alphabet: Alphabet,
  entries: Entries,
  hasStress: boolean,
): (entry: number) => Word | undefined {
  const tokensByCode = entries.symbols.map((name) => tokenOf(alphabet, name));
  return (entry) => {
    const sound = entries.sounds[entry];
    const tokens = new Array<Token>(sound.length);
    for (let place = 0; place < sound.length; place++) {
      const token = tokensByCode[sound.charCodeAt(place) - FIRST_CODE];
      if (token === undefined) return undefined;
      tokens[place] = token;
    }
    return wordOf(alphabet, tokens, hasStress);
  };
}
