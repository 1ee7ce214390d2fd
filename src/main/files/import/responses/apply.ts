import { sum } from 'd3-array';
import { counted } from '../../../../shared/format';
import type { DesignsSection } from '../../../../shared/project/designs';
import { HEARD } from '../../../../shared/project/heard';
import { fixedScales } from '../../../../shared/project/response';
import { type Reason, type ResponsesSection, restorableReasons } from '../../../../shared/project/responses';
import { type Choices, parseScale, type Question } from '../../../../shared/ratings/choices';
import { membersBy, plain } from '../../../engine/indexes';
import { asIpa } from '../../../engine/phonology/notations/translate';
import { matchDesigns } from '../../../engine/experiment/responses/match';
import type { Wave } from '../../../engine/experiment/responses/merge';
import { taskOf } from '../../../engine/experiment/tasks';
import { notationNamed } from '../vocabulary';
import { isNoAnswer } from './answers';
import { cell, type Field, fieldNamed, gathered, type Rows, valuesIn, where } from './fields';
import type { Reading } from './join';
import { keptCells, findKept, type Kept } from './kept-columns';
import { isNobody, type Mapping } from './mapping';
import { codeOf } from './platform';
import { findRoles } from './propose/phases';
import { readScale, type ScaleReading } from './scale';
import { samplesIn } from './shared-codes';

const [PRACTICE, NOT_RATING] = [codeOf('practice'), codeOf('notRating')];

/** What a mapping makes of an export. */
export interface Applied extends Pick<Reading, 'wave' | 'rows' | 'outcomes' | 'notices'> {
  scales: ScaleReading[];
  kept: Kept;
  /** About answers that have no place on their scale. */
  question?: Question;
}

function readScales({ table, scales }: Mapping, choices: Choices, before: ResponsesSection): ScaleReading[] {
  if (table.task) {
    const read = (text: string): number | Reason =>
      /^[01]$/.test(text) ? Number(text) : isNoAnswer(text.trim()) ? 'missing' : 'notRating';
    return [{ scale: fixedScales[table.task.holds], counts: scales[0][0].counts, read, notices: [] }];
  }
  return scales.map((series, index) => {
    const [{ name, wording, answered }] = series;
    const stated = fieldNamed(table.frame, 'scale');
    const [declared = '', ...others] = stated ? valuesIn(stated, answered) : [];
    // What the user says about the scale is about the first.
    return readScale(series, index === 0 ? choices : { values: choices.values, shift: choices.shift }, {
      name: wording || !table.layout ? name : 'rating',
      table,
      declared: others.length === 0 ? parseScale(declared) : undefined,
      earlier:
        before.scales.find((scale) => scale.name === name) ?? (scales.length === 1 ? before.scales[0] : undefined),
    });
  });
}

function repeatsNotice({ task = 'rating', trials, items, participants, scales }: Wave): string[] {
  if (trials.other) return [];
  const { noun } = taskOf({ task });
  const { source, participant, item, scale, aside } = trials;
  const lastRater = new Float64Array(items.name.length).fill(-1);
  let repeats = 0;
  for (const rated of membersBy(participant, participants.length)) {
    for (const trial of rated) {
      if (aside[trial] > 0) continue;
      const rater = (source[trial] * participants.length + participant[trial]) * scales.length + scale[trial];
      if (lastRater[item[trial]] === rater) repeats++;
      lastRater[item[trial]] = rater;
    }
  }
  const some = counted(repeats, `${noun} repeats`, `${noun}s repeat`);
  return repeats > 0 ? [`${some} an item for the same participant. Each is kept as a trial of its own.`] : [];
}

/** For each item, a row on which the column is not empty, as it is after a trial that nobody answered. */
function firstFilled({ codes }: Field, item: Field, rowOfItem: Rows): Rows {
  const rows = [...rowOfItem];
  codes.forEach((code, row) => code > 0 && codes[rows[item.codes[row]]] === 0 && (rows[item.codes[row]] = row));
  return rows;
}

/** Takes the trials out of a mapped export, and accounts for every row. Nothing unmapped or unticked goes with them. */
export function apply(mapping: Mapping, choices: Choices, before: ResponsesSection, designs: DesignsSection): Applied {
  const { table, marks } = mapping;
  const samples = samplesIn(mapping, choices);
  const { frame, task } = table;
  const submission = samples ?? table.submission;
  const [participant, item] = [mapping.participant.names, task?.sides ?? mapping.item.names];
  const scales = readScales(mapping, choices, before);
  // What is put back is counted as the ratings that it gives.
  const putBack = new Set((choices.putBack ?? before.settings.putBack).map(codeOf));
  const outcomeOf = (mark: number): number => (putBack.has(mark) ? 0 : mark);
  const outcomes = marks.map((mark) => (mark && outcomeOf(mark)) || NOT_RATING);
  const most = sum(mapping.scales.flat(), ({ rows }) => rows.length);
  const found = { row: new Uint32Array(most), scale: new Uint32Array(most), rating: new Float64Array(most) };
  const [people, items, sources, areMeans] = [participant.codes, item.codes, frame.source.codes, isNobody(participant)];
  const named = mapping.item.names.codes;
  let count = 0;
  mapping.scales.forEach((series, scale) => {
    for (const { field, rows } of series) {
      const { codes, values } = field;
      const readings = new Array<ReturnType<ScaleReading['read']> | undefined>(values.length);
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        if (marks[row] > restorableReasons.length || named[row] === 0) continue;
        const rating =
          people[row] > 0 || areMeans ? (readings[codes[row]] ??= scales[scale].read(values[codes[row]])) : 'filtered';
        if (typeof rating === 'number') {
          outcomes[row] = marks[row] && outcomeOf(marks[row]);
          found.row[count] = row;
          found.scale[count] = scale;
          found.rating[count++] = rating;
        } else if (outcomes[row] > restorableReasons.length) outcomes[row] = codeOf(rating);
      }
    }
  });

  const taken = found.row.subarray(0, count);
  const [[first]] = mapping.scales;
  const rows = count === most && most === first.rows.length ? first.rows : plain(taken);
  const rated = where(rows, (row) => marks[row] === 0);
  const kept = findKept(mapping, rated.length > 0 ? rated : rows, choices);
  const ofTrials = (codes: ArrayLike<number>): Uint32Array => gathered(codes, taken);
  const trials: Wave['trials'] = {
    ...{ source: ofTrials(sources), participant: ofTrials(people), item: ofTrials(items), aside: ofTrials(marks) },
    other: task?.sides && ofTrials(items.subarray(frame.length)),
    submission: submission && ofTrials(submission.codes),
    scale: found.scale.subarray(0, count),
    rating: found.rating.subarray(0, count),
    columns: kept.ofTrials.map((field) => ({ name: field.name, values: keptCells(field, rows, frame) })),
  };
  if (kept.heard) trials.columns.push({ name: HEARD, values: rows.map((row) => cell(kept.heard, row)) });
  // An item is described by its first proper rating or, failing that, by any row that holds it.
  const rowOfItem = item.values.map(() => rows[0] ?? 0);
  const onBothSides = (some: Rows): Rows => (task?.sides ? [...some, ...some.map((row) => row + frame.length)] : some);
  for (const some of [...new Set([rows, rated])].map(onBothSides))
    for (let index = some.length - 1; index >= 0; index--) rowOfItem[items[some[index]]] = some[index];
  const idColumn = task?.sides ? fieldNamed({ fields: task.ofItems }, 'id', 'item_id') : fieldNamed(frame, 'item_id');
  const [roleAt, blanks] = [findRoles(frame), item.values.map(() => '' as const)];
  const rowsIn = (field: Field): Rows =>
    task?.ofItems.includes(field) ? firstFilled(field, item, rowOfItem) : rowOfItem;
  const notation = notationNamed(kept.transcription?.name ?? '');
  const described = matchDesigns(
    {
      ...{ name: [...item.values], spelling: blanks, anchor: blanks, design: blanks },
      transcription: rowOfItem.map((row) => asIpa(cell(kept.transcription, row), notation)),
      role: rowOfItem
        .map((place) => place % frame.length)
        .map((row) => (marks[row] === PRACTICE ? 'practice' : marks[row] === codeOf('check') ? 'filler' : roleAt(row))),
      stimulus: rowOfItem.map((row) => cell(idColumn, row)),
      columns: kept.ofItems.map((field) => ({ name: field.name, values: keptCells(field, rowsIn(field), frame) })),
    },
    designs,
  );
  // A design knows its practice items where the export does not.
  (described.role.includes('practice') ? rows : []).forEach((row, trial) => {
    if (marks[row] > 0 || described.role[items[row]] !== 'practice') return;
    trials.aside[trial] = PRACTICE;
    outcomes[row] = outcomeOf(PRACTICE);
  });
  const wave: Wave = {
    ...{ level: areMeans ? 'means' : 'trials', participants: [...participant.values], files: frame.source.values },
    ...{ scales: scales.map(({ scale }) => scale), items: described, trials },
    ...{ task: kept.heard ? 'heard' : choices.task, group: kept.group?.name, mayShareCodes: !!samples },
  };
  const notices = [...scales.flatMap(({ notices }) => notices), ...repeatsNotice(wave)];
  return { wave, rows, outcomes, scales, kept, notices, question: scales.find(({ question }) => question)?.question };
}
