import type { PhoneticNotation } from '../../../shared/notations';
import type { LanguageSection } from '../../../shared/project/language';
import { builtInAlphabet, chartWith } from './built-in-alphabet';
import { inventorySegments, type Segments, usualCompounds } from './cutting';
import { readEntries, type Setting } from './entries';
import { noHabits } from './habits';
import { isStressMark } from './ipa/cut';
import { normalizeIpa, segmentName, withoutTones } from './ipa/normalize';
import type { SymbolTable } from './notations/tables';
import { ownAlphabet } from './own-alphabet';
import { packedSymbol } from './packing';
import { noConventions, type Profile, profileAmong, recognizedAmong } from './profile';
import type { Alphabet, Entries, Habits } from './types';

/** A lexicon's entries cut into the segments of its chart. */
export interface Language {
  alphabet: Alphabet;
  entries: Entries;
  notations: PhoneticNotation[];
  /** The built-in language that it is, or is recognized as. */
  profile?: Profile;
}

/** A symbol of the lexicon that the chart lacks, with the entries that have it. */
export interface Missing {
  symbol: string;
  entries: number[];
}

/** `readList` can be a `readEntries` that remembers. */
export function readLanguage(section: LanguageSection, profiles: readonly Profile[], readList = readEntries): Language {
  const { lexicon, chart, definitions } = section;
  const ownSymbols: SymbolTable = new Map(section.symbols.map(([symbol, ipa]) => [symbol, normalizeIpa(ipa)]));
  const notations: PhoneticNotation[] = [
    ...(lexicon ? [lexicon.notation] : []),
    ...(ownSymbols.size > 0 ? (['own'] as const) : []),
  ];
  const builtIn = (): Profile => profileAmong(profiles, section.builtIn.code);
  const profileFor = (notation: PhoneticNotation, sounds: string[]): Profile | undefined =>
    lexicon ? recognizedAmong(profiles, [lexicon.notation, notation], sounds) : builtIn();
  const read = (setting: Setting): { entries: Entries; habits: Habits } =>
    lexicon ? readList(lexicon, setting) : { entries: builtIn().entries(), habits: noHabits };
  const choices = new Map(section.sequences.map(([letters, cut]) => [sequenceName(letters), cut]));
  if (chart) {
    const own = ownAlphabet(chart, section, ownSymbols, profileFor);
    const { entries, habits } = read({
      ownSymbols: own.alphabet.ownSymbols,
      declared: [...own.alphabet.known.keys()],
      choices,
      segmentsFor: () => inventorySegments(own.alphabet),
    });
    const alphabet = { ...own.alphabet, habits };
    return { ...own, alphabet, entries, notations: [...new Set([...own.notations, ...notations])] };
  }
  const valuesOf = chartWith(definitions, noConventions);
  const defined = definitions.filter(({ like }) => like).map(({ symbol }) => normalizeIpa(symbol));
  const declared = [...defined, ...ownSymbols.values()].map(segmentName);
  const segmentsFor = (words: readonly string[]): Segments => {
    const isUsual = usualCompounds(words);
    return {
      longest: 2,
      isSegment: (name) => valuesOf(name) !== undefined,
      isUsuallyOne: (name) => isUsual(name) || declared.includes(name),
    };
  };
  const { entries, habits } = read({ ownSymbols, declared, choices, segmentsFor });
  const profile = profileFor('ipa', entries.symbols);
  const conventions = profile?.conventions ?? noConventions;
  const alphabet = { ...builtInAlphabet(entries.symbols, section, ownSymbols, conventions), habits };
  return { alphabet, entries, notations, profile };
}

/** The name of a sequence as a user may type it: "t͡s", "a ʊ̯". */
export function sequenceName(letters: string): string {
  return withoutTones(segmentName(normalizeIpa(letters.replaceAll(' ', ''))));
}

export function missingSegments({ alphabet, entries }: Language): Missing[] {
  const missing = new Map(
    entries.symbols
      .filter((name) => !isStressMark(name) && !alphabet.known.has(name))
      .map((name): [string, Missing] => [packedSymbol(entries, name), { symbol: name.normalize('NFC'), entries: [] }]),
  );
  if (missing.size === 0) return [];
  entries.sounds.forEach((sound, entry) => {
    for (const character of new Set(sound)) missing.get(character)?.entries.push(entry);
  });
  return [...missing.values()].sort((a, b) => b.entries.length - a.entries.length);
}
