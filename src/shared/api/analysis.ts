import { z } from 'zod';
import type { Plot } from '../figures/plot';
import { namedFile } from '../files';
import { analysisChoices, type AnalysisSection } from '../project/analysis';
import { columnScoreSchema, domainSchema, type ModelsSection, variantSchema } from '../project/models';
import type { Standing } from '../project/plan';
import type { ScoreDescription } from '../score/description';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { analysisReads } from './reads';

/** A kept fit of the GNM is a variant whose id starts with this. */
export const FITTED_GNM = 'fitted_gnm';

/**
 * The id of the plot of the ratings against a score. Odd characters become hex codes, so that “a+b” and “a*b” differ.
 */
export function scatterId(score: string): string {
  const spelled = score.replace(/[^a-z0-9_]/gu, (other) => `-${other.codePointAt(0)?.toString(16)}`);
  return `ratings-by-${spelled.replaceAll('_', '-')}`;
}

/** One look at the items: what it shows in words, then the evidence. A table's `item` column holds the words. */
export interface View {
  text: string[];
  plots: Plot[];
  tables: Table[];
}

/** A view that has only a sentence, such as why there is nothing to show. */
export const onlyText = (sentence: string): View => ({ text: [sentence], plots: [], tables: [] });

/** What the views answer, in the order of the page. */
export const questions = {
  conditions: 'Do the conditions differ?',
  scores: 'Lexical or phonotactic?',
  models: 'Which model fits best?',
  items: 'Which words stand out?',
};

export interface ViewTab {
  name: string;
  label: string;
  question: keyof typeof questions;
  help: string;
  /** Its heading in the manual. */
  topic: string;
  /** Where the paper has it unless the researcher says otherwise. Absent for a view that is no analysis. */
  byDefault?: Standing;
}

export interface Summary {
  headline: string;
  sentences: string[];
  /** The result with the raw GNM in place of the log GNM, or the reverse, where no design settles which to use. */
  withOtherGnm?: string;
}

/** All of a summary but its headline. */
export function bodyOf({ sentences, withOtherGnm }: Summary): string[] {
  return withOtherGnm ? [...sentences, withOtherGnm] : sentences;
}

/** The domain belongs to the models section, so that scores and explanations agree on every screen. */
const changesSchema = analysisChoices
  .extend({
    domain: domainSchema,
    /** Each becomes that side's score, and is saved unless the project has the same already. */
    variants: z.object({ lexical: variantSchema, phonotactic: variantSchema }).partial(),
  })
  .partial();
export type Changes = z.infer<typeof changesSchema>;

/** Something to know before trusting the result, with the changes that would answer it. */
export interface Caution {
  /** A doubt about the result, a choice that narrows it, or a way to improve on it. */
  kind: 'warning' | 'choice' | 'hint';
  text: string;
  /** The same for the readers of a paper, where they must know it. */
  limitation?: string;
  /** Whether it bears only on the scores, and not on a comparison of conditions. */
  isOfScores?: boolean;
  offers: { label: string; changes: Changes }[];
}

/** What is being analyzed, with every open choice filled in, and what else could be chosen. */
export interface Setup {
  choices: AnalysisSection & { lexical: string; phonotactic: string; compared: string[]; factors: string[] };
  /** Whether the two scores are, unless chosen, those that the stimuli were designed on. */
  designed: boolean;
  domain: ModelsSection['domain'];
  scores: ScoreDescription[];
  /** The project's columns of scores, whether or not these items have them. */
  own: ModelsSection['columns'];
  /** `levels` is empty where a column cannot sort the items into groups. */
  columns: { name: string; numeric: boolean; levels: string[] }[];
  /** The participants' groups, where there are two or more. */
  groups: string[];
  analyzed: number;
  /** Each analyzed item with its IPA, and its spelling where that is known. */
  words: [item: string, ipa: string, spelling: string][];
  leftOut: Table;
  views: ViewTab[];
  meansOnly: boolean;
  ceiling: number | null;
}

export interface Result extends Summary {
  cautions: Caution[];
}

/** Numbers that cannot be computed are NaN, which JSON writes as null. */
export interface Numbers extends Summary {
  /** What is explained: `rating`, `strength`, `log_rt` or `accuracy`. */
  measure: string;
  items: number;
  lexical: string;
  phonotactic: string;
  covariates: string[];
  verdict: string;
  models: {
    id: string;
    n: number;
    r: number;
    low: number;
    high: number;
    p: number;
    rho: number;
    tau: number;
    cvR2: number;
  }[];
  orders: { first: string; second: string; r2First: number; r2Both: number; f: number; p: number }[];
  commonality: Record<'lexical' | 'phonotactic' | 'shared', { value: number; low: number; high: number }> | null;
  ceiling: number | null;
  leftOut: { item: string; reason: string }[];
  cautions: string[];
}

const { column, name, family, higherIsWorse } = columnScoreSchema.shape;
const columnChanges = z
  .object({ name, family: family.unwrap(), higherIsWorse: higherIsWorse.unwrap() })
  .partial()
  .extend({ column });

export const analysisApi = {
  /** Null in a project without ratings. */
  setup: endpoint(nothing, analysisReads).returns<Setup | null>(),
  /** A score can also be given as a column of the items. */
  choose: endpoint(changesSchema, ['models', 'responses', 'analysis']).returns(),
  /** Makes a column of the items a score, or changes that score, and gives its id. `score.remove` undoes it. */
  saveColumn: endpoint(columnChanges, ['models', 'responses', 'analysis']).returns<string>(),
  /** Joins a table of words and scores to the items, such as the UCLA learner's or the UCI calculator's. */
  importScores: endpoint(z.object({ file: namedFile }), ['language', 'models', 'responses', 'analysis']).returns<{
    notes: string[];
    /** One that the project had already, for another experiment, is as it was declared there. */
    scores: Omit<ModelsSection['columns'][number], 'id'>[];
  }>(),
  result: endpoint(nothing, analysisReads).returns<Result>(),
  view: endpoint(z.object({ name: z.string() }), analysisReads).returns<View>(),
  /** The main results, for scripts. */
  numbers: endpoint(nothing, analysisReads).returns<Numbers>(),
  /** Saves the fitted GNM as a variant, and gives its name. */
  keepFittedGnm: endpoint(nothing, [...analysisReads, 'scoring']).returns<string>(),
};
