import type { Freshness } from '../../../shared/api/design';
import { changeOf } from '../../../shared/design/changes';
import { levelNames } from '../../../shared/design/description';
import { rowOf } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import type { Design, Origin } from '../../../shared/project/designs';
import { toIpa } from '../phonology/write-word';
import { type Entry, entriesOf } from './items/entry';
import { freshnessOf } from './items/freshness';
import { currentPlan, generate, type GeneratedSet, type GenerationRequest } from './generate';
import { misfitOf } from './items/misfit';
import { readCandidates } from './items/reading';
import type { Scores } from './scores';
import { describeReason, objectionToSpelling, screener } from './screening/screen';
import { spellingsOf } from './spelling/spellings';

function currentEntries(design: Design, scores: Scores): Entry[] {
  if (freshnessOf(design, scores).state !== 'current') {
    throw new InputError(
      'The lexicon or a model has changed since these items were made, so they cannot be rebalanced as they are. Rescore them first, or choose “Another set”.',
    );
  }
  return entriesOf(scores.lexicon, design);
}

/** Rebalances a set. Its old items stay, so what its `origin` records about them is carried over. */
function mended({ origin }: Design, request: GenerationRequest, scores: Scores): GeneratedSet {
  const outcome = generate({ ...request, mending: true }, scores);
  const { hasStrays, isResized, isNatural } = origin as Origin;
  return {
    ...outcome,
    isResized,
    isNatural: isNatural && outcome.isNatural,
    hasStrays: outcome.hasStrays || (hasStrays && Boolean(request.keepsTests)),
  };
}

/** Changes one item and rebalances the rest, under the description that the set was made from. */
function revised(
  design: Design,
  item: string,
  scores: Scores,
  change: (entry: Entry, all: Entry[]) => Entry,
): GeneratedSet {
  const row = rowOf(design, item);
  const entries = currentEntries(design, scores);
  const changed = change(entries[row], entries);
  // A frame is locked as a whole.
  const kept = entries
    .with(row, changed)
    .map((entry) =>
      changed.locked && entry.frame && entry.frame === changed.frame ? { ...entry, locked: true } : entry,
    );
  const { description, seed } = design.origin as Origin;
  const swappedOut = [...design.swappedOut, design.stimuli.segments[row]];
  return mended(design, { description, seed, kept, swappedOut, keepsTests: changed.role !== 'test' }, scores);
}

/** The whole frame goes, if the item is in one. */
export function swapItem(design: Design, item: string, scores: Scores): GeneratedSet {
  return revised(design, item, scores, (entry, all) => {
    const locked = all.find(
      (other) => other.locked && (other === entry || (entry.frame && other.frame === entry.frame)),
    );
    if (locked) throw new InputError(`“${locked.spelling}” is locked. Unlock it to swap it.`);
    return { ...entry, isLeaving: true };
  });
}

/** Puts the user's own word in an item's place, and locks it there. */
export function replaceItem(design: Design, item: string, text: string, scores: Scores): GeneratedSet {
  const { lexicon } = scores;
  const { screen } = design.description;
  const [candidate] = readCandidates(lexicon, [text]);
  const shown = `“${text}”, read as [${toIpa(lexicon, candidate.word)}],`;
  const reason = screener(lexicon, screen)(candidate);
  if (reason)
    throw new InputError(`${shown} is ${describeReason(reason)}. Choose another word, or turn that screening off.`);
  const spelling = spellingsOf(lexicon, candidate, design.description).at(0);
  if (!spelling)
    throw new InputError(`${shown} can only be spelled like a real, taboo or banned word. Choose another word.`);
  return revised(design, item, scores, (entry, all) => {
    if (all.some((other) => other !== entry && other.candidate.stressedKey === candidate.stressedKey))
      throw new InputError(`${shown} is in the set already. Choose another word.`);
    const replaced = {
      ...entry,
      candidate,
      spelling: spelling.text,
      otherReading: spelling.otherReading,
      locked: true,
    };
    const misfit = misfitOf(replaced, currentPlan((design.origin as Origin).description, scores), scores);
    if (misfit) throw new InputError(`${shown} ${misfit}`);
    return replaced;
  });
}

/** The items under the levels' present names, with those that screening now refuses marked to leave. */
function carriedOver(design: Design, scores: Scores): Entry[] {
  const { lexicon } = scores;
  const { factors, screen } = design.description;
  const reasonFor = screener(lexicon, screen);
  const isRescreened = JSON.stringify(screen) !== JSON.stringify(design.origin?.description.screen);
  return currentEntries(design, scores).map((entry) => ({
    ...entry,
    levels: entry.levels.map(
      (level, place) => levelNames(factors[place])[design.stimuli.factors[place].levels.indexOf(level)] ?? '',
    ),
    isLeaving:
      isRescreened &&
      !entry.locked &&
      Boolean(reasonFor(entry.candidate) || objectionToSpelling(lexicon, entry.spelling, screen)),
  }));
}

/** Brings the items up to date with their design, and keeps all that the change allows: at least the locked ones. */
export function updatedItems(design: Design, scores: Scores): GeneratedSet {
  const change = changeOf(design);
  const canKeep = ({ state, canRescore }: Freshness): boolean => state === 'current' || canRescore;
  if ((change === 'extras' || change === 'size') && canKeep(freshnessOf(design, scores))) {
    const request = { ...design, kept: carriedOver(design, scores) };
    if (change === 'extras') return mended(design, { ...request, keepsTests: true }, scores);
    try {
      return { ...mended(design, request, scores), isResized: true };
    } catch (error) {
      // A fresh start may find a balance that the old items do not allow.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return generate({ ...design, kept: entriesOf(scores.lexicon, design, ({ locked }) => locked) }, scores);
}
