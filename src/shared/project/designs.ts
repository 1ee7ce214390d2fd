import { z } from 'zod';
import { descriptionSchema } from '../design/description';
import { seedSchema } from '../seed';
import { tones } from '../table';
import { deliverySchema } from './delivery';

export const roles = ['test', 'filler', 'practice', 'anchor'] as const;

/** The end of the scale that an item stands for, if any. */
export const anchors = ['', 'low', 'high'] as const;

/** What screening can know of a language beyond its lexicon. */
export const screeningLists = ['words', 'taboo', 'inflections'] as const;
export type ScreeningList = (typeof screeningLists)[number];

const texts = z.array(z.string()).default([]);
const numbers = z.array(z.number().nullable());

/** A design's items, by column. `stimuliOf` in shared/design/stimuli.ts gives them as rows. */
const stimuliSchema = z.object({
  id: texts,
  role: z.array(z.enum(roles)).default([]),
  spelling: texts,
  /** Another reading that the spelling invites, in IPA; '' if there is none. */
  otherReading: texts,
  ipa: texts,
  segments: texts,
  frame: texts,
  twin: texts,
  anchor: z.array(z.enum(anchors)).default([]),
  locked: z.array(z.boolean()).default([]),
  factors: z
    .array(z.object({ name: z.string(), levels: z.array(z.string()), values: z.array(z.string()) }))
    .default([]),
  /** Each item's last segment, first onset and stressed vowel in IPA, for the balance table. */
  sounds: z.array(z.object({ kind: z.enum(['ending', 'onset', 'vowel']), values: z.array(z.string()) })).default([]),
  /** The real words that the items' `twin` column names. */
  realWords: z
    .array(z.object({ twin: z.string(), id: z.string(), spelling: z.string(), ipa: z.string(), segments: z.string() }))
    .default([]),
  scores: z
    .array(
      z.object({
        /** The score's id, for which `withScoreNames` puts today's name. */
        name: z.string(),
        label: z.string(),
        tone: z.enum(tones),
        values: numbers,
        /** The score of each item's real twin, in a design that has twins. */
        twinValues: numbers.optional(),
      }),
    )
    .default([]),
});

function hasWholeRows({ factors, sounds, scores, realWords: _, ...columns }: StimulusColumns): boolean {
  const named = [...factors, ...sounds, ...scores].map(({ values }) => values);
  return [...Object.values(columns), ...named].every(({ length }) => length === columns.id.length);
}

/** What the stimuli were made from, which stays as it was while the design is being changed. */
const originSchema = z.object({
  description: descriptionSchema,
  seed: seedSchema,
  /** How many candidates there were, and whether they were all of the shape's or a sample. */
  candidates: z.int(),
  sampled: z.boolean(),
  notes: z.array(z.string()),
  /** Whether locking, editing or rescoring may have left items outside the targets or levels. */
  hasStrays: z.boolean().default(false),
  /** Whether it was adapted from a set of another size or screening, so that its seed alone does not give it. */
  isResized: z.boolean().default(false),
  /** Whether its words passed the screening for lookalikes and odd spellings, as far as that was on. */
  isNatural: z.boolean().default(false),
  screenedWith: z.array(z.enum(screeningLists)).default([]),
  /** Of the lexicon that gave the scores. */
  fingerprint: z.string().default(''),
  provenance: z.array(z.tuple([z.string(), z.string()])),
  /** The `Freshness.signature` of today's scores at the time when the user chose to keep the stored ones. */
  keptAgainst: z.string().optional(),
});

export const designSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: descriptionSchema.prefault({}),
  seed: seedSchema.default(1),
  stimuli: stimuliSchema.refine(hasWholeRows, 'The columns of the stimuli differ in length.').prefault({}),
  /** Absent until there are stimuli. */
  origin: originSchema.optional(),
  /** The segments of the items that the user swapped out, which do not come back. */
  swappedOut: texts,
  delivery: deliverySchema.prefault({}),
  /** A hash of what the last export of each kind held. */
  exported: z.partialRecord(z.enum(['lists', 'items', 'script']), z.string()).default({}),
  /** The platform that the lists were last exported for. */
  exportedFor: z.string().default(''),
});

export const designsSection = z.object({ list: z.array(designSchema).default([]) });

export type DesignsSection = z.infer<typeof designsSection>;
export type Design = z.infer<typeof designSchema>;
export type StimulusColumns = z.infer<typeof stimuliSchema>;
export type Origin = z.infer<typeof originSchema>;
export type Role = (typeof roles)[number];
export type Anchor = (typeof anchors)[number];
export type ExportKind = keyof Design['exported'];
