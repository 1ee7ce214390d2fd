import { z } from 'zod';
import { seedSchema } from '../seed';

export const MAX_FACTORS = 3;

/** Blafe's own column, which says whether any real word starts as the item does. */
export const ONSET_COLUMN = 'Onset in lexicon';

/** A score by its id, or one of the items' own columns. */
const covariateSchema = z.object({ kind: z.enum(['score', 'column']), name: z.string() });

/** The choices behind the by-item analysis. Scores are given by id, and null leaves a choice to Blafe. */
export const analysisChoices = z.object({
  lexical: z.string().nullable(),
  phonotactic: z.string().nullable(),
  /**
   * The lexical score where neither the user nor a design names one. Ratings are linear in the log GNM, not in the GNM.
   */
  defaultLexical: z.enum(['log_gnm', 'gnm']),
  /** The scores that are ranked, and paired in the robustness table. */
  compared: z.array(z.string()).nullable(),
  covariates: z.array(covariateSchema),
  /** Restricts the analysis to the items with one value in one column. */
  subset: z.object({ column: z.string(), value: z.string() }).nullable(),
  /** Restricts it to one group of participants. */
  group: z.string().nullable(),
  /** The columns whose condition means are compared. */
  factors: z.array(z.string()).max(MAX_FACTORS).nullable(),
  /** The reliability of imported item means, where the user knows it. */
  reliability: z.number().gt(0).max(1).nullable(),
  fitGnm: z.boolean(),
  /** Tests the cluster biases though no item has an unattested cluster. */
  alwaysBiases: z.boolean(),
  /** For the bootstrap and the folds. */
  seed: seedSchema,
});

const { shape } = analysisChoices;

export const analysisSection = z.object({
  lexical: shape.lexical.default(null),
  phonotactic: shape.phonotactic.default(null),
  defaultLexical: shape.defaultLexical.default('log_gnm'),
  compared: shape.compared.default(null),
  covariates: shape.covariates.default([]),
  subset: shape.subset.default(null),
  group: shape.group.default(null),
  factors: shape.factors.default(null),
  reliability: shape.reliability.default(null),
  fitGnm: shape.fitGnm.default(false),
  alwaysBiases: shape.alwaysBiases.default(false),
  seed: shape.seed.default(1),
});

export type AnalysisSection = z.infer<typeof analysisSection>;
export type CovariateChoice = z.infer<typeof covariateSchema>;
