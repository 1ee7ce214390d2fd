import type { Spelling } from '../../../shared/api/design';
import type { Trait } from '../../../shared/design/description';
import type { Alphabet, Segment, Syllable, Word } from '../phonology/types';
import { soundKey } from '../phonology/word';
import { ipaOfSegments } from '../phonology/write-word';

/** A word that a design could use. */
export interface Candidate {
  /** One character for each segment, whatever the stress. */
  key: string;
  /** The key with the stress. Words that differ in it are different items. */
  stressedKey: string;
  word: Word;
  syllables: readonly Syllable[];
  /** How the user wrote it, if it came from them as a spelling. */
  spelling?: string;
  /** Set for a word from the `Stock`, which has passed the default screening: its best spelling, or null for none. */
  vetted?: Spelling | null;
}

export function keysOf({ segments, stress }: Word): Pick<Candidate, 'key' | 'stressedKey'> {
  const key = soundKey(segments);
  return { key, stressedKey: stress.length > 1 ? `${key}\uffff${stress.join('')}` : key };
}

export function candidateOf(syllables: readonly Syllable[], hasStress: boolean): Candidate {
  const segments: Segment[] = [];
  for (const { onset, nucleus, coda } of syllables) {
    for (const segment of onset) segments.push(segment);
    for (const segment of nucleus) segments.push(segment);
    for (const segment of coda) segments.push(segment);
  }
  const word = { segments, stress: hasStress ? syllables.map(({ stress }) => stress) : [] };
  const { key, stressedKey } = keysOf(word);
  return { key, stressedKey, word, syllables };
}

export function firstOnset({ syllables }: Candidate): readonly Segment[] {
  return syllables[0].onset;
}

export function finalRhyme({ syllables }: Candidate): Segment[] {
  const { nucleus, coda } = syllables[syllables.length - 1];
  return [...nucleus, ...coda];
}

/** Longer words that share this many segments in a row look like a family, as "falcamo" and "nalcamo" do. */
const STRETCH = 4;

/** Each run of four segments in a word, as a sound key. Monosyllables are exempt. */
export function stretchesOf({ key, syllables }: Candidate): string[] {
  const stretches: string[] = [];
  for (let to = STRETCH; to <= key.length && syllables.length > 1; to++) stretches.push(key.slice(to - STRETCH, to));
  return stretches;
}

/** The sounds that should not gather in one cell. Without stress, the first vowel stands for the stressed one. */
export const watchedSounds = {
  ending: ({ word }: Candidate): readonly Segment[] => word.segments.slice(-1),
  onset: firstOnset,
  vowel: ({ syllables }: Candidate): readonly Segment[] =>
    (syllables.find(({ stress }) => stress === 1) ?? syllables[0]).nucleus,
};

/** Such as "CCVC". */
export function templateOf({ syllables }: Candidate): string {
  let template = '';
  for (const { onset, coda } of syllables) template += `${'C'.repeat(onset.length)}V${'C'.repeat(coda.length)}`;
  return template;
}

export function traitOf(alphabet: Alphabet, candidate: Candidate, trait: Trait): string | number {
  switch (trait) {
    case 'length':
      return candidate.word.segments.length;
    case 'syllables':
      return candidate.syllables.length;
    case 'template':
      return templateOf(candidate);
    case 'onset':
      return ipaOfSegments(alphabet, firstOnset(candidate)) || '∅';
    case 'vowel':
      return candidate.syllables.map(({ nucleus }) => ipaOfSegments(alphabet, nucleus)).join('–');
  }
}
