import { z } from 'zod';
import type { Cell } from '../table';
import { anchors, roles } from './designs';
import { rulingSchema, verdictsSchema } from './heard';

export const transforms = ['none', 'z', 'arcsine', 'log'] as const;

/** Why a row did not become a rating. Rows left out for the first five hold a rating, and can be put back. */
export const restorableReasons = ['practice', 'check', 'preview', 'unfinished', 'rejected'] as const;
export const reasons = [...restorableReasons, 'missing', 'notRating', 'outsideScale', 'filtered', 'known'] as const;

/** The `aside` of a rating that a later import corrected. It is kept so that removing that import brings it back. */
export const REPLACED = restorableReasons.length + 1;

const texts = z.array(z.string()).default([]);

/** A column can have millions of entries, which a schema for each would take seconds to check. */
function column<Entry>(what: string, holds: (entry: unknown) => boolean): z.ZodType<Entry[], Entry[]> {
  return z.custom<Entry[]>((value) => Array.isArray(value) && value.every(holds), `expected a list of ${what}`);
}

const numbers = column<number>('numbers', Number.isFinite).default([]);
const isIndex = (entry: unknown): boolean => Number.isSafeInteger(entry) && (entry as number) >= 0;
const indexes = column<number>('indexes', isIndex).default([]);
const cells = column<Cell>('cells', (entry) => typeof entry === 'string' || entry === null || Number.isFinite(entry));
const keptColumns = z.array(z.object({ name: z.string(), values: cells })).default([]);

export const scaleSchema = z.object({
  /** The column or question that it came from. */
  name: z.string(),
  kind: z.enum(['binary', 'ordinal', 'continuous', 'magnitude']),
  min: z.number(),
  max: z.number(),
  /** If false, analyses turn the scale round. The stored ratings stay as they were given. */
  highIsGood: z.boolean().default(true),
  /** The numbers given to answers that were words or symbols, which later waves reuse. */
  labels: z.array(z.tuple([z.string(), z.number()])).default([]),
});

/** By column. Text that is not known is ''. */
const itemsSchema = z.object({
  /** As the export names it. */
  name: texts,
  /** From a design, an items file or the user, like the transcription. */
  spelling: texts,
  transcription: texts,
  role: z.array(z.enum(roles)).default([]),
  anchor: z.array(z.enum(anchors)).default([]),
  /** The ids of the design and the stimulus that it matched. What they said is copied, so it outlives them. */
  design: texts,
  stimulus: texts,
  /** The design's factors, and the columns kept from the export or an items file. */
  columns: keptColumns,
});

/** By column. The first three are indexes into `participants`, `items` and `scales`. See `ResponseKind`. */
const trialsSchema = z.object({
  participant: indexes,
  item: indexes,
  scale: indexes,
  rating: numbers,
  /** The second item of a choice. Empty where a trial has one item. */
  other: indexes,
  /** 0 for a rating proper; otherwise 1 + the index in `restorableReasons`, or `REPLACED`. */
  aside: indexes,
  columns: keptColumns,
});

const pairs = z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])).default([]);

const importSchema = z.object({
  source: z.string(),
  platform: z.string(),
  /** Where no person gave these responses, a sentence on how they were made up. */
  simulation: z.string().optional(),
  /** The participant column, which later waves from the same platform use again. */
  participantColumn: z.string().default(''),
  /** A wide table is counted by its cells. */
  unit: z.enum(['row', 'cell']),
  total: z.int(),
  added: z.int(),
  leftOut: z.array(z.object({ reason: z.enum(reasons), count: z.int() })),
  /** The trials that its files hold, as spans: [0, 80] is trials 0 to 79. Two imports can hold the same trial. */
  trials: pairs,
  /** Earlier trials that it corrected, finished or rejected, each with the `aside` that it had. */
  changed: pairs,
  /** How many of its ratings were turned round to run the way of the earlier ones. */
  turned: z.int().default(0),
  /** The ends of the scales before it, which it may have widened. */
  formerScales: z.array(scaleSchema.pick({ kind: true, min: true, max: true })).default([]),
  /** Its trials cannot be told from those of other imports, so it cannot be removed alone. */
  isMixed: z.boolean().default(false),
});

const share = z.number().min(0).max(1);

/** A test of a kept column. A limit is the one entry of `values`. */
const valueRuleSchema = z.object({
  column: z.string(),
  test: z.enum(['is', 'isNot', 'below', 'above']),
  values: z.array(z.string()).min(1),
  /** One such trial excludes the participant. */
  isWhole: z.boolean().default(false),
});

/** A rule is on when it is present. */
export const exclusionsSchema = z.object({
  /** Trials whose time, in a kept column, is below the limit. */
  tooFast: z.object({ column: z.string(), below: z.number() }).optional(),
  tooSlow: z.object({ column: z.string(), above: z.number() }).optional(),
  /** Trials whose time is further than this from the participant's mean, among the times within those two limits. */
  unusualTime: z.object({ column: z.string(), sd: z.number().positive() }).optional(),
  /** Participants who gave one answer on at least this share of their trials. */
  sameAnswer: z.object({ share }).optional(),
  /** Participants who rated the good anchors no higher than the bad ones, or failed more checks than allowed. */
  failedChecks: z
    .object({
      checks: z.array(z.object({ item: z.string(), min: z.number(), max: z.number() })).default([]),
      allowed: z.int().nonnegative().default(0),
    })
    .optional(),
  /** Participants who lack more than this share of the usual number of ratings. */
  tooManyMissing: z.object({ share }).optional(),
  /** Participants whose r with the others' item means is below the limit. */
  lowAgreement: z.object({ below: z.number().min(-1).max(1) }).optional(),
  /** Participants with less than this share of their decisions correct. */
  lowAccuracy: z.object({ below: share }).optional(),
  byValue: z.array(valueRuleSchema).optional(),
  /** Trials on which the listener typed another word than was played. */
  misheard: z.literal(true).optional(),
  byHand: z
    .array(z.object({ kind: z.enum(['participant', 'item']), name: z.string(), reason: z.string().min(1) }))
    .default([]),
});

/** What is done to the raw ratings on the way to an analysis. */
export const responseSettingsSchema = z.object({
  /** The scale that is analyzed. */
  scale: z.int().nonnegative().default(0),
  putBack: z.array(z.enum(restorableReasons)).default([]),
  /**
   * Responses corrected by hand. The trials keep the imported value, so that a later export of them is still
   * recognized.
   */
  corrections: z
    .array(z.object({ trial: z.int().nonnegative(), rating: z.number(), reason: z.string().min(1) }))
    .default([]),
  rulings: z.array(rulingSchema).default([]),
  /** The trials' column that gives each participant's group, or ''. */
  group: z.string().default(''),
  exclusions: exclusionsSchema.prefault({}),
  /** Of the task's measures, the one that is analyzed; by default its first. */
  measure: z.string().optional(),
  transform: z.enum(transforms).default('none'),
  analyzeFillers: z.boolean().default(false),
});

export const responsesSection = z
  .object({
    /** The experiment's task, which is known before there are any responses. */
    task: z.string().default('rating'),
    /** Item means are stored as trials of one participant, named ''. */
    level: z.enum(['trials', 'means']).default('trials'),
    /** Mixed into participant codes, so that they cannot be looked up or matched with another project's. */
    salt: z.string().default(''),
    /** In the responses of a pool, which are never stored: how they were pooled, for the methods. */
    pooling: z.string().optional(),
    imports: z.array(importSchema).default([]),
    participants: texts,
    /** The ids that a project held before they were coded, each with its code. No result or export reads them. */
    formerIds: z.array(z.tuple([z.string(), z.string()])).default([]),
    scales: z.array(scaleSchema).default([]),
    items: itemsSchema.prefault({}),
    trials: trialsSchema.prefault({}),
    verdicts: verdictsSchema.default([]),
    settings: responseSettingsSchema.prefault({}),
  })
  .refine(({ participants, scales, items, trials, settings }) => {
    const within = (column: number[], size: number): boolean =>
      column.length === trials.rating.length && column.every((index) => index < size);
    const { columns, ...described } = items;
    return (
      within(trials.participant, participants.length) &&
      within(trials.item, items.name.length) &&
      (trials.other.length === 0 || within(trials.other, items.name.length)) &&
      within(trials.scale, scales.length) &&
      within(trials.aside, REPLACED + 1) &&
      settings.corrections.every(({ trial }) => trial < trials.rating.length) &&
      settings.scale < Math.max(scales.length, 1) &&
      trials.columns.every(({ values }) => values.length === trials.rating.length) &&
      [...Object.values(described), ...columns.map(({ values }) => values)].every(
        ({ length }) => length === items.name.length,
      )
    );
  }, 'The columns of the ratings do not fit together.');

export type ResponsesSection = z.infer<typeof responsesSection>;
export type ResponseSettings = z.infer<typeof responseSettingsSchema>;
export type Exclusions = z.infer<typeof exclusionsSchema>;
export type ValueRule = z.infer<typeof valueRuleSchema>;
export type ImportRecord = z.infer<typeof importSchema>;
export type Scale = z.infer<typeof scaleSchema>;
/** The most points that a scale of buttons has: 0 to 10. */
export const MAX_POINTS = 11;
export type ItemColumns = z.infer<typeof itemsSchema>;
export type KeptColumn = ItemColumns['columns'][number];
export type Transform = (typeof transforms)[number];
export type Reason = (typeof reasons)[number];
export type RestorableReason = (typeof restorableReasons)[number];

/** Undefined if there is no such column. */
export function cellsNamed(columns: readonly KeptColumn[], name?: string): Cell[] | undefined {
  return columns.find((column) => column.name === name)?.values;
}

/** The columns that every item has, as opposed to the kept ones. */
const itemFields = ['name', 'spelling', 'transcription', 'role', 'anchor', 'design', 'stimulus'] as const;

/** Items made column by column, as when some are added or removed. */
export function itemsFrom(
  cellsOf: (field: (typeof itemFields)[number]) => string[],
  columns: KeptColumn[],
): ItemColumns {
  return { ...Object.fromEntries(itemFields.map((field) => [field, cellsOf(field)])), columns } as ItemColumns;
}

/** What stays when the responses are removed. */
export function withoutResponses({ task, salt }: ResponsesSection): ResponsesSection {
  return responsesSection.parse({ task, salt });
}

export function hasResponses({ trials }: ResponsesSection): boolean {
  return trials.rating.length > 0;
}
