import { z } from 'zod';
import type { Plot } from '../figures/plot';
import { type NamedFile, namedFile } from '../files';
import { type PhoneticNotation, phoneticNotationSchema } from '../notations';
import {
  definitionSchema,
  featureValueSchema,
  type Filters,
  filtersSchema,
  sequenceChoicesSchema,
  type SequenceCut,
} from '../project/language';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { tableFormats } from './paper';
import { designReads } from './reads';

const text = z.string().trim().max(200);
const column = z.int().nonnegative().nullable();

/** Which columns of a lexicon's file hold what, from 0. */
const lexiconColumns = z.object({ transcription: column, spelling: column, frequency: column });
export type LexiconColumns = z.infer<typeof lexiconColumns>;

/** What to import. A file that is absent leaves that part of the language as it is; a choice that is absent is detected. */
const languageFiles = z.object({
  lexicon: namedFile.optional(),
  features: namedFile.optional(),
  symbols: namedFile.optional(),
  frequencies: namedFile.optional(),
  sheet: z.string().optional(),
  /** One language of a file that holds several. */
  variety: z.string().optional(),
  columns: lexiconColumns.partial().optional(),
  notation: phoneticNotationSchema.optional(),
  builtInChart: z.boolean().optional(),
  /** For the segments that the chart lacks. */
  definitions: z.array(definitionSchema).optional(),
  leaveOutUnreadable: z.boolean().optional(),
  sequences: sequenceChoicesSchema.optional(),
  /** Drops the definitions and other changes that a new lexicon would take over from the current one. */
  startAfresh: z.boolean().optional(),
});
export type LanguageFiles = z.infer<typeof languageFiles>;

/** A segment that the lexicon has and the chart lacks. */
export interface MissingSegment {
  /** What a definition must call it. */
  symbol: string;
  /** As the lexicon writes it. */
  written: string;
  /** Such as "rows 4 and 9". */
  places: string;
  nearest?: string;
  /** What it is, if it is no letter. */
  kind?: string;
}

/** How letters such as ts or aɪ are cut, and how often the lexicon writes them together and apart. */
export interface SequenceDecision {
  letters: string;
  parts: string;
  cut: SequenceCut;
  together: number;
  apart: number;
  /** False if nothing suggests that they are one segment. */
  isNotable: boolean;
}

export interface ImportPreview {
  /** How the lexicon's file was read. */
  source?: {
    headings: string[];
    columns: LexiconColumns;
    sheet?: string;
    otherSheets: string[];
    varieties?: string[];
    variety?: string;
  };
  /** Why nothing more can be shown, if that is so. */
  problem?: string;
  result?: {
    notation?: PhoneticNotation;
    entries: number;
    sample: Table;
    inventory: string[];
    missing: MissingSegment[];
    /** The words that have those segments, if the import goes ahead without them. */
    leftOut?: Table;
    sequences: SequenceDecision[];
    notes: string[];
  };
}

export interface LexiconSummary {
  name: string;
  /** Of a built-in language: where its words come from, and whether they have changed since it was chosen. */
  builtIn?: { code: string; variety: string; source: string; change?: string };
  /** Of the user's own lexicon. The lists go by the names of their files. */
  profile?: {
    name: string;
    source: string;
    borrows: string;
    recognized?: string;
    knownWords?: string;
    tabooWords?: string;
  };
  /** Absent for the built-in chart. */
  chartName?: string;
  /** Its size and what it holds, in a sentence or two. */
  description: string;
  filters: Filters;
  hasFrequencies: boolean;
  canTellInflections: boolean;
  inventory: Table;
  sequences: SequenceDecision[];
  /** The groups of segments that the chart cannot tell apart. */
  indistinguishable: string[][];
}

export interface ChartView {
  features: string[];
  rows: { symbol: string; ipa: string; values: (1 | -1 | 0)[]; edited: string[] }[];
  naturalClasses: number;
  isEdited: boolean;
}

export const lexiconApi = {
  summary: endpoint(nothing, ['language']).returns<LexiconSummary>(),
  chart: endpoint(nothing, ['language']).returns<ChartView>(),
  similarity: endpoint(z.object({ part: z.enum(['all', 'consonants', 'vowels']).default('all') }), [
    'language',
  ]).returns<Plot>(),
  /** The most frequent forms that match a feature pattern; an empty pattern matches all. */
  search: endpoint(z.object({ pattern: z.string() }), ['language']).returns<{ matches: number; table: Table }>(),
  /** Every form that matches. */
  exportMatches: endpoint(
    z.object({
      pattern: z.string(),
      format: z.enum(tableFormats),
      sort: z.object({ key: z.string(), direction: z.literal([1, -1]) }).optional(),
    }),
    designReads,
  ).returns<NamedFile>(),
  preview: endpoint(languageFiles, ['language']).returns<ImportPreview>(),
  load: endpoint(languageFiles.extend({ filters: filtersSchema.optional() }), ['language']).returns<{
    notes: string[];
  }>(),
  filter: endpoint(filtersSchema, ['language']).returns(),
  /** Sets one cell of the chart. A feature that the chart lacks is added. */
  setFeature: endpoint(
    z.object({ symbol: z.string(), feature: z.string().trim().min(1).max(100), value: featureValueSchema }),
    ['language'],
  ).returns(),
  addFeature: endpoint(z.object({ feature: z.string().trim().min(1).max(100) }), ['language']).returns(),
  /** Names what the user has imported, and what they have changed since. It works where the lexicon does not load. */
  own: endpoint(nothing, ['language']).returns<{
    files: string[];
    changes: string[];
    /** Of the built-in language; '' with a lexicon of the user's own. */
    code: string;
    languages: { code: string; name: string }[];
  }>(),
  /** Takes a built-in language, by its code, in place of all else. */
  choose: endpoint(z.object({ code: z.string() }), ['language']).returns(),
  acceptVersion: endpoint(nothing, ['language']).returns(),
  /** Describes the language of the user's own lexicon. Null removes a list. */
  describe: endpoint(
    z
      .object({
        name: text,
        source: text,
        borrows: text,
        knownWords: namedFile.nullable(),
        tabooWords: namedFile.nullable(),
      })
      .partial(),
    ['language'],
  ).returns(),
  /** Goes back to the built-in chart, or to the chart as it was before any cell was changed. */
  reset: endpoint(z.object({ part: z.enum(['chart', 'edits']) }), ['language']).returns(),
};
