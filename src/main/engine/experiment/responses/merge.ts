import { counted, someNames } from '../../../../shared/format';
import {
  cellsNamed,
  type ImportRecord,
  type ItemColumns,
  itemsFrom,
  type KeptColumn,
  REPLACED,
  type ResponsesSection,
  type Scale,
} from '../../../../shared/project/responses';
import { TIME } from '../../../../shared/project/response';
import type { Choices } from '../../../../shared/ratings/choices';
import type { WaveQuestion } from '../../../../shared/ratings/waves';
import type { Cell } from '../../../../shared/table';
import { indexesWhere, plain } from '../../indexes';
import { pick } from '../../stats/vectors';
import { taskOf } from '../tasks';
import { spansOf } from './imports';
import { mergeItems } from './merge-items';
import { type AllTrials, mergeParticipants } from './merge-participants';
import { mergeScales } from './merge-scales';

/** A wave is the responses of one import. Its lists can hold participants and items that no trial uses. */
export interface Wave {
  /** By default, the experiment's task. */
  task?: string;
  level: ResponsesSection['level'];
  /** The trials' column that has the participants' groups. */
  group?: string;
  /** A name such as “#3” is only a row number, so “#3” in two files is not one person. */
  participants: string[];
  /** The codes that are surely one person's, such as Prolific ids. Two people can both be “7” or “JS”. */
  uniqueCodes?: Set<string>;
  /** Set if one code may stand for several people even within a file, so that each submission must be compared. */
  mayShareCodes?: boolean;
  platform?: string;
  /** The names of the files, by `trials.source`. */
  files?: readonly string[];
  scales: Scale[];
  items: ItemColumns;
  /** `source` tells the files apart, which can be waves themselves. */
  trials: Record<'source' | 'participant' | 'item' | 'scale' | 'aside', Uint32Array> & {
    /** The platform's own id of a response, or 0. */
    submission?: Uint32Array;
    rating: Float64Array;
    /** The second item of a choice. */
    other?: Uint32Array;
    columns: KeptColumn[];
  };
}

export interface Merged {
  responses: ResponsesSection;
  /** By trial of the wave, 1 if the project had it already. */
  isKnown: Uint8Array;
  /** What it takes to remove the wave again. */
  record: Pick<ImportRecord, 'trials' | 'changed' | 'turned' | 'formerScales'>;
  /** Until they are answered, `responses` must not be stored. */
  questions: WaveQuestion[];
  notices: string[];
}

/**
 * Appends the rows `taken` of the added columns to the `length` earlier rows. A column that one side lacks gets nulls.
 */
function stacked(
  earlier: KeptColumn[],
  length: number,
  added: KeptColumn[],
  taken: number[] | Uint32Array,
): KeptColumn[] {
  return [...new Set([...earlier, ...added].map(({ name }) => name))].map((name) => {
    const [old, fresh] = [earlier, added].map((columns) => cellsNamed(columns, name));
    const values = new Array<Cell>(length + taken.length);
    for (let row = 0; row < length; row++) values[row] = old?.[row] ?? null;
    for (let index = 0; index < taken.length; index++) values[length + index] = fresh?.[taken[index]] ?? null;
    return { name, values };
  });
}

/**
 * The item columns and the trial columns. An item column whose name is in `ofTrials` becomes a trial column, as when
 * “list” varies within items in the other wave.
 */
function aligned({ items, trials }: Wave | ResponsesSection, ofTrials: Set<string>): [KeptColumn[], KeptColumn[]] {
  const moved = items.columns.filter(({ name }) => ofTrials.has(name));
  const spread = moved.map(({ name, values }) => ({ name, values: plain(trials.item).map((item) => values[item]) }));
  return [items.columns.filter((column) => !moved.includes(column)), [...trials.columns, ...spread]];
}

/** Adds to the project what is new in a wave. The project's trials keep their places. */
export function mergeWave(responses: ResponsesSection, wave: Wave, choices: Choices): Merged {
  const [old, fresh] = [responses.trials, wave.trials];
  const items = mergeItems(responses.items, wave);
  const scales = mergeScales(responses, wave, items.item, choices);
  const offset = old.rating.length;
  const following = (earlier: number[], added: ArrayLike<number>): number[] =>
    offset > 0 ? earlier.concat(plain(added)) : plain(added);
  const timesOf = ({ columns }: { columns: KeptColumn[] }): Cell[] => cellsNamed(columns, TIME) ?? [];
  const task = wave.task ?? responses.task;
  const all: AllTrials = {
    participant: following(old.participant, fresh.participant),
    item: following(old.item, items.item),
    scale: following(old.scale, scales.scale),
    rating: following(old.rating, scales.rating),
    aside: following(old.aside, fresh.aside),
    other: following(old.other, items.other),
    time: taskOf({ task }).holds === 'decision' ? timesOf(old).concat(timesOf(fresh)) : [],
  };
  const { participants, repeated, questions } = mergeParticipants(responses, wave, all, choices);

  const taken = indexesWhere(repeated.length, (trial) => repeated[trial] < 0);
  const isKnown = new Uint8Array(repeated.length);
  const isHeld = new Uint8Array(offset + taken.length).fill(1, offset);
  for (let trial = 0; taken.length < repeated.length && trial < repeated.length; trial++) {
    if (repeated[trial] >= 0) isKnown[trial] = 1;
    if (repeated[trial] >= 0 && repeated[trial] < offset) isHeld[repeated[trial]] = 1;
  }
  const remaining = (column: number[]): number[] =>
    taken.length === isKnown.length ? column : column.filter((_, trial) => trial < offset || !isKnown[trial - offset]);
  const changed = indexesWhere(offset, (trial) => all.aside[trial] !== old.aside[trial]);
  const replaces = (aside: number, trial: number): boolean => aside === REPLACED && old.aside[trial] !== REPLACED;

  const ofTrials = new Set([...old.columns, ...fresh.columns].map(({ name }) => name));
  const [before, after] = [aligned(responses, ofTrials), aligned(wave, ofTrials)];
  const newItems = [...items.added.keys()];
  const itemColumns = itemsFrom(
    (field) => [
      ...responses.items[field],
      ...(field === 'name' ? items.added.values() : pick(wave.items[field], newItems)),
    ],
    stacked(before[0], responses.items.name.length, after[0], newItems),
  );
  // Repeated trials fill in their empty cells below, so importing a file again can add a column that was left out.
  const columns =
    offset === 0 && taken.length === isKnown.length ? after[1] : stacked(before[1], offset, after[1], taken);
  for (const { name, values: cells } of after[1]) {
    const values = cellsNamed(columns, name) ?? [];
    for (let trial = 0; offset > 0 && trial < repeated.length; trial++)
      if (repeated[trial] >= 0 && repeated[trial] < offset) values[repeated[trial]] ??= cells[trial];
  }
  return {
    responses: {
      ...responses,
      task,
      level: wave.level,
      participants,
      scales: scales.scales,
      items: itemColumns,
      trials: {
        participant: remaining(all.participant),
        item: remaining(all.item),
        scale: remaining(all.scale),
        rating: remaining(all.rating),
        other: remaining(all.other),
        aside: remaining(all.aside),
        columns,
      },
    },
    isKnown,
    record: {
      trials: spansOf(isHeld),
      changed: Array.from(changed, (trial) => [trial, old.aside[trial]]),
      turned: scales.turned,
      formerScales: responses.scales.map(({ kind, min, max }) => ({ kind, min, max })),
    },
    questions: [...scales.questions, ...questions],
    notices: [
      scales.turned > 0 &&
        `${counted(scales.turned, 'rating is', 'ratings are')} turned round, to run the way of those before them.`,
      items.recased.length > 0 && `Taken for earlier items in another letter case: ${someNames(items.recased, 4)}.`,
      wave.level === 'means' &&
        all.aside.some(replaces) &&
        'Some items already had another mean. The later one replaces it.',
      offset > 0 &&
        scales.scales.length > responses.scales.length &&
        scales.questions.length === 0 &&
        'These ratings are on another scale than the earlier ones, and are kept apart from them.',
    ].filter((notice) => notice !== false),
  };
}
