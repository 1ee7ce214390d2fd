import { z } from 'zod';
import { seedSchema } from '../seed';
import { phraseKeys } from './wording';

const text = z.string().max(10_000);
const key = z.string().regex(/^[\p{L}\p{N}]$/u, 'should be one letter or digit');

const question = z.object({
  /** Names its column in the results. The one named `GROUP` gives the participant's group. */
  name: z.string().regex(/^[\p{L}\p{N}_]{1,40}$/u, 'should be letters, digits and _, such as "first_language"'),
  text,
  /** Without any, the answer is typed. */
  options: z.array(text.min(1)).max(100).default([]),
});

export const pairings = ['frames', 'foils', 'mixed'] as const;

/** How a design's stimuli reach participants: lists, orders, and the course and wording of the experiment. */
export const deliverySchema = z.object({
  lists: z.int().min(1).max(100).default(1),
  /** `latin` shows each frame once per list, and so sets the number of lists; `balanced` deals every condition evenly. */
  listMethod: z.enum(['latin', 'balanced']).default('balanced'),
  /** The most trials of one condition in a row. */
  maxRun: z.int().min(1).max(1000).default(3),
  orderSeed: seedSchema.default(1),
  /** Whether the real words of twins are rated too. */
  withRealWords: z.boolean().default(true),
  /** What a test word meets in a forced choice. Without it, the first of these that the design allows. */
  pairing: z.enum(pairings).optional(),
  pairsPerWord: z.int().min(1).max(20).default(2),
  presentation: z.enum(['text', 'audio', 'both']).default('text'),
  carrier: text.default(''),
  scalePoints: z.int().min(2).max(9).default(7),
  /** In lexical decision the right key says “word”. */
  keys: z
    .tuple([key, key])
    .refine(([left, right]) => left.toLowerCase() !== right.toLowerCase(), 'should be two different keys')
    .default(['f', 'j']),
  /** The blank before each trial. */
  pauseMs: z.int().min(0).max(10_000).default(500),
  /** For a lexical decision. */
  timeLimitMs: z.int().min(200).max(60_000).default(3000),
  attentionChecks: z.int().min(0).max(20).default(2),
  /** In trials; 0 for no breaks. */
  breakEvery: z.int().min(0).max(5000).default(60),
  headphoneRounds: z.int().min(0).max(12).default(6),
  /** Of the wording, for screen readers and hyphenation. */
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-\w{2,8})*$/i, 'should be a code such as "de" or "pt-BR"')
    .default('en'),
  wording: z.partialRecord(z.enum(phraseKeys), text).default({}),
  questionnaire: z
    .array(question)
    .max(20)
    .refine(
      (all) => new Set(all.map(({ name }) => name)).size === all.length,
      'should have a new name for each question',
    )
    .default([{ name: 'first_language', text: 'Which language did you learn first?', options: [] }]),
  completionCode: z.string().max(200).default(''),
  completionLink: z
    .string()
    .max(2000)
    .regex(/^(https?:\/\/\S+)?$/i, 'should start with https://')
    .default(''),
  /** The experiment's id at DataPipe. */
  dataPipeId: z
    .string()
    .regex(/^\w{0,64}$/, 'should be the letters and digits that DataPipe shows as “Experiment ID”')
    .default(''),
});

export type Delivery = z.infer<typeof deliverySchema>;
export type Pairing = (typeof pairings)[number];
export type Question = z.infer<typeof question>;
