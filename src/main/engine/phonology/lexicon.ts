import { InputError } from '../../../shared/errors';
import { formatCount, listed } from '../../../shared/format';
import type { Filters } from '../../../shared/project/language';
import { spacedSample } from '../collections';
import { cached } from '../memoize';
import { isKnownConsonant } from './features';
import { mergeForms } from './forms';
import { inflectedEntries } from './inflection';
import { isStressMark } from './ipa/cut';
import type { Language } from './language';
import { packedSymbol } from './packing';
import { noConventions } from './profile';
import type { Entries, Form, Lexicon } from './types';
import { nucleiOf } from './word';

export function describeFilters({ minFrequency, monosyllables, noInflections }: Filters): string[] {
  return [
    minFrequency > 0 ? `a frequency of at least ${minFrequency}` : '',
    monosyllables ? 'monosyllables only' : '',
    noInflections ? 'no regular inflections' : '',
  ].filter(Boolean);
}

const uninflected = new WeakMap<Lexicon, readonly Form[]>();

function withoutInflections(whole: Lexicon, language: Language, marked?: readonly number[]): readonly Form[] {
  return cached(uninflected, whole, () => {
    const inflected = marked ? new Set(marked) : inflectedEntries(whole, language);
    return mergeForms(language, whole.hasStress, (entry) => !inflected.has(entry));
  });
}

/** The forms that pass the filters. `marked` lists the entries that the lexicon's file gave as inflected. */
export function filterForms(
  whole: Lexicon,
  language: Language,
  filters: Filters,
  marked?: readonly number[],
): readonly Form[] {
  const { minFrequency, monosyllables, noInflections } = filters;
  if (minFrequency > 0 && !whole.hasFrequencies) {
    throw new InputError(`${whole.name} has no frequencies, so a minimum frequency leaves nothing. Set it to 0.`);
  }
  const words = noInflections ? withoutInflections(whole, language, marked) : whole.allForms;
  const forms = words.filter(
    ({ frequency, segments }) =>
      frequency >= minFrequency && (!monosyllables || nucleiOf(whole.alphabet, segments).length === 1),
  );
  if (forms.length > 0) return forms;
  throw new InputError(
    `The filters (${listed(describeFilters(filters))}) leave none of the ${formatCount(whole.allForms.length)} ` +
      `forms of ${whole.name}. Loosen or remove a filter.`,
  );
}

/** A few stray marks are too little to infer the stress of every other word from. */
const MIN_MARKED_SHARE = 0.1;

function marksStress(entries: Entries): boolean {
  const marks = entries.symbols.filter(isStressMark).map((mark) => packedSymbol(entries, mark));
  const sample = spacedSample(entries.sounds, 1000);
  return sample.filter((sound) => marks.some((mark) => sound.includes(mark))).length > MIN_MARKED_SHARE * sample.length;
}

/** Makes a lexicon with no filter, from entries whose segments are all in the chart. */
export function buildLexicon(
  language: Language,
  source: Pick<Lexicon, 'name' | 'fingerprint' | 'fingerprintAsListed' | 'dictionaries' | 'alignments' | 'norms'>,
): Lexicon {
  const { alphabet, entries, notations, profile } = language;
  const hasStress = marksStress(entries);
  const hasCounts = entries.frequencies?.some((frequency) => frequency > 0) ?? false;
  const merged = mergeForms(language, hasStress);
  const isOnsetTable = merged.every(({ segments }) => segments.every((segment) => isKnownConsonant(alphabet, segment)));
  const allForms = isOnsetTable
    ? merged.map((form) => ({ ...form, frequency: 0, types: form.frequency || 1 }))
    : merged;
  return {
    ...source,
    alphabet,
    forms: allForms,
    allForms,

    notations,
    hasFrequencies: hasCounts && !isOnsetTable,
    hasStress,
    hasSpellings: entries.spellings?.some(Boolean) ?? false,
    conventions: profile?.conventions ?? noConventions,
    isOnsetTable,
  };
}
