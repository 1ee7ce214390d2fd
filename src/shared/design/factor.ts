import { z } from 'zod';

export const MAX_SYLLABLES = 5;
/** Stands for an empty onset or coda. */
export const NO_SOUND = '∅';

export const name = z.string().trim().min(1).max(200);
export const unit = z.enum(['score', 'percentile']);
export const syllableNumber = z.int().min(1).max(MAX_SYLLABLES);
export const stressPattern = z
  .string()
  .max(MAX_SYLLABLES)
  .regex(/^[012]+$/, 'should have one digit for each syllable, such as "10"');

const range = z.tuple([z.number(), z.number()]);
const sounds = z.array(z.string().trim().max(100)).min(1).max(200);
const syllableParts = ['onset', 'nucleus', 'coda'] as const;

const isRecord = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && given !== null && !Array.isArray(given);

/**
 * Reads levels as [name, level] pairs. A file may give {"low": …, "high": …}, but an object would reorder names such as
 * "2" and "1". In a plain list such as ["bl", "bn"], `alone` makes each text a level.
 */
function levelsOf<Level extends z.ZodType>(
  level: Level,
  [fewest, most]: Range,
  alone = (text: string): unknown => text,
): z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodTuple<[z.ZodString, Level], null>>>> {
  const asEntries = (given: unknown): unknown => {
    if (isRecord(given)) return Object.entries(given);
    if (!Array.isArray(given)) return given;
    return given.map((each: unknown) => (typeof each === 'string' ? [each.trim() || NO_SOUND, alone(each)] : each));
  };
  return z
    .preprocess(
      asEntries,
      z
        .array(z.tuple([name, level]))
        .min(fewest)
        .max(most),
    )
    .optional();
}

/** `onsets` and `onsetGroups` are short for sounds in the first onset. */
function withOnsetsAsSounds(given: unknown): unknown {
  if (!isRecord(given) || given.sounds !== undefined) return given;
  const key = ['onsets', 'onsetGroups'].find((short) => given[short] !== undefined);
  if (!key) return given;
  const { [key]: listed, ...rest } = given;
  return { place: 'onset', ...rest, sounds: listed };
}

/** Its levels are ranges of a score (`model` and `levels`), the `sounds` at a `place`, or patterns of `stress`. */
export const factorSchema = z.preprocess(
  withOnsetsAsSounds,
  z.strictObject({
    name,
    model: name.optional(),
    levels: levelsOf(range, [2, 20]),
    unit: unit.default('percentile'),
    place: z.enum(syllableParts).optional(),
    /** Counted from 1. Without it, the last coda, or the first onset or nucleus. */
    syllable: syllableNumber.optional(),
    sounds: levelsOf(sounds, [1, 200], (sound) => [sound || NO_SOUND]),
    stress: levelsOf(stressPattern, [2, 20]),
  }),
);

export type Factor = z.infer<typeof factorSchema>;
export type Range = z.infer<typeof range>;
export type SyllablePart = (typeof syllableParts)[number];

export function levelNames({ levels, sounds, stress }: Factor): string[] {
  return (levels ?? sounds ?? stress ?? []).map(([level]) => level);
}

/** Whether a factor's levels list sounds or stress patterns, and are not ranges of a score. */
export function isListing({ sounds, stress }: Factor): boolean {
  return Boolean(sounds ?? stress);
}

/** Whether each level is one sound, and is named after it. */
export function isPlainList(levels: readonly [string, string[]][]): boolean {
  return levels.every(([level, listed]) => listed.length === 1 && listed[0] === level);
}

/** The syllable of a factor's sounds in a word of `count` syllables, counted from 0. */
export function syllableIndex({ place, syllable }: Pick<Factor, 'place' | 'syllable'>, count: number): number {
  return (syllable ?? (place === 'coda' ? count : 1)) - 1;
}

export function isOnFirstOnset({ place, syllable = 1 }: Pick<Factor, 'place' | 'syllable'>): boolean {
  return place === 'onset' && syllable === 1;
}

/** Such as "the first onset", or "the vowel of syllable 2". */
export function describePlace({ place, syllable }: Factor): string {
  if (!place) return 'stress';
  const part = place === 'nucleus' ? 'vowel' : place;
  return syllable ? `the ${part} of syllable ${syllable}` : `the ${place === 'coda' ? 'last' : 'first'} ${part}`;
}
