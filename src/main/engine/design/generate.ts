import type { Spelling } from '../../../shared/api/design';
import type { Description } from '../../../shared/design/description';
import { InputError } from '../../../shared/errors';
import { counted, someOf } from '../../../shared/format';
import { stage } from '../../../shared/progress';
import type { Origin, StimulusColumns } from '../../../shared/project/designs';
import { oncePer } from '../memoize';
import type { Lexicon } from '../phonology/types';
import { toIpa, toSymbols } from '../phonology/write-word';
import { seededRandom } from '../random';
import type { Candidate } from './candidate';
import type { SelectionJob } from './selection/job';
import { chooseTestItems, HopelessDesign } from './selection/test-items';
import { type Entry, toColumns } from './items/entry';
import { chooseExtras } from './selection/extra-items';
import { type Plan, planFor } from './planning/plan';
import { remarksOn, lockedOutsideCells } from './report/remarks';
import type { Scores } from './scores';
import { naturalness } from './screening/natural';
import { bestSpelling, spellingsOf } from './spelling/spellings';
import { choosesByLetters, writtenAs } from './spelling/written';

export interface GenerationRequest {
  description: Description;
  seed: number;
  /** The items to build around. Only the locked ones stay, unless `mending`. */
  kept?: Entry[];
  mending?: boolean;
  /** Only fillers, anchors and practice items may change. */
  keepsTests?: boolean;
  /** The segments of words that must not be chosen. */
  swappedOut?: readonly string[];
}

export interface GeneratedSet extends Pick<
  Origin,
  'candidates' | 'sampled' | 'notes' | 'hasStrays' | 'isResized' | 'isNatural'
> {
  stimuli: StimulusColumns;
}

const lastPlan = oncePer((_: Lexicon): { key?: string; plan?: Plan } => ({}));

/** A swap, an edit and a new seed all reuse the plan, which is where the scoring is. */
export function currentPlan(description: Description, scores: Scores, stricter = description): Plan {
  const last = lastPlan(scores.lexicon);
  const key = JSON.stringify([description, stricter, scores.models]);
  if (last.key !== key || !last.plan) Object.assign(last, { plan: planFor(description, scores, stricter), key });
  return last.plan as Plan;
}

/**
 * Makes or mends a set of stimuli. The result follows from the request, the lexicon and the models alone. Where natural
 * words cannot meet the design, others make up the number, and a note names them.
 */
export function generate(request: GenerationRequest, scores: Scores): GeneratedSet {
  const { description } = request;
  const { screen, candidates } = description;
  const canLoosen = !candidates && (screen.lookalikes || screen.oddSpellings);
  try {
    return generateAmong(description, request, scores);
  } catch (error) {
    if (!canLoosen || !(error instanceof InputError) || error instanceof HopelessDesign) throw error;
    const looser = { ...description, screen: { ...screen, lookalikes: false, oddSpellings: false } };
    return generateAmong(looser, request, scores);
  }
}

function shortOfNatural(lesser: readonly Entry[]): string[] {
  const words = someOf(lesser.map(({ spelling }) => spelling));
  return lesser.length === 0
    ? []
    : [
        `Too few natural words meet this design, so it has ${counted(lesser.length, 'item')} that may seem affixed, hold a real word or be oddly spelled: ${words}.`,
      ];
}

/** `screened` is the request's description, or the same with a looser screen. */
function generateAmong(
  screened: Description,
  { description, seed, kept = [], mending = false, keepsTests, swappedOut = [] }: GenerationRequest,
  scores: Scores,
): GeneratedSet {
  const { lexicon } = scores;
  const plan = currentPlan(screened, scores.within(0, 0.7), description);
  const avoided = new Set(swappedOut);
  const isWritten = choosesByLetters(description, scores.models);
  const spellingFor = oncePer((candidate: Candidate): Spelling | undefined => {
    const spelling = avoided.has(toSymbols(lexicon, candidate.word))
      ? undefined
      : bestSpelling(lexicon, candidate, description);
    // A word that was scored as "fleak" but must be spelled "fleek" would have other scores, so it is a last resort.
    if (spelling && isWritten && spelling.text !== writtenAs(lexicon, candidate))
      return { ...spelling, readsBack: false, isNatural: false };
    // If odd spellings are allowed, as for words that are only heard, every spelling counts as a good one.
    return spelling && !description.screen.oddSpellings ? { ...spelling, readsBack: true, isNatural: true } : spelling;
  });
  const verdictOn = naturalness(lexicon, description);
  const hasMakeshifts = screened !== description;
  const job: SelectionJob = {
    scores,
    random: seededRandom(seed),
    progress: stage(scores.progress, 0.7, 1, 'Balancing the set'),
    kept: mending ? kept : kept.filter(({ locked }) => locked),
    mending,
    spellingFor,
    isMakeshift: (candidate) => hasMakeshifts && Boolean(verdictOn(candidate).flaw),
    hasMakeshifts,
  };
  const tests = keepsTests ? kept.filter(({ role }) => role === 'test') : chooseTestItems(plan, job);
  const variesStress = description.factors.some(({ stress }) => stress);
  const entries = [...tests, ...chooseExtras(screened, tests, job)].map((entry) => {
    if (entry.spelling) return entry;
    const quick = bestSpelling(lexicon, entry.candidate, description) as Spelling;
    const { text, otherReading } = quick.readsBack ? quick : spellingsOf(lexicon, entry.candidate, description)[0];
    // Where items are written in IPA, only the stress mark tells the two of a pair apart.
    const spelling = variesStress && !lexicon.hasSpellings ? toIpa(lexicon, entry.candidate.word) : text;
    return { ...entry, spelling, otherReading };
  });
  const lesser = entries.filter(({ locked, candidate }) => !locked && job.isMakeshift(candidate));
  return {
    isNatural: lesser.length === 0,
    stimuli: toColumns(entries, description, scores.within(1, 1)),
    candidates: plan.candidates,
    sampled: plan.sampled,
    isResized: false,
    hasStrays: lockedOutsideCells(tests, plan, scores.within(1, 1)).length > 0,
    notes: [...plan.notes, ...shortOfNatural(lesser), ...remarksOn(entries, plan, scores.within(1, 1))],
  };
}
