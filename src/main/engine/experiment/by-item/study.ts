import { range } from 'd3-array';
import type { Progress } from '../../../../shared/progress';
import type { ScoreDescription } from '../../../../shared/score/description';
import type { Tone } from '../../../../shared/table';
import type { Domain } from '../../models/training';
import type { Lexicon, Word } from '../../phonology/types';
import type { Factor } from '../../stats/factorial';
import { pick } from '../../stats/vectors';
import type { Estimator } from '../responses/estimator';
import type { MeasureWords } from '../tasks/task';
import type { ItemColumn } from './columns';
import type { StudyGroups } from './groups';
import { compare, type Comparison, type Data, type Scores, type Side } from './comparison';

/** One model's scores of the study's items. A word that it cannot score has a value that is not finite. */
export interface Score extends Scores, ScoreDescription {
  tone: Tone;
  /** Its name in the middle of a sentence. */
  phrase: string;
}

export const NO_WORD: Word = { segments: [], stress: [] };

/** False for one of Blafe's models where the items have no transcriptions. */
export const hasValues = ({ values }: { values: number[] }): boolean => values.some(Number.isFinite);

export const hasBothScores = (pair: Pair): boolean => hasValues(pair.lexical) && hasValues(pair.phonotactic);

export interface Covariate extends ItemColumn {
  kind: 'score' | 'column';
  label: string;
  phrase: string;
  /** A category takes one column for each level but the first. */
  columns: number[][];
}

/** The same two models, trained another way. */
export interface Alternative extends Record<Side, Score> {
  label: string;
  /** For a sentence: “with the lexicon limited to monosyllables”. */
  phrase: string;
}

/** The items under analysis, by column. Each has a rating, both scores and every covariate. */
export interface Study extends Record<Side, Score> {
  lexicon: Lexicon;
  items: string[];
  /** Where both scores are the user's columns, an item that cannot be transcribed stays in, as `NO_WORD`. */
  words: Word[];
  ipa: string[];
  /** The study without those items, if there are any. */
  transcribed?: Study;
  /** The items' values on the task's measure: mean ratings, strengths, mean log times. */
  ratings: number[];
  measure: MeasureWords;
  /** Absent for imported means. */
  spread?: { sd: number[]; n: number[]; columns: Estimator['columns'] };
  /** The highest r that the noise in the ratings allows, where that is known. */
  ceiling?: number;
  covariates: Covariate[];
  /** Whether the onset is attested, and then the items' own columns. */
  columns: ItemColumn[];
  /** Whether some item starts with two consonants or more. */
  hasClusters: boolean;
  /** The ids of the built-in biases. They are about clusters that the lexicon does not teach, and so apply to few studies. */
  biases: string[];
  factors: Factor[];
  /** Absent unless the participants are in two or more groups. */
  groups?(): StudyGroups | undefined;
  seed: number;
  /** Scores are computed when first asked for. */
  score(id: string): Score;
  /** Starts with the two main scores. */
  compared(progress: Progress): Score[];
  alternatives(progress: Progress): Alternative[];
  /** The same study with the misheard trials kept if this one drops them, and dropped if it keeps them. */
  otherTrials?: (progress: Progress) => { label: string; study: Study };
  /** The compared models that can be trained both on whole words and on onsets. */
  inBothDomains(progress: Progress): Record<Domain, Score>[];
  /** The ids of the user's own constraints. */
  constraints: string[];
}

export type Pair = Record<Side, Score>;

export function dataOf(study: Study, { lexical, phonotactic }: Pair = study): Data {
  // A score without values is entered as all zeros. It is then untestable, but the other score can still be tested.
  const entered = (score: Score): Scores =>
    hasValues(score) ? score : { ...score, values: score.values.map(() => 0) };
  return {
    lexical: entered(lexical),
    phonotactic: entered(phonotactic),
    ratings: study.ratings,
    covariates: study.covariates.flatMap(({ columns }) => columns),
  };
}

/** The rows in which every one of these scores is finite. */
export function scoredRows(...scores: { values: number[] }[]): number[] {
  const gappy = scores.filter(({ values }) => !values.every(Number.isFinite));
  return range(scores[0].values.length).filter((row) => gappy.every(({ values }) => Number.isFinite(values[row])));
}

/** Both orders on some of the items: by default, those with both scores and every covariate. */
export function compareRows(
  data: Data,
  rows = scoredRows(data.lexical, data.phonotactic, ...data.covariates.map((values) => ({ values }))),
): Comparison {
  if (rows.length === data.ratings.length && rows.every((row, at) => row === at)) return compare(data);
  const within = ({ values, reversed }: Scores): Scores => ({ values: pick(values, rows), reversed });
  return compare({
    ratings: pick(data.ratings, rows),
    lexical: within(data.lexical),
    phonotactic: within(data.phonotactic),
    covariates: data.covariates.map((column) => pick(column, rows)),
  });
}
