import type { Spelling } from '../../../../shared/api/design';
import type { Progress } from '../../../../shared/progress';
import { oncePer } from '../../memoize';
import type { Random } from '../../random';
import type { Candidate } from '../candidate';
import type { Entry } from '../items/entry';
import type { Scores } from '../scores';
import { rhymeOnPaper, spellingStandards } from '../spelling/spellings';
import { mend, optimize } from './optimizer';
import type { Option, Slot } from './problem';
import type { Selection } from './selection';

export interface SelectionJob {
  scores: Scores;
  random: Random;
  progress: Progress;
  /** The items that the set starts with. */
  kept: Entry[];
  /** Whether to keep the unlocked ones too, as far as the demands allow. */
  mending: boolean;
  /** Undefined for a word that must not be used. */
  spellingFor: (candidate: Candidate) => Spelling | undefined;
  /** Whether a word is there only to make up the number, since too few natural ones meet the design. */
  isMakeshift: (candidate: Candidate) => boolean;
  hasMakeshifts: boolean;
}

/** Runs the optimizer, and lowers the standard of spelling only once the words that meet it have run out. */
export function fillSlots(selection: Selection, job: SelectionJob, standards = spellingStandards): Slot | undefined {
  let unfilled: Slot | undefined;
  for (const meetsStandard of standards) {
    const isUsable = ({ items, sharesRhyme }: Option): boolean => {
      const texts: string[] = [];
      for (const { candidate } of items) {
        // No spelling of a makeshift word is natural, which spares making one.
        if (meetsStandard === spellingStandards[0] && job.isMakeshift(candidate)) return false;
        const spelling = job.spellingFor(candidate);
        if (!spelling || !meetsStandard(spelling)) return false;
        texts.push(spelling.text);
      }
      return meetsStandard !== spellingStandards[0] || !sharesRhyme || rhymeOnPaper(texts);
    };
    const remaining = oncePer((options: readonly Option[]) => [...options]);
    unfilled = (job.mending || unfilled ? mend : optimize)(
      { selection, random: job.random, isUsable, remaining },
      job.progress,
    );
    if (!unfilled) break;
  }
  return unfilled;
}
