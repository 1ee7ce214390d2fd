import { InputError } from '../../../../shared/errors';
import { counted } from '../../../../shared/format';
import { oncePer } from '../../memoize';
import { balanceDemands, contrastDemands, measureNamed } from './design-demands';
import type { Candidate } from '../candidate';
import { blankEntry, type Entry } from '../items/entry';
import { itemsIn, itemsOf, type Plan, sizeOf } from '../planning/plan';
import { NOTICEABLE } from '../screening/oddness';
import { type PlannedSlot, slotsFor } from './planned-slots';
import { fillSlots, type SelectionJob } from './job';
import type { Demand, Option } from './problem';
import { HOPELESS_GAP, Selection } from './selection';
import { spellingStandards } from '../spelling/spellings';
import { optionsInSpan, type Span, spanOf, spansToTry, spreadDemands } from './spans';

/** A search can get stuck where a fresh start would not, above all in a small set, which has few moves. */
const STARTS = 5;
const TRIES_FOR_CONTRAST = 4;
const STARTS_OF_A_LARGE_SET = 2;
const LARGE_SET = 400;
/** The oddness of a makeshift word, or of a rhyme that no real word has, such as [aʊlm]. Repetition costs less. */
const FLAW_ODDNESS = 4;

/** A demand is so far from being met that more words would not help. */
export class HopelessDesign extends InputError {}

/** Narrows the slots' options to a span, and returns its demands. */
function spreadOver(span: Span, slots: PlannedSlot[], plan: Plan, { random, scores }: SelectionJob): Demand[] {
  const measures = plan.description.spread.map((name) => measureNamed(plan, name));
  // The far corners of a spread have so few words that it would take them all, however odd.
  const optionsFor = (options: Option[]): Option[] =>
    span.isLastResort
      ? options
      : options.filter(({ items }) => items.every(({ candidate }) => scores.oddness(candidate) < NOTICEABLE));
  const narrowed = new Map(
    plan.groups.map((from) => [from, optionsInSpan(optionsFor(from.options), measures, span, from.size, random)]),
  );
  for (const slot of slots) slot.options = narrowed.get(slot.group) ?? [];
  const available = [...narrowed.values()].flat().flatMap(({ items }) => items);
  const size = slots.length * slots[0].group.cells.length;
  return available.length === 0
    ? []
    : spreadDemands(plan.description, measures, measureNamed(plan, 'length'), span, available, size);
}

/** One entry for each try: a span to spread over, or nothing where the design spreads no score. */
function attemptsAt(plan: Plan, kept: Entry[], { mending, scores }: SelectionJob): (Span | undefined)[] {
  const measures = plan.description.spread.map((name) => measureNamed(plan, name));
  const size = sizeOf(plan);
  if (measures.length === 0) return Array.from({ length: size > LARGE_SET ? STARTS_OF_A_LARGE_SET : STARTS });
  if (!mending) return spansToTry(itemsIn(plan), measures, size);
  const words = kept.map(({ candidate }) => candidate);
  return [spanOf(itemsOf(words, 0, plan.measures, scores), measures)];
}

function shortageAt({ group: { cells, size, twin } }: PlannedSlot, slots: PlannedSlot[], plan: Plan): string {
  if (twin) return `No twin is left for “${twin.text}”. Remove that word, loosen the targets, or allow rarer parts.`;
  const names = plan.cells[cells[0]].names.join(' / ');
  const filled = slots.filter((slot) => slot.choice && slot.group.cells === cells).length;
  return (
    `${names ? `The cell “${names}”` : 'The design'} needs ${counted(size, 'item')}, but only ${filled} can be had: the other candidates ` +
    'would be spelled like a real or taboo word, or have been swapped out. Widen the targets or levels, or ask for fewer items.'
  );
}

function entriesIn(slots: PlannedSlot[], plan: Plan, kept: Entry[]): Entry[] {
  const earlier = new Map(kept.map((entry) => [entry.candidate.stressedKey, entry]));
  return slots.flatMap(({ choice, group: { twin } }) =>
    (choice?.items ?? []).map(({ candidate, cell }) => ({
      ...blankEntry,
      ...earlier.get(candidate.stressedKey),
      candidate,
      role: 'test' as const,
      levels: plan.cells[cell].names,
      frame: choice?.frame ?? '',
      twin: twin?.text ?? '',
    })),
  );
}

/** The test items of a plan. Throws an InputError that names the demand that cannot be met. */
export function chooseTestItems(plan: Plan, job: SelectionJob): Entry[] {
  const kept = job.kept.filter(({ role }) => role === 'test');
  const others = job.kept.filter(({ role }) => role !== 'test').map(({ candidate }) => candidate);
  const oddness = oncePer(
    (word: Candidate) =>
      job.scores.oddness(word) + FLAW_ODDNESS * (plan.newParts(word) + Number(job.isMakeshift(word))),
  );
  let isHopeless = false;
  let best: { weakness: number; entries: Entry[] } | undefined;
  let Refusal = InputError;
  let nearest = { gap: Infinity, failure: '' };
  // A large set that needs makeshift words will lack natural spellings too, so the slow try for those is skipped.
  const isScarce = job.hasMakeshifts && !job.mending && sizeOf(plan) > LARGE_SET;
  const attempts = attemptsAt(plan, kept, job);
  for (const [attempt, span] of attempts.entries()) {
    if (isHopeless && !span?.isLastResort) continue;
    const isLenient = span ? span.isLastResort && !job.mending : isScarce || (!best && attempt >= attempts.length / 2);
    const slots = slotsFor(plan, kept, job.scores);
    const contrasts = job.mending ? [] : contrastDemands(plan);
    const demands = [
      ...balanceDemands(job.scores.lexicon.alphabet, plan, attempt < attempts.length - 1 && !span && !job.mending),
      ...contrasts,
      ...(span ? spreadOver(span, slots, plan, job) : []),
    ];
    const selection = new Selection(slots, demands, others, oddness);
    const unfilled = fillSlots(selection, job, spellingStandards.slice(isLenient ? 1 : 0)) as PlannedSlot | undefined;
    const gap = unfilled ? Number.MAX_VALUE : selection.widestGap();
    const weakness = gap <= 1 ? Math.max(0, ...contrasts.map(({ cost }) => cost())) : Infinity;
    if (weakness < (best?.weakness ?? Infinity)) best = { weakness, entries: entriesIn(slots, plan, kept) };
    // Luck makes a small set's contrast a few percent stronger or weaker, so it gets more tries.
    const tries = contrasts.length === 0 || span || sizeOf(plan) > LARGE_SET ? 1 : TRIES_FOR_CONTRAST;
    if (best && attempt + 1 >= tries) return best.entries;
    if (best) continue;
    // A hopeless search stops early, with easy demands still unmet. Only the hopeless ones are named.
    const worthNaming = selection.isHopeless() ? HOPELESS_GAP : 1;
    const failures = demands
      .filter((demand) => demand.gap() > worthNaming)
      .flatMap((demand) => demand.failure?.() ?? []);
    // Under a spread, only a last resort's failure is reported, since any other may be due to the demand for evenness.
    if (gap < nearest.gap && (!span || span.isLastResort))
      nearest = { gap, failure: unfilled ? shortageAt(unfilled, slots, plan) : failures.slice(0, 3).join('\n') };
    isHopeless = gap > HOPELESS_GAP && !(span && unfilled);
    if (!span && !unfilled && selection.isHopeless()) Refusal = HopelessDesign;
  }
  throw new Refusal(nearest.failure + (kept.some(({ locked }) => locked) ? ' Unlocking items may also help.' : ''));
}
