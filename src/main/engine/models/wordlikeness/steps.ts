import { syllableStarts } from '../../phonology/syllables';
import type { Lexicon, Word } from '../../phonology/types';
import { nucleiOf } from '../../phonology/word';

export type Role = 'initial onset' | 'onset' | 'nucleus' | 'coda' | 'final coda' | 'vowel tier' | 'consonant tier';

/** The role of each table of counts. Tables of one role differ in the stress or the finality of their syllable. */
export const TABLE_ROLES: readonly Role[] = [
  'initial onset',
  ...Array<Role>(2).fill('onset'),
  ...Array<Role>(4).fill('nucleus'),
  ...Array<Role>(2).fill('coda'),
  ...Array<Role>(2).fill('final coda'),
  ...Array<Role>(2).fill('vowel tier'),
  'consonant tier',
];
const [INITIAL_ONSET, ONSET, NUCLEUS, CODA, FINAL_CODA, VOWEL_TIER, CONSONANT_TIER] = [...new Set(TABLE_ROLES)].map(
  (role) => TABLE_ROLES.indexOf(role),
);

/**
 * One prediction. In the onset /str/, /r/ is the `outcome` after `far` /s/ and `near` /t/. The inventory's size stands
 * for no segment: as context at the start, and as the outcome that ends an onset or a coda.
 */
export type Visit = (table: number, far: number, near: number, outcome: number) => void;

/** Words of one, two, and three or more syllables are counted apart, since short words allow more. */
export const SIZES = 3;

interface Parse {
  word: Word;
  nuclei: readonly number[];
  size: number;
}

export function parse({ alphabet }: Lexicon, word: Word): Parse {
  const nuclei = nucleiOf(alphabet, word.segments);
  return { word, nuclei, size: Math.min(SIZES, nuclei.length || 1) - 1 };
}

/** The word's stress, as a digit per syllable: "010" for banana. */
export function shapeOf({ word, nuclei }: Parse): string {
  let shape = '';
  for (let i = 0; i < nuclei.length; i++) shape += word.stress[i] ?? 0;
  return shape;
}

/** Visits the steps that spell a word out, syllable by syllable. It must have no foreign segment. */
export function walkSteps(lexicon: Lexicon, { word: { segments, stress }, nuclei }: Parse, visit: Visit): void {
  const none = lexicon.alphabet.size;
  const spell = (table: number, before: number, from: number, to: number): void => {
    let far = none;
    let near = before;
    for (let i = from; i < to; i++) {
      visit(table, far, near, segments[i]);
      far = near;
      near = segments[i];
    }
    visit(table, far, near, none);
  };
  spell(INITIAL_ONSET, none, 0, nuclei[0] ?? segments.length);

  const starts = syllableStarts(lexicon, segments, nuclei);
  for (let k = 0; k < nuclei.length; k++) {
    const start = starts[k];
    const nucleus = nuclei[k];
    const vowel = segments[nucleus];
    const isFinal = k === nuclei.length - 1;
    const stressed = stress[k] ? 1 : 0;
    const far = nucleus - start > 1 ? segments[nucleus - 2] : none;
    const near = nucleus > start ? segments[nucleus - 1] : none;

    if (k > 0) spell(ONSET + stressed, segments[start - 1], start, nucleus);
    visit(NUCLEUS + stressed + (isFinal ? 2 : 0), far, near, vowel);
    if (k > 0) visit(VOWEL_TIER + stressed, k > 1 ? segments[nuclei[k - 2]] : none, segments[nuclei[k - 1]], vowel);
    spell((isFinal ? FINAL_CODA : CODA) + stressed, vowel, nucleus + 1, isFinal ? segments.length : starts[k + 1]);
    const hasConsonantAfter = nucleus + 1 < (isFinal ? segments.length : nuclei[k + 1]);
    if (near !== none && hasConsonantAfter) visit(CONSONANT_TIER, far, near, segments[nucleus + 1]);
  }
}
