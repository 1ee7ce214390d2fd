import { z } from 'zod';
import { familySchema, MAX_ORDINAL_POINTS } from './regression';
import { seedSchema } from './seed';

export const MAX_CORRELATION = 0.999;

const sd = z.number().min(0).max(1000);

/** A study to simulate. Effects and standard deviations are in log odds, or for a linear model in the scale's units. */
export const studySchema = z.object({
  family: familySchema.default('ordinal'),
  /** Of an ordinal scale. */
  points: z.int().min(3).max(MAX_ORDINAL_POINTS).default(7),
  /** The effect is the difference between two conditions, or the change per standard deviation of a score. */
  predictor: z.enum(['conditions', 'score']).default('conditions'),
  effect: z.number().min(-1000).max(1000).default(0.5),
  /** The predictor's correlation with the control variables: their multiple R, if there are several. */
  correlation: z.number().min(-MAX_CORRELATION).max(MAX_CORRELATION).default(0),
  controls: z.int().min(1).max(50).default(1),
  participantSd: sd.default(1),
  slopeSd: sd.default(0.3),
  itemSd: sd.default(0.6),
  /** In a linear model. */
  residualSd: z.number().min(0.001).max(1000).default(1.8),
  unit: z.string().max(50).default('scale units'),
  /** In a logistic model, the chance of a 1 where all else is average. */
  baseline: z.number().min(0.01).max(0.99).default(0.5),
  /** Each trial is a choice between two items, which are always the same two. */
  isPaired: z.boolean().default(false),
  /** Each participant sees one of this many equal parts of the items. */
  lists: z.int().min(1).max(100).default(1),
});

export const powerPlanSchema = studySchema.extend({
  participants: z.array(z.int().min(5).max(1000)).min(1).max(8).default([20, 40, 60]),
  items: z.array(z.int().min(6).max(5000)).min(1).max(6).default([40, 80]),
  simulations: z.int().min(20).max(5000).default(100),
  seed: seedSchema.default(1),
});

/** How the simulated studies of one size came out. */
export const powerCellSchema = z.object({
  participants: z.int(),
  items: z.int(),
  /** Significant at .05, in the direction of the effect. */
  detected: z.int(),
  failed: z.int(),
});

export type Study = z.infer<typeof studySchema>;
export type PowerPlan = z.infer<typeof powerPlanSchema>;
export type PowerCell = z.infer<typeof powerCellSchema>;
export type StudySize = Pick<PowerCell, 'participants' | 'items'>;
