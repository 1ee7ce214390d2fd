import { z } from 'zod';
import type { Scale } from './project/responses';

export const MAX_FORMULA_LENGTH = 2000;

export const familySchema = z.enum(['gaussian', 'binomial', 'ordinal']);
export type Family = z.infer<typeof familySchema>;

/** A scale with more points is as good as continuous. */
export const MAX_ORDINAL_POINTS = 15;

export function familyOf({ kind, min, max }: Pick<Scale, 'kind' | 'min' | 'max'>): Family {
  if (kind === 'binary') return 'binomial';
  return kind === 'ordinal' && max - min < MAX_ORDINAL_POINTS ? 'ordinal' : 'gaussian';
}

export const modelSchema = z.object({
  formula: z.string().max(10 * MAX_FORMULA_LENGTH),
  family: familySchema,
  /** The two predictors to enter in both orders, if any. */
  compared: z.tuple([z.string(), z.string()]).nullable().default(null),
});
export type ModelChoice = z.infer<typeof modelSchema>;

export const families: Record<Family, { label: string; noun: string; help: string }> = {
  gaussian: {
    label: 'Linear',
    noun: 'linear',
    help: 'A linear model’s effects are in the outcome’s own units.',
  },
  binomial: {
    label: 'Logistic',
    noun: 'logistic',
    help: 'A logistic model’s effects are changes in the log odds of a 1: a yes, a correct answer or the left word.',
  },
  ordinal: {
    label: 'Ordinal',
    noun: 'cumulative-logit',
    help: 'An ordinal model’s effects are changes in the log odds of a higher rating.',
  },
};

/** How many rows lack one variable. */
export interface Omission {
  variable: string;
  rows: number;
}

/** A reason to distrust a fit, in plain words. */
export interface Doubt {
  kind: 'singular' | 'convergence' | 'separation' | 'aliased' | 'few-levels' | 'constant-slope' | 'spelling' | 'exact';
  message: string;
  /** A model without the cause. */
  simpler?: { formula: string; change: string };
}

export interface Coefficient {
  /** As R names it. */
  term: string;
  estimate: number;
  se: number;
  /** In linear models, where the statistic is t. Otherwise it is z. */
  df?: number;
  statistic: number;
  p: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

/** Effects that vary together over one grouping factor. */
export interface VarianceComponent {
  group: string;
  levels: number;
  effects: string[];
  sds: number[];
  /** Null where either effect does not vary. */
  correlations: (number | null)[][];
}

export interface Estimates {
  method: 'least squares' | 'maximum likelihood' | 'REML' | 'Laplace';
  logLik: number;
  /** Of the fit by maximum likelihood, so that models with other fixed effects can be compared. */
  aic: number;
  /** An ordinal model's thresholds come first. */
  coefficients: Coefficient[];
  /** Of the coefficients. */
  covariance: number[][];
  components: VarianceComponent[];
  residualSd?: number;
}

export interface Fit {
  formula: string;
  family: Family;
  outcome: string;
  /** The outcome's name in a sentence, such as “log time”. */
  outcomePhrase?: string;
  /** The outcome's categories, lowest first; empty in a linear model. */
  categories: string[];
  rows: number;
  omitted: number;
  omissions: Omission[];
  doubts: Doubt[];
  /** Absent if the fit failed. The first doubt then says why. */
  estimates?: Estimates;
}

export interface LikelihoodRatioTest {
  added: string;
  /** The compared predictors that were already in the model. */
  after: string[];
  chiSquare: number;
  df: number;
  p: number;
  aicBefore: number;
  aicAfter: number;
}

/** Two predictors entered in both orders. */
export interface Orders {
  predictors: [string, string];
  /** Each predictor as the first to enter. */
  alone: LikelihoodRatioTest[];
  /** Each predictor after the other. */
  unique: LikelihoodRatioTest[];
  together: LikelihoodRatioTest;
  interaction?: LikelihoodRatioTest;
}
