import { z } from 'zod';
import { exclusionsSchema } from './responses';

/** Where an analysis is reported: in the Methods and Results, in the supplement, or nowhere. */
export const standingSchema = z.enum(['planned', 'exploratory', 'omitted']);
export type Standing = z.infer<typeof standingSchema>;

/** What only the researcher can say in a preregistration. */
export const intentFields = z.object({
  hypotheses: z.string().max(10_000),
  /** Null follows the power analysis. */
  participants: z.int().min(1).max(100_000).nullable(),
  /** The names of the groups of participants, if there will be several. */
  groups: z.array(z.string().min(1).max(200)).max(12),
  /** Each set of responses starts with these rules. */
  exclusions: exclusionsSchema,
  otherExclusions: z.string().max(10_000),
});
export type Intent = z.infer<typeof intentFields>;

export const noIntent: Intent = {
  hypotheses: '',
  participants: null,
  groups: [],
  exclusions: { byHand: [] },
  otherExclusions: '',
};

export const planSection = z.object({
  /** The researcher's marks, by the id of the analysis: "ranking", or "ranking@2" in a second experiment. */
  standings: z.record(z.string(), standingSchema).default({}),
  /** By the id of the experiment. */
  intents: z.record(z.string(), intentFields).default({}),
});
export type PlanSection = z.infer<typeof planSection>;
export type Standings = PlanSection['standings'];

/** A part of the paper that the researcher may move or leave out. */
export interface PlanItem {
  id: string;
  label: string;
  /** In a paper of several experiments, the name of its own. */
  experiment?: string;
  byDefault: Standing;
}

export const standingOf = ({ standings }: PlanSection, { id, byDefault }: PlanItem): Standing =>
  standings[id] ?? byDefault;

/** The facts of method that are the same in most studies. They are one item, whichever experiment they come from. */
export const DETAILS: PlanItem = { id: 'details', label: 'Details of the method', byDefault: 'omitted' };

export const MODEL_BY_TRIAL: PlanItem = { id: 'trials', label: 'Mixed model', byDefault: 'planned' };

export const POWER: PlanItem = { id: 'power', label: 'Power analysis', byDefault: 'planned' };
