import { z } from 'zod';
import { type NamedFile, namedFile, type Provenance } from '../files';
import { type Notation, notationSchema } from '../notations';
import {
  constraintSchema,
  domainSchema,
  type ModelsSection,
  scoreId,
  sumSchema,
  variantSchema,
} from '../project/models';
import type { ParameterField, ScoreDescription } from '../score/description';
import type { ExplainedWord, ScoredList } from '../score/scored-words';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { tableFormats } from './paper';
import { designReads, scoreReads, scoredListReads } from './reads';

/** The most characters that can be typed or pasted. Longer lists come as files. */
export const MAX_TEXT = 2_000_000;

export interface Catalog {
  /** Every score: the models, then the user's own. */
  scores: ScoreDescription[];
  /** The parameters of each model. */
  forms: { model: string; fields: ParameterField[] }[];
  /** Whether the lexicon can give the scores of spelling. */
  hasSpellings: boolean;
  /** The user's own scores as they were defined. */
  own: ModelsSection;
}

/** The `scoring` section without the cells of its file. */
export interface ScoringSettings {
  text: string;
  file?: { name: string; sheet?: string; columns: string[]; column: number; words: number };
  notation?: Notation;
  names: string[];
}

/** By id. */
const names = z.array(scoreId).max(500);
/** The id of the score that is being changed; absent for a new one. */
const replaces = scoreId.optional();

const listOptions = z.object({ details: z.boolean().default(false), strict: z.boolean().default(false) });

export const scoreApi = {
  catalog: endpoint(nothing, scoreReads).returns<Catalog>(),
  settings: endpoint(nothing, ['models', 'scoring']).returns<ScoringSettings>(),
  /** Changes what is given. A null notation means that it is recognized, and null names are the default scores. */
  update: endpoint(
    z.object({
      text: z.string().max(MAX_TEXT).optional(),
      notation: notationSchema.nullish(),
      names: names.nullish(),
      column: z.int().min(0).optional(),
    }),
    ['models', 'scoring'],
  ).returns(),
  chooseReading: endpoint(z.object({ word: z.string().max(10_000), notation: notationSchema }), ['scoring']).returns(),
  /** Gets the chosen scores ready while the user has yet to type. */
  warmUp: endpoint(nothing, scoredListReads).returns(),
  importWords: endpoint(z.object({ file: namedFile, column: z.string().optional() }), ['language', 'scoring']).returns<{
    notes: string[];
  }>(),
  closeFile: endpoint(nothing, ['scoring']).returns(),
  /** With `strict`, a word that cannot be read is an error. `details` adds percentiles and each word's notes. */
  results: endpoint(listOptions, scoredListReads).returns<ScoredList>(),
  export: endpoint(
    listOptions.extend({
      order: z.array(z.int()).optional(),
      format: z.enum(tableFormats),
      percentiles: z.boolean().default(false),
    }),
    [...designReads, 'scoring'],
  ).returns<NamedFile>(),
  provenance: endpoint(nothing, [...designReads, 'scoring']).returns<Provenance>(),
  /** Any word, under the Score screen's scores unless others are named. */
  explain: endpoint(
    z.object({
      transcription: z.string().max(10_000),
      notation: notationSchema.optional(),
      names: names.optional(),
      spelling: z.string().max(10_000).optional(),
    }),
    scoredListReads,
  ).returns<ExplainedWord & { descriptions: ScoreDescription[] }>(),
  /** A stretch of the Score screen's words. */
  explainList: endpoint(z.object({ from: z.int().min(0), count: z.int().min(1).max(1000) }), scoredListReads).returns<
    ExplainedWord[]
  >(),
  setDomain: endpoint(z.object({ domain: domainSchema }), ['models']).returns(),
  /** These give the score's id. */
  saveVariant: endpoint(z.object({ variant: variantSchema, replaces }), scoredListReads).returns<string>(),
  saveConstraint: endpoint(z.object({ constraint: constraintSchema, replaces }), scoredListReads).returns<string>(),
  saveSum: endpoint(z.object({ sum: sumSchema, replaces }), scoredListReads).returns<string>(),
  remove: endpoint(z.object({ id: scoreId }), ['models', 'scoring']).returns(),
  grammar: endpoint(z.object({ name: scoreId }), scoreReads).returns<Table>(),
};
