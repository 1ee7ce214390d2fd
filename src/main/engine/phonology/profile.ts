import { InputError } from '../../../shared/errors';
import type { Reference } from '../../../shared/findings';
import { listed } from '../../../shared/format';
import type { PhoneticNotation } from '../../../shared/notations';
import type { Ending } from './inflection';
import type { Norms } from './norms';
import type { Alignments } from './spelling/align';
import type { Entries, FeatureValue } from './types';

/** How people transcribe and spell a language, beyond what its lexicon shows. */
export interface Conventions {
  /** The notations made for it. A lexicon in one of them is of this language. */
  notations: PhoneticNotation[];
  /** Sounds that no other widely transcribed language has all of. */
  telltaleSounds?: string[];
  /** Ways of transcribing one sound. Any that the inventory lacks is read as the first that it has. */
  sameSounds: string[][];
  /** Symbols that are read as a segment where the inventory lacks them, though never the reverse. */
  shorthands: [symbol: string, segment: string][];
  /** Values that differ from those of the built-in chart, by segment. */
  featureValues: Record<string, Record<string, FeatureValue>>;
  /** Whether a word such as "flip", which could be IPA, is a spelling unless its list shows otherwise. */
  isSpelledByDefault: boolean;
  /** Without these, a spelling is known by the letters that the lexicon's own have. */
  spellingSigns?: {
    possible: RegExp;
    /** Marks a word as a spelling even where each letter is a sound. */
    certain: RegExp;
    /** No word is spelled so, though each letter is the language's. */
    impossible: RegExp;
    vowel: RegExp;
    /** Accents that dictionaries drop, as from "café", in decomposed text. */
    optionalAccents: RegExp;
  };
  /** Regular inflections that can be told by sound. */
  endings: Ending[];
}

export const noConventions: Conventions = {
  notations: [],
  sameSounds: [],
  shorthands: [],
  featureValues: {},
  isSpelledByDefault: false,
  endings: [],
};

/** All that Blafe knows of a built-in language. The functions load their part when they are first called. */
export interface Profile {
  /** ISO 639-1. */
  code: string;
  name: string;
  variety: string;
  /** Of its data; '' where they change only with Blafe's own version. */
  version: string;
  /** Ends the sentence "Scores were based on …". */
  description: string;
  /** The conventions of its transcription, for the details of a paper's method. */
  transcription?: string;
  references: Reference[];
  conventions: Conventions;
  entries: () => Entries;
  /** The real words for screening, with the source of pronunciations first. */
  dictionaries: (() => Entries)[];
  alignments: () => Alignments;
  norms: () => Norms;
}

/** By code or by name, in any letter case. */
export function profileAmong(profiles: readonly Profile[], text: string): Profile {
  const wanted = text.trim().toLowerCase();
  const profile = profiles.find(({ code, name }) => code === wanted || name.toLowerCase() === wanted);
  if (profile) return profile;
  const choices = profiles.map(({ code, name }) => `${code} (${name})`);
  throw new InputError(`Blafe has no language “${text}”. Choose from ${listed(choices)}, or import a lexicon.`);
}

/** The built-in language that a user's lexicon or chart is evidently of. */
export function recognizedAmong(
  profiles: readonly Profile[],
  notations: readonly PhoneticNotation[],
  sounds: readonly string[],
): Profile | undefined {
  return profiles.find(
    ({ conventions }) =>
      notations.some((notation) => conventions.notations.includes(notation)) ||
      conventions.telltaleSounds?.every((ipa) => sounds.includes(ipa)),
  );
}

/** The other ways of writing the segments of an inventory, each with the segment that it means. */
export function aliasesIn(inventory: ReadonlySet<string>, { sameSounds, shorthands }: Conventions): [string, string][] {
  const aliases = sameSounds.flatMap((group) => {
    const segment = group.find((ipa) => inventory.has(ipa));
    return segment ? group.map((alias): [string, string] => [alias, segment]) : [];
  });
  return [...shorthands, ...aliases].filter(([alias, segment]) => !inventory.has(alias) && inventory.has(segment));
}

export function withoutOptionalAccents({ spellingSigns }: Conventions, spelling: string): string {
  return spellingSigns ? spelling.normalize('NFD').replace(spellingSigns.optionalAccents, '') : spelling;
}
