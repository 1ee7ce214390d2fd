import { group, range } from 'd3-array';
import type { Choices } from '../../../../shared/ratings/choices';
import { addCount } from '../../../engine/collections';
import { isMissing } from '../numbers';
import { namesCondition, namesSample, saysFiller } from '../vocabulary';
import { cell, combinations, derived, type Field, lastOfEach, type Rows, sampleOf, splitBy, tally } from './fields';
import { valuesIn, where, wordingOf } from './fields';
import { isNobody, type Mapping } from './mapping';
import { isUniqueId } from './privacy';
import { most, SLIPS } from './thresholds';

/** Fewer rows than this are an item or two given again, and could also agree with the first answers by chance. */
const LEAST_SITTING = 4;

/** The rows in each unbroken run of one participant's. */
function runsOf({ codes }: Field, rows: Rows): Rows[] {
  const starts = range(rows.length).filter((at) => at === 0 || codes[rows[at]] !== codes[rows[at - 1]]);
  return starts.map((start, run) => rows.slice(start, starts[run + 1]));
}

/**
 * A column under each of whose values people may be numbered anew. Lists that take turns within a session are only
 * sets of items. So are conditions, unless the file goes through the people of one and then starts again: p1 and p2
 * under “trained”, then p1 and p2 under “untrained”.
 */
function listColumn({ table, participant: { names } }: Mapping, answered: Rows): Field | undefined {
  const isList = (field: Field): boolean => namesSample(wordingOf(field));
  const lists = table.frame.fields.filter(
    (field) => (isList(field) || namesCondition(wordingOf(field))) && !table.isOwn?.(field),
  );
  const people = lists.length > 0 ? splitBy(names, sampleOf(answered)).map(([, own]) => own) : [];
  const startsAgain = (list: Field): boolean => {
    const runs = runsOf(names, answered);
    return (
      runs.length === combinations(answered, names, list) &&
      runs.every((run) => run.length > 1 && lastOfEach(run, list.codes).length === 1)
    );
  };
  return lists.find(
    (list) =>
      people.some((own) => lastOfEach(own, list.codes).length > 1) &&
      people.every((own) => lastOfEach(own, list.codes).length === valuesIn(list, own).length) &&
      !valuesIn(list, answered).some((text) => isMissing(text) || saysFiller(text)) &&
      (isList(list) || startsAgain(list)),
  );
}

/**
 * Where most codes have 40 rows and p7 has 80, two people may have used it. This numbers the sittings of such codes:
 * by their runs of rows, by the usual length, or by how often the item has come, whichever gives whole sittings.
 */
function sittings({ table: { frame }, participant: { names }, item, marks }: Mapping, all: Rows): Field | undefined {
  const rows = where(all, (row) => marks[row] === 0 && names.codes[row] > 0 && item.names.codes[row] > 0);
  const counts = tally(names, rows);
  const sizes = [...counts.values()].sort((a, b) => a - b);
  const usual = sizes[(sizes.length - 1) >> 1];
  if (!sizes.some((size) => size >= 1.5 * usual)) return undefined;
  const runs = group(runsOf(names, rows), ([first]) => cell(names, first));
  const isInRuns = most([...runs.values()], ({ length }) => length === 1);
  const isRegular = 2 * sizes.filter((size) => size === usual).length >= sizes.length;
  const isWhole = (part: Rows): boolean =>
    part.length >= Math.max(usual / 2, LEAST_SITTING) && combinations(part, item.names) >= (1 - SLIPS) * part.length;
  const numbers = new Map<number, number>();
  for (const [code, ownRuns] of runs) {
    const own = ownRuns.flat();
    // A code in two files is compared as it is added.
    if (own.length < 1.5 * usual || isUniqueId(code) || valuesIn(frame.source, own).length > 1) continue;
    const seen = new Map<number, number>();
    const ways = [
      isInRuns ? ownRuns : [],
      isRegular && own.length % usual === 0 ? range(0, own.length, usual).map((at) => own.slice(at, at + usual)) : [],
      [...group(own, (row) => addCount(seen, item.names.codes[row])).values()],
    ];
    const parts = ways.find((way) => way.length > 1 && way.every(isWhole));
    parts?.forEach((part, sitting) => part.forEach((row) => numbers.set(row, sitting)));
  }
  if (numbers.size === 0) return undefined;
  // Practice goes with the sitting that follows it.
  const next = new Uint32Array(names.values.length);
  const sittingAt = new Uint32Array(frame.length);
  for (let row = frame.length - 1; row >= 0; row--)
    sittingAt[row] = next[names.codes[row]] = numbers.get(row) ?? next[names.codes[row]];
  return derived('(each sitting)', frame.length, (row) => String(sittingAt[row]));
}

/**
 * What can hold several people under one short code: the lists or sittings of a long table, or the rows of a wide
 * one. They are then compared as waves are.
 */
export function samplesIn(mapping: Mapping, { repeats }: Choices): Field | undefined {
  const { table, participant, scales } = mapping;
  const [{ names }, [[{ rows, answered, part }]]] = [participant, scales];
  if (repeats || part !== undefined || isNobody(names) || most(names.values.slice(1), isUniqueId)) return undefined;
  if (table.layout === 'participants') return table.layoutEvidence ? table.submission : undefined;
  const isOneSeries = scales.flat().length === 1 && !table.submission && table.layout !== 'items';
  return listColumn(mapping, answered) ?? (isOneSeries ? sittings(mapping, rows) : undefined);
}
