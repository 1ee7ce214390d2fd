import { z } from 'zod';
import type { Plot } from '../figures/plot';
import { namedFile } from '../files';
import { powerPlanSchema, type PowerPlan } from '../power';
import { modelSchema, type Fit, type ModelChoice, type Orders } from '../regression';
import type { Table } from '../table';
import { endpoint, nothing } from './endpoint';
import { regressionReads } from './reads';

/** A fit with everything that is said about it. A failed fit has neither tables nor plots. */
export interface Report {
  fit: Fit;
  orders?: Orders;
  /** For each compared predictor, its values with the lowest and the highest prediction. */
  extremes?: (string | number)[][];
  /** The result in plain words. */
  summary: string[];
  /** Which rows were used. */
  rows: string;
  tables: Table[];
  plots: Plot[];
}

/** Something that a formula can name. */
export interface Variable {
  /** As the formula must write it. */
  written: string;
  kind: 'number' | 'category' | 'group' | 'score';
  help: string;
}

export interface TrialSetup {
  model: ModelChoice;
  isProposed: boolean;
  /** Why the proposal is what it is. */
  reason: string;
  variables: Variable[];
  /** Of the formula, as it writes them. */
  outcome: string;
  predictors: string[];
  /** Why the formula cannot be read. */
  problem?: string;
}

export interface TrialResult {
  /** Absent if the data have changed. */
  report?: Report;
  outOfDate?: 'model' | 'data';
}

/** One coefficient of a fitted model, with what a simulation must know of its predictor. */
export interface Pilot extends Pick<PowerPlan, 'predictor' | 'correlation' | 'controls'> {
  term: string;
  /** The change in the predictor that a plan's effect refers to: one SD, or one condition. */
  unit: number;
  /** Of each column of the model, by its term. */
  means: Record<string, number>;
}

export interface PowerView {
  /** From the design and the ratings, as far as there are any. */
  proposed: PowerPlan;
  /** With the effect and variances of the fitted model, for each predictor whose effect is one number. */
  fromFit: { predictor: string; plan: PowerPlan }[];
  last?: { plan: PowerPlan; summary: string[]; table: Table; plot: Plot };
}

export const regressionApi = {
  /** Fits any table, and leaves the project alone. */
  table: endpoint(z.object({ file: namedFile, model: modelSchema })).returns<Report>(),
  /** Null without single ratings. */
  setup: endpoint(nothing, regressionReads).returns<TrialSetup | null>(),
  /** Null returns to the proposal. */
  choose: endpoint(z.object({ model: modelSchema.nullable() }), ['regression', 'models', 'responses']).returns(),
  /** Changes the formula's outcome, or adds a covariate to it. */
  use: endpoint(z.object({ written: z.string(), as: z.enum(['outcome', 'covariate']) }), regressionReads).returns(),
  /** Fits the given model, or else the chosen one, and makes it the paper's. */
  fit: endpoint(z.object({ model: modelSchema.optional() }), regressionReads).returns(),
  /** Null before the first fit. */
  result: endpoint(nothing, regressionReads).returns<TrialResult | null>(),
  power: endpoint(nothing, regressionReads).returns<PowerView>(),
  simulate: endpoint(powerPlanSchema, ['regression', 'models', 'responses']).returns(),
};
