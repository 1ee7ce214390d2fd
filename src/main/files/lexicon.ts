import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { LanguageSection, WordList } from '../../shared/project/language';
import { cached, oncePer } from '../engine/memoize';
import { readEntries } from '../engine/phonology/entries';
import { inventoryOf } from '../engine/phonology/features';
import { type Language, readLanguage } from '../engine/phonology/language';
import { buildLexicon, describeFilters, filterForms } from '../engine/phonology/lexicon';
import { refuseMissing } from '../engine/phonology/missing';
import { inCanonicalOrder } from '../engine/phonology/order';
import type { Entries, Lexicon } from '../engine/phonology/types';
import { normsWith, profileNamed, profiles } from './profiles';

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/** A hash of everything that a score can depend on. Renaming the file does not change it. */
function fingerprintOf({ alphabet, entries }: Language, ...more: unknown[]): string {
  const chart = inventoryOf(alphabet).map((segment) => [alphabet.ipaOf(segment), alphabet.valuesOf(segment)]);
  return hashOf([alphabet.features, chart, entries.symbols, entries.sounds, entries.frequencies, ...more]);
}

const listHash = oncePer<object, string>(hashOf);

const unfilteredKey = oncePer(({ lexicon, filters, profile, ...rest }: LanguageSection) => {
  const lists = [lexicon, profile.knownWords, profile.tabooWords].map((list) => list && listHash(list));
  return hashOf([lists, profile.name, profile.borrows, rest]);
});

/** A lexicon without filters, and the entries that it was made from, in their canonical order. */
interface Whole {
  lexicon: Lexicon;
  language: Language;
  inflected?: number[];
}

interface Loaded {
  language: Language;
  whole?: Whole;
  /** The filtered lexicons, by their filters. */
  lexicons: LRUCache<string, Lexicon>;
}

// Room for the current language, the one that Undo would bring back, and one being previewed.
const recent = new LRUCache<string, Loaded>({ max: 3 });

// Cutting the words into segments is most of a load, and stays valid when a feature's value or a name changes.
const recentCuts = new LRUCache<string, ReturnType<typeof readEntries>>({ max: 3 });

function load(section: LanguageSection): Loaded {
  const readList: typeof readEntries = (list, setting) => {
    const { ownSymbols, declared, choices } = setting;
    const key = hashOf([listHash(list), !!section.chart, [...ownSymbols], declared, [...choices]]);
    return cached(recentCuts, key, () => readEntries(list, setting));
  };
  return cached(recent, unfilteredKey(section), () => ({
    language: readLanguage(section, profiles(), readList),
    lexicons: new LRUCache<string, Lexicon>({ max: 8 }),
  }));
}

/** A project's lexicon cut into the segments of its chart, whether or not the chart has them all. */
export function languageOf(section: LanguageSection): Language {
  return load(section).language;
}

function secondaryEntries({ secondary, spellings = [] }: WordList): Set<number> {
  if (secondary) return new Set(secondary);
  const seen = new Set<string>();
  return new Set([...spellings.keys()].filter((entry) => seen.size === seen.add(spellings[entry]).size));
}

const orders = new WeakMap<Entries, ReturnType<typeof inCanonicalOrder>>();

function wholeOf(listed: Language, section: LanguageSection, rows?: readonly number[]): Whole {
  refuseMissing(listed, section, rows);
  const list = section.lexicon;
  if (!list) {
    const { name, norms, dictionaries, alignments } = profileNamed(section.builtIn.code);
    const source = { name, norms, dictionaries, alignments, fingerprint: fingerprintOf(listed) };
    return { language: listed, lexicon: buildLexicon(listed, source) };
  }
  const lender = section.profile.borrows ? profileNamed(section.profile.borrows) : listed.profile;
  const wasInflected = new Set(list.inflected);
  const { entries, places } = cached(orders, listed.entries, () =>
    inCanonicalOrder(listed.entries, secondaryEntries(list), wasInflected),
  );
  const language = { ...listed, entries };
  const lexicon = buildLexicon(language, {
    name: section.profile.name || list.name,
    norms: normsWith(section.profile, lender),
    dictionaries: [() => entries, ...(lender?.dictionaries ?? [])],
    fingerprint: fingerprintOf(language, entries.spellings),
    fingerprintAsListed: () => fingerprintOf(listed),
  });
  return {
    language,
    lexicon,
    inflected: list.inflected && places.flatMap((place, entry) => (wasInflected.has(place) ? [entry] : [])),
  };
}

/**
 * The lexicon of a project. Equal sections give the same object, so whatever is memoized on it is kept, and sections
 * that differ only in their filters share an alphabet. `rows` lets an error say where in its file an entry was.
 */
export function loadLexicon(section: LanguageSection, rows?: readonly number[]): Lexicon {
  const loaded = load(section);
  const { lexicons } = loaded;
  const { lexicon: whole, language, inflected } = (loaded.whole ??= wholeOf(loaded.language, section, rows));
  const filters = describeFilters(section.filters).join();
  if (filters === '') return whole;
  if (!lexicons.has(filters)) {
    const forms = filterForms(whole, language, section.filters, inflected);
    const filtered = (fingerprint: string, { entries }: Language, marked?: number[]): string =>
      hashOf([fingerprint, filters, section.filters.noInflections && (marked ?? entries.spellings)]);
    const { fingerprint, fingerprintAsListed: asListed } = whole;
    lexicons.set(filters, {
      ...whole,
      forms,
      fingerprint: filtered(fingerprint, language, inflected),
      fingerprintAsListed: asListed && (() => filtered(asListed(), loaded.language, section.lexicon?.inflected)),
    });
  }
  return lexicons.get(filters)!;
}
