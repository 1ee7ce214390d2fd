import { oncePer } from '../memoize';
import { FIRST_CODE, tokenOf, unpacker } from './packing';
import type { Alphabet, Entries, Lexicon, Word } from './types';
import { oncePerLanguage, soundKey } from './word';

/**
 * Entries by a hash of their key, chained in order. A Map of 130,000 keys would take longer to fill than a design takes
 * to look up its words.
 */
interface Index {
  first: Int32Array;
  next: Int32Array;
}

const mixed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193) + 1;

function hashOf(key: string): number {
  let hash = 0;
  for (let place = 0; place < key.length; place++) hash = mixed(hash, key.charCodeAt(place));
  return hash;
}

function indexBy({ sounds }: Entries, hashAt: (entry: number) => number): Index {
  const first = new Int32Array(2 * sounds.length + 1).fill(-1);
  const next = new Int32Array(sounds.length);
  for (let entry = sounds.length - 1; entry >= 0; entry--) {
    const bucket = (hashAt(entry) >>> 1) % first.length;
    next[entry] = first[bucket];
    first[bucket] = entry;
  }
  return { first, next };
}

function lookUp({ first, next }: Index, key: string, keyOf: (entry: number) => string): number[] {
  const entries: number[] = [];
  for (let entry = key ? first[(hashOf(key) >>> 1) % first.length] : -1; entry >= 0; entry = next[entry])
    if (keyOf(entry) === key) entries.push(entry);
  return entries;
}

/** Spellings are compared without regard to letter case or to how their accents are encoded. */
export function spellingKey(spelling: string): string {
  return spelling.normalize('NFC').toLowerCase();
}

const spellingFinder = oncePer((entries: Entries): ((key: string) => number[]) => {
  const keyOf = (entry: number): string => spellingKey(entries.spellings?.[entry] ?? '');
  const index = indexBy(entries, (entry) => hashOf(keyOf(entry)));
  return (key) => lookUp(index, key, keyOf);
});

function soundFinder(alphabet: Alphabet, entries: Entries): (key: string) => number[] {
  const tokens = entries.symbols.map((name) => tokenOf(alphabet, name) ?? -1);
  const index = indexBy(entries, (entry) => {
    const sound = entries.sounds[entry];
    let hash = 0;
    for (let place = 0; place < sound.length; place++) {
      const token = tokens[sound.charCodeAt(place) - FIRST_CODE];
      if (token >= 0) hash = mixed(hash, token);
    }
    return hash;
  });
  const unpack = unpacker(alphabet, entries, false);
  const keyOf = (entry: number): string => soundKey(unpack(entry)?.segments ?? []);
  return (key) => lookUp(index, key, keyOf);
}

interface Dictionary {
  sounding(sound: string): string[];
  spelled(spelling: string): Word[];
}

/** Each index is built when it is first used. */
const dictionariesOf = oncePerLanguage(({ alphabet, dictionaries, hasStress }) =>
  dictionaries.map((load): Dictionary => {
    const reader = oncePer((entries: Entries) => unpacker(alphabet, entries, hasStress));
    const finder = oncePer((entries: Entries) => soundFinder(alphabet, entries));
    return {
      sounding: (sound) => finder(load())(sound).map((entry) => load().spellings?.[entry] ?? ''),
      spelled: (spelling) =>
        spellingFinder(load())(spellingKey(spelling)).flatMap((entry) => reader(load())(entry) ?? []),
    };
  }),
);

function firstFound<Found>(lexicon: Lexicon, find: (dictionary: Dictionary) => Found[]): Found[] {
  for (const dictionary of dictionariesOf(lexicon)) {
    const found = find(dictionary);
    if (found.length > 0) return found;
  }
  return [];
}

/**
 * The spellings of the real words with these segments, whatever their stress. A word that has no spelling gives '';
 * an empty list means that there is no such word.
 */
export function wordsSounding(lexicon: Lexicon, { segments }: Pick<Word, 'segments'>): string[] {
  const sound = soundKey(segments);
  return firstFound(lexicon, (dictionary) => dictionary.sounding(sound));
}

/** The pronunciations of the real words with this spelling, the usual one first. */
export function wordsSpelled(lexicon: Lexicon, spelling: string): Word[] {
  return firstFound(lexicon, (dictionary) => dictionary.spelled(spelling));
}

/** Only those that the lexicon's own source gives, since another dictionary may have another accent. */
export function ownPronunciations(lexicon: Lexicon, spelling: string): Word[] {
  return dictionariesOf(lexicon)[0].spelled(spelling);
}
