import { group } from 'd3-array';
import { type Description, scoresChosenBy, scoresUsed } from '../../../../shared/design/description';
import { counted, someOf } from '../../../../shared/format';
import { asOwn } from '../../../../shared/score/column-scores';
import { toIpa } from '../../phonology/write-word';
import type { Candidate } from '../candidate';
import type { Scores } from '../scores';

/** The first of the user's columns that the design chooses by, and that has no value for a word. */
export function lackedBy(candidate: Candidate, description: Description, scores: Scores): string | undefined {
  const used = scores.listed.size > 0 ? scoresChosenBy(description) : [];
  const id = used.find((own) => scores.listed.has(own) && Number.isNaN(scores.of(own, [candidate])[0]));
  return id && scores.nameOf(id);
}

/** The candidates that have a value in each of those columns, and what to know about the columns. */
export function withValues(
  all: Candidate[],
  description: Description,
  scores: Scores,
): { candidates: Candidate[]; notes: string[] } {
  const byLack = group(all, (candidate) => lackedBy(candidate, description, scores));
  const written = ({ spelling, word }: Candidate): string => spelling ?? toIpa(scores.lexicon, word);
  const lacking = [...byLack].flatMap(([name, words]) =>
    name
      ? `${counted(words.length, 'word')} of your list cannot be chosen, for lack of a value for ${name}: ${someOf(words.map(written))}.`
      : [],
  );
  const used = scoresUsed(description).map((id) => scores.nameOf(id));
  const namesakes = used
    .filter((name) => scores.listed.has(asOwn(name)) && !used.includes(asOwn(name)))
    .map((name) => `“${name}” was computed by Blafe. Your column of that name is “${asOwn(name)}”.`);
  return { candidates: byLack.get(undefined) ?? [], notes: [...lacking, ...namesakes] };
}
