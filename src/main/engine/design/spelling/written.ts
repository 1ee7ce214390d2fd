import { type Description, descriptionSchema, scoresChosenBy } from '../../../../shared/design/description';
import type { ModelsSection } from '../../../../shared/project/models';
import { oncePer } from '../../memoize';
import { readsSpelling } from '../../models/score-names';
import { spellingOf } from '../../models/spelling/letters';
import type { Lexicon } from '../../phonology/types';
import type { Candidate } from '../candidate';
import { readCandidates } from '../items/reading';
import { naturalness } from '../screening/natural';

const defaults = descriptionSchema.parse({});

const spellingsBy = oncePer((lexicon: Lexicon) =>
  oncePer((candidate: Candidate): string => {
    const [draft] = naturalness(lexicon, defaults)(candidate).drafts;
    return draft?.text ?? spellingOf(lexicon, candidate.word);
  }),
);

/** The spelling that a candidate is scored by: the one it has, or else the likeliest. */
export function writtenAs(lexicon: Lexicon, candidate: Candidate): string {
  return candidate.word.spelling ?? candidate.vetted?.text ?? spellingsBy(lexicon)(candidate);
}

/** Whether a design chooses its items by their spelling. */
export function choosesByLetters(description: Description, models: ModelsSection): boolean {
  return scoresChosenBy(description).some((name) => readsSpelling(models, name));
}

export function withSpelling(candidate: Candidate, spelling: string): Candidate {
  return spelling === candidate.word.spelling ? candidate : { ...candidate, word: { ...candidate.word, spelling } };
}

/** Real words that the user typed. One that came as a transcription gets its own spelling. */
export function readRealWords(lexicon: Lexicon, texts: readonly string[]): Candidate[] {
  return readCandidates(lexicon, texts).map((real) => withSpelling(real, spellingOf(lexicon, real.word)));
}
