import { range, sum } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import {
  type ImportRecord,
  itemsFrom,
  type KeptColumn,
  type ResponsesSection,
  restorableReasons,
  withoutResponses,
} from '../../../../shared/project/responses';
import { indexesWhere, plain } from '../../indexes';
import { pick } from '../../stats/vectors';

type Span = [from: number, to: number];

/** The runs of 1s: 0, 1, 1, 0, 1 gives [1, 3] and [4, 5]. */
export function spansOf(isMarked: Uint8Array): Span[] {
  const spans: Span[] = [];
  for (let from = isMarked.indexOf(1); from >= 0;) {
    const to = isMarked.indexOf(0, from);
    spans.push([from, to < 0 ? isMarked.length : to]);
    from = to < 0 ? -1 : isMarked.indexOf(1, to);
  }
  return spans;
}

function heldBy(imports: ImportRecord[], length: number): Uint8Array {
  const isHeld = new Uint8Array(length);
  for (const { trials } of imports) for (const [from, to] of trials) isHeld.fill(1, from, to);
  return isHeld;
}

/**
 * For older projects, whose imports do not list their trials. Trials were stored in order, so each import's count gives
 * its span. If the counts do not add up, the imports are marked as mixed.
 */
export function withTrialsOfImports(responses: ResponsesSection): ResponsesSection {
  const { imports } = responses;
  if (imports.every(({ trials }) => trials.length > 0)) return responses;
  const total = responses.trials.rating.length;
  const sizes = imports.map(
    ({ added, leftOut }) =>
      added + sum(leftOut, ({ reason, count }) => (restorableReasons.some((stored) => stored === reason) ? count : 0)),
  );
  const addsUp = sum(sizes) === total;
  let end = 0;
  return {
    ...responses,
    imports: imports.map((record, index) => ({
      ...record,
      trials: [addsUp ? [end, (end += sizes[index])] : [0, total]],
      isMixed: !addsUp && imports.length > 1,
    })),
  };
}

/** How many counted ratings go if each import is removed: those that no other import holds. */
export function ratingsOnlyIn({ imports, trials }: ResponsesSection): number[] {
  const holders = new Uint32Array(trials.aside.length);
  const spans = imports.map((record) => record.trials);
  for (const [from, to] of spans.flat()) for (let trial = from; trial < to; trial++) holders[trial]++;
  const isOwn = (trial: number): boolean => holders[trial] === 1 && trials.aside[trial] === 0;
  return spans.map((own) => sum(own, ([from, to]) => indexesWhere(to - from, (trial) => isOwn(from + trial)).length));
}

const pickedColumns = (columns: KeptColumn[], places: number[]): KeptColumn[] =>
  columns
    .map(({ name, values }) => ({ name, values: pick(values, places) }))
    .filter(({ values }) => values.some((value) => value !== null));

/** Drops a list's unused entries: the indexes [4, 1, 4] use the entries [1, 4], and become [1, 0, 1]. */
function inUse(indexes: number[], size: number): { used: number[]; renumbered: number[] } {
  const present = new Set(indexes);
  const used = range(size).filter((index) => present.has(index));
  const place = new Map(used.map((index, next) => [index, next]));
  return { used, renumbered: indexes.map((index) => place.get(index) ?? 0) };
}

/** The ratings without one import. What another import holds too stays, and what this one corrected comes back. */
export function withoutImport(responses: ResponsesSection, index: number): ResponsesSection {
  const { trials, items, settings } = responses;
  const removed = responses.imports.at(index);
  if (!removed) throw new InputError('That import is no longer in the project.');
  if (removed.isMixed) {
    throw new InputError('An earlier Blafe mixed this import with others. Remove all, and import the rest again.');
  }
  const others = responses.imports.filter((record) => record !== removed);
  if (others.length === 0) return withoutResponses(responses);

  const aside = [...trials.aside];
  const later = responses.imports.slice(index + 1);
  const former = new Map(removed.changed);
  const changedLater = new Set(later.flatMap(({ changed }) => changed.map(([trial]) => trial)));
  const isHeldLater = heldBy(later, aside.length);
  for (const [trial, was] of former) if (!changedLater.has(trial) && !isHeldLater[trial]) aside[trial] = was;

  const isKept = heldBy(others, aside.length);
  const kept = plain(indexesWhere(aside.length, (trial) => isKept[trial] === 1));
  const placeOf = new Uint32Array(aside.length + 1);
  isKept.forEach((stays, trial) => (placeOf[trial + 1] = placeOf[trial] + stays));
  const who = inUse(pick(trials.participant, kept), responses.participants.length);
  const what = inUse(
    [trials.item, trials.other].flatMap((column) => (column.length > 0 ? pick(column, kept) : [])),
    items.name.length,
  );
  const scale = inUse(pick(trials.scale, kept), responses.scales.length);
  // A scale that only this import's ratings widened gets its ends back.
  const scales = responses.scales.map((now, place) => {
    const was = later.length === 0 ? removed.formerScales.at(place) : undefined;
    const isBeyond = (rating: number, trial: number): boolean =>
      !!was && trials.scale[trial] === place && (rating < was.min || rating > was.max);
    return trials.rating.some(isBeyond) && !kept.some((trial) => isBeyond(trials.rating[trial], trial))
      ? { ...now, ...was }
      : now;
  });
  const participants = pick(responses.participants, who.used);
  const itemsLeft = itemsFrom((field) => pick(items[field], what.used), pickedColumns(items.columns, what.used));
  const columns = pickedColumns(trials.columns, kept);
  const names = { participant: new Set(participants), item: new Set(itemsLeft.name) };
  const { byHand, byValue, ...rules } = settings.exclusions;
  const isLeft = (column: string): boolean => [...columns, ...itemsLeft.columns].some(({ name }) => name === column);
  const applies = (rule?: object | true): boolean =>
    typeof rule !== 'object' || !('column' in rule) || isLeft(String(rule.column));
  return {
    ...responses,
    imports: others.map((record) => ({
      ...record,
      formerScales: scale.used.flatMap((place) => record.formerScales.at(place) ?? []),
      trials: record.trials.map(([from, to]) => [placeOf[from], placeOf[to]]),
      changed: record.changed.flatMap(([trial, was]): Span[] =>
        isKept[trial] ? [[placeOf[trial], later.includes(record) ? (former.get(trial) ?? was) : was]] : [],
      ),
    })),
    participants,
    formerIds: responses.formerIds.filter(
      ([, code]) => names.participant.has(code) || !responses.participants.includes(code),
    ),
    scales: pick(scales, scale.used),
    items: itemsLeft,
    trials: {
      participant: who.renumbered,
      item: what.renumbered.slice(0, kept.length),
      other: what.renumbered.slice(kept.length),
      scale: scale.renumbered,
      rating: pick(trials.rating, kept),
      aside: pick(aside, kept),
      columns,
    },
    settings: {
      ...settings,
      scale: Math.max(0, scale.used.indexOf(settings.scale)),
      corrections: settings.corrections.flatMap((one) =>
        isKept[one.trial] ? { ...one, trial: placeOf[one.trial] } : [],
      ),
      rulings: settings.rulings.filter(({ item }) => names.item.has(item)),
      group: isLeft(settings.group) ? settings.group : '',
      exclusions: {
        ...Object.fromEntries(Object.entries(rules).filter(([, rule]) => applies(rule))),
        ...(byValue && { byValue: byValue.filter(applies) }),
        byHand: byHand.filter(({ kind, name }) => names[kind].has(name)),
      },
    },
  };
}
