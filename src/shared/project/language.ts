import { z } from 'zod';
import { counted } from '../format';
import { phoneticNotationSchema } from '../notations';

export const featureValueSchema = z.literal([1, -1, 0]);

/** A user's lexicon, by column, with the transcriptions as they were written. */
const wordListSchema = z
  .object({
    name: z.string(),
    notation: phoneticNotationSchema,
    transcriptions: z.array(z.string()),
    spellings: z.array(z.string()).optional(),
    /** Token frequencies or, in a table of onsets, the number of words that start with each. */
    frequencies: z.array(z.number().nonnegative()).optional(),
    /** The entries that the file gave as forms of another lemma, counted from 0. */
    inflected: z.array(z.int().nonnegative()).optional(),
    /** The entries that it marked as a spelling's less usual pronunciation. If absent, those are the later ones. */
    secondary: z.array(z.int().nonnegative()).optional(),
  })
  .refine(
    ({ transcriptions, spellings, frequencies }) =>
      [spellings, frequencies].every((column) => !column || column.length === transcriptions.length),
    'The columns of the lexicon differ in length.',
  );
export type WordList = z.infer<typeof wordListSchema>;

/** A user's feature chart. Each row of `values` has one of "+", "-" and "0" per feature. */
const chartSchema = z
  .object({
    name: z.string(),
    features: z.array(z.string()),
    symbols: z.array(z.string()),
    values: z.array(z.string().regex(/^[-+0]*$/)),
  })
  .refine(
    ({ features, symbols, values }) =>
      values.length === symbols.length && values.every((row) => row.length === features.length),
    'The rows of the feature chart differ in length.',
  );
export type Chart = z.infer<typeof chartSchema>;

/** A change to one row of the chart or, with `like`, a new row that starts as a copy of another. */
export const definitionSchema = z.object({
  symbol: z.string().min(1),
  like: z.string().optional(),
  values: z.array(z.tuple([z.string(), featureValueSchema])).default([]),
});
export type Definition = z.infer<typeof definitionSchema>;

/** Whether letters such as ts are one segment, two, or whichever each word shows by its tie bars and spaces. */
const sequenceCutSchema = z.enum(['one', 'two', 'written']);
export type SequenceCut = z.infer<typeof sequenceCutSchema>;

/** The user's own decisions, each with its letters. */
export const sequenceChoicesSchema = z.array(z.tuple([z.string().min(1), sequenceCutSchema]));

export const filtersSchema = z.object({
  minFrequency: z.number().nonnegative().default(0),
  monosyllables: z.boolean().default(false),
  noInflections: z.boolean().default(false),
});
export type Filters = z.infer<typeof filtersSchema>;

const namedList = z
  .object({ name: z.string(), words: z.array(z.string()) })
  .nullable()
  .default(null);

/** What the user says of the language of their own lexicon. */
const profileSchema = z.object({
  name: z.string().default(''),
  source: z.string().default(''),
  /** The code of the built-in language whose lists screen its nonce words; '' for the one that it is recognized as. */
  borrows: z.string().default(''),
  knownWords: namedList,
  tabooWords: namedList,
});

export const languageSection = z.object({
  /** The language that serves while the user has no lexicon of their own, and the version of its data when chosen. */
  builtIn: z.object({ code: z.string(), version: z.string() }).default({ code: 'en', version: '' }),
  profile: profileSchema.prefault({}),
  lexicon: wordListSchema.nullable().default(null),
  /** Null for the built-in IPA chart. */
  chart: chartSchema.nullable().default(null),
  definitions: z.array(definitionSchema).default([]),
  /** Features that the user added to the chart. A segment is minus for them until it is given another value. */
  addedFeatures: z.array(z.string()).default([]),
  sequences: sequenceChoicesSchema.default([]),
  /** The user's own notation: each symbol with its IPA. */
  symbols: z.array(z.tuple([z.string().min(1), z.string().min(1)])).default([]),
  filters: filtersSchema.prefault({}),
});
export type LanguageSection = z.infer<typeof languageSection>;

/** Names what the user has set up beside the lexicon and chart themselves, for actions that keep it or take it away. */
export function changesTo(section: LanguageSection): string[] {
  const { definitions, addedFeatures, symbols, sequences, filters, profile } = section;
  const counts: [number, string, string?][] = [
    [definitions.filter(({ like }) => like).length, 'defined segment'],
    [definitions.flatMap(({ values }) => values).length, 'edit to the chart', 'edits to the chart'],
    [addedFeatures.length, 'added feature'],
    [symbols.length, 'symbol of your own', 'symbols of your own'],
    [sequences.length, 'choice of one segment or two', 'choices of one segment or two'],
    [Object.values(filters).filter(Boolean).length, 'filter'],
  ];
  const described = [
    (profile.name || profile.source) && 'the language’s name and source',
    profile.knownWords && 'the screening list',
    profile.tabooWords && 'the taboo words',
  ];
  return [
    ...counts.filter(([count]) => count > 0).map((count) => counted(...count)),
    ...described.flatMap((part) => part || []),
  ];
}
