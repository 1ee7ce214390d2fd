import { z } from 'zod';
import {
  factorSchema,
  isListing,
  isOnFirstOnset,
  levelNames,
  name,
  type Range,
  stressPattern,
  syllableNumber,
  unit,
} from './factor';

export { type Factor, levelNames, type Range } from './factor';

/** The most items in one design. */
export const MAX_ITEMS = 5000;
/** The most words in a list of the user's own. */
const MAX_WORDS = 200_000;

const count = z.int().min(1).max(MAX_ITEMS);
const words = z.array(name).max(MAX_WORDS);
const segmentCount = z.int().min(1).max(30);

const places = ['anywhere', 'start', 'end', 'onset', 'nucleus', 'coda'] as const;

const placeRule = z.strictObject({
  place: z.enum(places).default('anywhere'),
  /** Counted from 1. Without it, any syllable. */
  syllable: syllableNumber.optional(),
  /** Segments, sequences or feature patterns, of which one must match. */
  sounds: z.array(name).min(1).max(200),
});

const shape = z.strictObject({
  syllables: syllableNumber.optional(),
  stress: stressPattern.optional(),
  template: z
    .string()
    .regex(/^\s*[CV.]+([\s,]+[CV.]+)*\s*$/i, 'should consist of C and V, such as "CCVC" or "CVC, CCVC"')
    .optional(),
  length: z
    .union([segmentCount, z.strictObject({ min: segmentCount.optional(), max: segmentCount.optional() })])
    .optional(),
  require: z.array(placeRule).max(50).default([]),
  ban: z.array(placeRule).max(50).default([]),
  onsets: z.enum(['attested', 'unattested', 'any']).default('attested'),
  /** Whether the vowels of a word must go together as they do in real words. */
  harmony: z.boolean().default(true),
  minOnsetCount: z.int().min(1).default(5),
  minRhymeCount: z.int().min(1).default(2),
  /** Whether words are built from the parts of stems alone, from those of any word, or must look affixed. */
  affixes: z.enum(['none', 'allowed', 'required']).default('none'),
});

const target = z.strictObject({
  model: name,
  value: z.number().optional(),
  tolerance: z.number().min(0).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  unit: unit.default('score'),
});

/** The items of another design or file. A design file can give just a path, and the words are then yet to be read. */
const earlierItems = z.preprocess(
  (given) => (typeof given === 'string' ? { name: given } : given),
  z.strictObject({ name: z.string().min(1).max(1000), words: words.optional() }),
);
export type EarlierItems = z.infer<typeof earlierItems>;

/** What a set of stimuli must be like. It is also the format of a design file; docs/design.md describes each key. */
export const descriptionSchema = z.strictObject({
  shape: shape.prefault({}),
  count: count.optional(),
  itemsPerCell: count.optional(),
  targets: z.array(target).max(20).default([]),
  factors: z.array(factorSchema).max(4).default([]),
  match: z.array(name).max(20).default([]),
  spread: z.array(name).max(6).default([]),
  decorrelate: z
    .array(z.tuple([name, name]))
    .max(20)
    .default([]),
  /** More scores to list beside the items, which set no demand. */
  report: z.array(name).max(20).default([]),
  frames: z.enum(['none', 'rhymes', 'minimalPairs']).optional(),
  twins: z.array(name).max(MAX_ITEMS).optional(),
  candidates: words.optional(),
  /** The user's own scores of the candidates, in their order. Each can be named like a model. */
  columns: z.record(name, z.array(z.number().nullable()).max(MAX_WORDS)).optional(),
  fillers: z.int().min(0).max(MAX_ITEMS).default(0),
  practice: z.int().min(0).max(100).default(0),
  /** At each end of the scale. */
  anchors: z.int().min(0).max(20).default(0),
  screen: z
    .strictObject({
      realWords: z.boolean().default(true),
      inflections: z.boolean().default(true),
      taboo: z.boolean().default(true),
      lookalikes: z.boolean().default(true),
      oddSpellings: z.boolean().default(true),
      banned: words.default([]),
      exclude: z.array(earlierItems).max(100).default([]),
    })
    .prefault({}),
  limits: z
    .strictObject({
      /** Between matched means, in SDs of all the items. */
      difference: z.number().positive().max(2).default(0.02),
      correlation: z.number().positive().max(1).default(0.02),
      /** The bound of the equivalence tests, in SDs. */
      equivalence: z.number().positive().max(5).default(0.5),
    })
    .prefault({}),
});

export type Description = z.infer<typeof descriptionSchema>;
export type OwnList = Pick<Description, 'columns'> & { words: string[] };
export type Shape = Description['shape'];
export type PlaceRule = z.infer<typeof placeRule>;
export type Target = z.infer<typeof target>;
export type Screen = Description['screen'];
export type Unit = z.infer<typeof unit>;

/** What `match` can name besides scores. Every cell gets the same distribution of these. */
const matchableTraits = ['length', 'syllables', 'template', 'onset', 'vowel'] as const;
export type Trait = (typeof matchableTraits)[number];

export function isTrait(name: string): name is Trait {
  return (matchableTraits as readonly string[]).includes(name);
}

/** The ends of a target in its own unit. An open end is infinite. */
export function targetRange({ value, tolerance = 0, min = -Infinity, max = Infinity }: Target): Range {
  return value === undefined ? [min, max] : [value - tolerance, value + tolerance];
}

const TWIN_SCORES = ['log_gnm', 'bigram'];

/** The scores on which cells, or twins and their real words, are matched. */
export function matchedScores({ match, twins, factors, spread }: Description): string[] {
  const named = match.filter((name) => !isTrait(name));
  if (!twins || named.length > 0) return named;
  return TWIN_SCORES.filter((name) => !spread.includes(name) && !factors.some(({ model }) => model === name));
}

/** The scores that set the levels of a design's factors. */
export function factorScores({ factors }: Pick<Description, 'factors'>): string[] {
  return factors.flatMap(({ model }) => model ?? []);
}

/** The scores that a design chooses its items by: all but those that it only reports. */
export function scoresChosenBy(description: Description): string[] {
  return scoresUsed({ ...description, report: [] });
}

/** The scores that a design sets, spreads, matches or reports. */
export function scoresUsed(description: Description): string[] {
  const { targets, spread, decorrelate, match, report } = description;
  const names = [
    ...factorScores(description),
    ...spread,
    ...targets.map(({ model }) => model),
    ...decorrelate.flat(),
    ...matchedScores(description),
    ...match.filter((name) => name === 'length' || name === 'syllables'),
    ...report,
  ];
  return [...new Set(names)];
}

/** The description with every score that it mentions renamed, as from ids to names or back. */
export function withEachScore(description: Description, change: (score: string) => string): Description {
  const { targets, factors, match, spread, decorrelate, report, columns } = description;
  return {
    ...description,
    ...(columns && {
      columns: Object.fromEntries(Object.entries(columns).map(([id, values]) => [change(id), values])),
    }),
    targets: targets.map((target) => ({ ...target, model: change(target.model) })),
    factors: factors.map((factor) => (factor.model ? { ...factor, model: change(factor.model) } : factor)),
    match: match.map(change),
    spread: spread.map(change),
    decorrelate: decorrelate.map(([a, b]) => [change(a), change(b)]),
    report: report.map(change),
  };
}

export function columnIds({ columns }: Pick<Description, 'columns'>): string[] {
  return Object.keys(columns ?? {});
}

/** The columns of an edited list. A word that was there keeps its values. */
export function columnsFor(words: string[], { candidates = [], columns }: Description): Description['columns'] {
  const rowOf = new Map(candidates.map((word, row) => [word, row] as const).reverse());
  const moved = (values: (number | null)[]): (number | null)[] =>
    words.map((word) => values[rowOf.get(word) ?? -1] ?? null);
  return columns && Object.fromEntries(Object.entries(columns).map(([id, values]) => [id, moved(values)]));
}

export function cellCount({ factors }: Pick<Description, 'factors'>): number {
  return factors.reduce((product, factor) => product * levelNames(factor).length, 1);
}

export type FrameKind = NonNullable<Description['frames']>;

/**
 * What the items of a frame share. By default, onsets are compared on the same rhymes, and other sounds or stress in
 * minimal pairs. A design that brings its own words has no frames.
 */
export function frameKind({ frames, factors, candidates, twins }: Description): FrameKind {
  const listing = factors.filter(isListing);
  if (frames || listing.length === 0 || candidates || twins) return frames ?? 'none';
  return listing.every(isOnFirstOnset) ? 'rhymes' : 'minimalPairs';
}

export const screenLabels = {
  realWords: 'Real words',
  inflections: 'Inflections of real words',
  taboo: 'Anything that sounds or looks taboo',
  lookalikes: 'Words that seem affixed, or hold or misspell a real word',
  oddSpellings: 'Odd spellings (untick if the words are only heard)',
};
