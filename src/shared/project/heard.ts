import { z } from 'zod';

/** The trials' column with what was typed: '' for nothing, and null where the trial did not ask. */
export const HEARD = 'heard';
/** The column of 1 and 0 that exports and formulas get from the verdicts. */
export const HEARD_RIGHTLY = 'heard_rightly';

/** A misheard word is classed by its first difference from what was played. */
export const verdictLabels = {
  right: 'Heard rightly',
  addedVowel: 'Vowel added',
  addedConsonant: 'Consonant added',
  lost: 'Segment lost',
  changedConsonant: 'Consonant changed',
  changedVowel: 'Vowel changed',
  other: 'Blank or other',
  /** The item has no pronunciation, or the lexicon cannot spell it. Such a trial is never dropped. */
  unjudged: 'Not judged',
};
export type Verdict = keyof typeof verdictLabels;

/** An item, by its name in the export, and a text as `typedKey` gives it. */
const response = { item: z.string(), typed: z.string() };

/** One for each different response to each item. They are stored, so that exclusions need not load the lexicon. */
export const verdictsSchema = z.array(
  z.object({
    ...response,
    verdict: z.enum(Object.keys(verdictLabels) as Verdict[]),
    /** How the text was read, in IPA, and how that differs from the item. */
    ipa: z.string(),
    differences: z.string(),
  }),
);
export type Judged = z.infer<typeof verdictsSchema>[number];

/** The researcher's own verdict, on every trial with that response. */
export const rulingSchema = z.object({ ...response, isRight: z.boolean(), reason: z.string().min(1) });
export type Ruling = z.infer<typeof rulingSchema>;

/** Texts that differ only in case or spacing are one response. */
export function typedKey(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}
