import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { InputError } from '../../shared/errors';
import type { Reference } from '../../shared/findings';
import type { Norms } from '../engine/phonology/norms';
import type { Alignments } from '../engine/phonology/spelling/align';
import type { Entries } from '../engine/phonology/types';
import { packagePath } from './package';

/** A package that a language was made from. */
export interface PackSource {
  name: string;
  version: string;
  license: string;
  /** What it gave: "frequencies". */
  use: string;
}

/** What is known of a built-in language without loading it. scripts/languages makes it. */
export interface Pack {
  /** ISO 639-1. */
  code: string;
  name: string;
  ownName: string;
  /** "Northern Standard German". */
  variety: string;
  /** A hash of the parts, so it changes whenever one does. */
  version: string;
  license: string;
  /** How many words the lexicon has, and how many the list for screening. */
  size: { words: number; known: number };
  /** Ends the sentence "The words were transcribed …". */
  transcribed: string;
  /** What the transcriptions do and do not distinguish, in whole sentences. */
  conventions: string;
  /** The share of symbols that differ from Wiktionary's, in so many frequent words that had no part in making the rules. */
  agreement: { differing: number; words: number };
  sources: PackSource[];
  references: Reference[];
}

/** Each part is a file of its own, read only when it is needed. */
export interface PackParts {
  /** The most frequent first, with frequencies per million. */
  lexicon: Entries;
  /** Short words that the lexicon lacks: rarer ones, names and loans. */
  unlisted: Entries;
  spelling: Alignments;
  norms: Norms;
}

export const packListPath = (): string => packagePath('resources/languages/index.json');

export function packPath(code: string, part: keyof PackParts): string {
  return packagePath('resources/languages', code, `${part}.json.br`);
}

let list: Pack[] | undefined;

/** The built-in languages other than English, by name. */
export function packs(): readonly Pack[] {
  return (list ??= JSON.parse(readFileSync(packListPath(), 'utf8')) as Pack[]);
}

/**
 * Shortens a sorted list: "haus", "hause" become "0haus", "4e", where the digit counts the letters shared with the word
 * before. That halves its compressed size.
 */
export function abridged(knownWords: string): string {
  let last = '';
  return knownWords.replace(/.+/g, (word) => {
    let shared = 0;
    while (shared < Math.min(9, word.length) && word[shared] === last[shared]) shared++;
    last = word;
    return shared + word.slice(shared);
  });
}

export function unabridged(text: string): string {
  let last = '';
  return text.replace(/.+/g, (line) => (last = last.slice(0, Number(line[0])) + line.slice(1)));
}

function read<Part extends keyof PackParts>(code: string, part: Part): PackParts[Part] {
  if (!packs().some((pack) => pack.code === code)) throw new InputError(`Blafe has no language “${code}”.`);
  const content = JSON.parse(brotliDecompressSync(readFileSync(packPath(code, part))).toString()) as PackParts[Part];
  if (!('knownWords' in content)) return content;
  // Only a design reads this list, so a score does not wait for it.
  const stored = content.knownWords;
  let whole: string | undefined;
  return Object.defineProperty(content, 'knownWords', { get: () => (whole ??= unabridged(stored)) });
}

const loaded: Record<string, Partial<PackParts>> = {};

export function packPart<Part extends keyof PackParts>(code: string, part: Part): PackParts[Part] {
  const parts = (loaded[code] ??= {});
  return (parts[part] ??= read(code, part));
}
