import { z } from 'zod';

export const MAX_NAME = 120;

/** What people see and type: in headings, flags, design files and formulas. */
const scoreName = z.string().trim().min(1).max(MAX_NAME);

/**
 * How the project and the code refer to a score. For the user's own it is the first name given, and survives renaming.
 */
export const scoreId = z
  .string()
  .trim()
  .min(1)
  .max(2 * MAX_NAME);

function withId<Own extends { name: string }>(own: Own & { id?: string }): Own & { id: string } {
  return { ...own, id: own.id ?? own.name };
}

const id = scoreId.optional();

const parameterValue = z.union([z.number(), z.boolean(), z.string().max(1000), z.array(z.string().max(1000))]);

/** A model under the user's own name and parameters. Parameters that are not given keep their defaults. */
export const variantSchema = z.object({
  name: scoreName,
  model: z.string().max(80),
  parameters: z.record(z.string(), parameterValue).default({}),
});

/** A feature pattern whose violations are a score of their own. */
export const constraintSchema = z.object({
  name: scoreName,
  pattern: z.string().trim().min(1).max(1000),
  /** Whether MaxEnt weighs it beside the constraints that it finds. */
  inGrammar: z.boolean().default(false),
});

/** A weighted sum of other scores, such as a learned model less a markedness bias. No term is itself a sum. */
export const sumSchema = z.object({
  name: scoreName,
  terms: z
    .array(z.object({ score: scoreId, weight: z.number() }))
    .min(1)
    .max(50),
});

/** A column of numbers that was computed elsewhere. It is a score of every experiment whose items have it. */
export const columnScoreSchema = z.object({
  name: scoreName,
  column: z.string().min(1).max(1000),
  family: z.enum(['lexical', 'phonotactic', 'other']).default('other'),
  higherIsWorse: z.boolean().default(false),
  /** The program whose output it is, where the file showed that. */
  program: z.enum(['ucla', 'uci']).optional(),
});

export const domainSchema = z.enum(['word', 'onset']);

export const modelsSection = z.object({
  /** The domain of every model that has one, unless a variant sets its own. */
  domain: domainSchema.default('word'),
  variants: z.array(variantSchema.extend({ id }).transform(withId)).default([]),
  constraints: z.array(constraintSchema.extend({ id }).transform(withId)).default([]),
  sums: z.array(sumSchema.extend({ id }).transform(withId)).default([]),
  columns: z.array(columnScoreSchema.extend({ id }).transform(withId)).default([]),
});

export type ModelsSection = z.infer<typeof modelsSection>;
export type ParameterValue = z.infer<typeof parameterValue>;
export type Variant = z.infer<typeof variantSchema>;
export type ColumnScore = z.infer<typeof columnScoreSchema>;
export type Sum = z.infer<typeof sumSchema>;
export type UserConstraint = z.infer<typeof constraintSchema>;

export const ownKinds = ['variants', 'constraints', 'sums', 'columns'] as const;
export type OwnKind = (typeof ownKinds)[number];

export function ownScores(models: ModelsSection): { id: string; name: string }[] {
  return ownKinds.flatMap((kind): { id: string; name: string }[] => models[kind]);
}

/** The name of one of the user's scores. For a built-in model or a removed score, it is the id. */
export function nameOf(models: ModelsSection, id: string): string {
  return ownScores(models).find((own) => own.id === id)?.name ?? id;
}

export function idNamed(models: ModelsSection, name: string): string {
  return ownScores(models).find((own) => own.name === name)?.id ?? name;
}
