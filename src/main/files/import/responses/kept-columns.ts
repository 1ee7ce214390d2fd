import { HEARD } from '../../../../shared/project/heard';
import { TIME } from '../../../../shared/project/response';
import type { Choices } from '../../../../shared/ratings/choices';
import type { Cell } from '../../../../shared/table';
import { isMissing, readNumbers } from '../numbers';
import { isInfinite } from '../score-tables';
import {
  mayNameTranscription,
  namesGrouping,
  namesOtherNumber,
  namesSummary,
  namesTime,
  namesTranscription,
} from '../vocabulary';
import {
  cell,
  determines,
  type Field,
  fieldNamed,
  type DataFrame,
  isOneToOne,
  namesOf,
  type Rows,
  sampleOf,
  scoreFields,
  valuesIn,
  wordingOf,
} from './fields';
import { joinsRecordings } from './item-names';
import { findHeard } from './heard-column';
import { isNobody, type Mapping } from './mapping';
import { isPersonal, resemblesIds } from './privacy';
import { inUsualCase, spreadOver } from './propose/group';
import { MAX_LABEL } from './thresholds';

/** Which of the export's other columns enter the project. */
export interface Kept {
  offered: Field[];
  transcription?: Field;
  /** What listeners typed. It is in neither list of columns. */
  heard?: Field;
  /** It is among `ofTrials`. */
  group?: Field;
  /** Columns with one value per item, and the rest. */
  ofItems: Field[];
  ofTrials: Field[];
}

/** Each row's group, under the name that it is stored by. */
export function groupsIn({ group, participant: { names } }: Mapping): Field | undefined {
  if (!group) return undefined;
  return { ...spreadOver(names, inUsualCase(group)), name: group.isDerived ? 'group' : group.name };
}

/** By default only the response time, and what describes the items. Neither says anything about a person. */
export function findKept(mapping: Mapping, rated: Rows, choices: Choices): Kept {
  const { table, participant, item, scales } = mapping;
  const { frame, task } = table;
  const rows = sampleOf(rated);
  // “stem” and “suffix”, or the file blafe_f1.wav, say more than the item's name does, and so are kept.
  const parts = item.columns.filter((field) => item.columns.length > 1 || joinsRecordings(field, item.names, rows));
  const mapped = namesOf([
    ...participant.columns,
    ...item.columns.filter((field) => !parts.includes(field)),
    ...scales.flat().map(({ field }) => field),
  ]);
  const free = frame.fields.filter(
    ({ name, values, isDerived }) =>
      ![...mapped, ...(task?.used ?? []), mapping.group?.name].includes(name) && values.length > 1 && !isDerived,
  );
  const heard = findHeard(mapping, free, rated, choices);
  const offered = heard ? free.filter(({ name }) => name !== heard.name && name !== HEARD) : free;
  const followsItem = (field: Field): boolean =>
    table.layout !== 'participants' && determines(item.names, field, rows) && determines(item.names, field, rated);
  const areMeans = isNobody(participant.names);
  const areShared = areMeans || 2 * valuesIn(item.names, rows).length <= rows.length || table.layout === 'items';
  const has = (field: Field, pattern: RegExp): boolean => valuesIn(field, rows).some((text) => pattern.test(text));

  const transcriptions = (task?.sides ? [] : offered).filter(
    (field) => mayNameTranscription(field.name) && determines(item.names, field, rated) && has(field, /\p{L}/u),
  );
  const proposed = transcriptions[0] ?? item.columns.find(({ name }) => namesTranscription(name));
  const transcription = choices.transcription === undefined ? proposed : fieldNamed(frame, choices.transcription);
  const timed = table.series
    ? undefined
    : frame.fields.find(({ name }) => namesTime(name) && !/date|stamp|start|end/i.test(name));
  const time =
    fieldNamed(frame, choices.time) ??
    table.time ??
    scales[0][0].time ??
    fieldNamed(frame, 'rt', 'reaction time', 'response time') ??
    timed;
  const isTime = (field: Field): boolean =>
    field.name === time?.name && choices.time !== '' && task?.holds !== 'decision' && has(field, /^[\d.,]+$/);
  // Beside the raters “Ana Ruiz” and “Ben Cole”, a column “Eva Lund” is a rater's even if it was not taken for ratings.
  const isLikeRaters = resemblesIds(table.layout === 'items' ? participant.names.values : []);
  const mayBeRater = ({ name }: Field): boolean =>
    isLikeRaters(name) && !namesGrouping(name) && !namesOtherNumber(name);
  const describesItems = (field: Field): boolean =>
    areShared &&
    ![...transcriptions, transcription].includes(field) &&
    !(table.isOwn?.(field) || isPersonal(field) || namesSummary(field.name) || /^role$/i.test(wordingOf(field))) &&
    !mayBeRater(field) &&
    followsItem(field) &&
    (areMeans || !determines(participant.names, field, rows)) &&
    valuesIn(field, rows).length > 1 &&
    valuesIn(field, rows).every(({ length }) => length <= MAX_LABEL);
  const ticked = choices.keep?.map((name) => fieldNamed(frame, name));
  const needed = (choices.needed ?? []).map((name) => fieldNamed(frame, name === TIME ? (time?.name ?? name) : name));
  const scores = scoreFields(frame, choices);
  const kept = offered.filter(
    (field) =>
      [...needed, ...scores].includes(field) ||
      (ticked?.includes(field) ??
        (isTime(field) ||
          [...namesOf(parts), ...(table.declared?.keep ?? [])].includes(field.name) ||
          describesItems(field))),
  );
  // If nobody failed, attention_failed is 0 for every item, and still describes the participants.
  const isOfPerson = (field: Field): boolean =>
    !!table.declared?.keep?.includes(field.name) && determines(participant.names, field, rows);
  const ofItems = kept.filter(
    (field) =>
      (areShared || scores.includes(field)) &&
      !task?.sides &&
      !isTime(field) &&
      !isOfPerson(field) &&
      followsItem(field),
  );
  // What a log asks once, such as an age, stands on a row of its own.
  const filled = (field: Field): Field =>
    rated.every((row) => isMissing(cell(field, row))) ? spreadOver(participant.names, field) : field;
  const group = groupsIn(mapping);
  const own = [group ?? [], task?.ofTrials ?? [], task?.ofItems ?? []].flat();
  const others = (fields: Field[]): Field[] => fields.filter(({ name }) => !namesOf(own).includes(name));
  const sideTranscription = task?.ofItems.find(({ name }) => namesTranscription(name));
  const describesSides = (field: Field): boolean =>
    field !== sideTranscription &&
    !/^(item_)?id$/.test(field.name) &&
    (!task?.sides || (determines(task.sides, field, rows) && !isOneToOne(task.sides, field, rows)));
  return {
    ...{ offered, heard, group, transcription: task?.sides ? sideTranscription : transcription },
    ofItems: [...(task?.ofItems.filter(describesSides) ?? []), ...others(ofItems)],
    ofTrials: [
      group ?? [],
      task?.ofTrials ?? [],
      others(kept.filter((field) => !ofItems.includes(field))).map(filled),
    ].flat(),
  };
}

/** A column's cells on some rows: numbers if all are, and otherwise text. */
export function keptCells(field: Field, rows: Rows, frame: DataFrame): Cell[] {
  const { values, codes } = field;
  const isUsed = new Uint8Array(values.length);
  for (let at = 0; at < rows.length; at++) isUsed[codes[rows[at]]] = 1;
  const texts = values.map((text, code) => (isUsed[code] ? text : ''));
  const numbers = readNumbers(texts, frame.numbers, field.name);
  const areNumbers = texts.every((text, code) =>
    Number.isNaN(numbers[code]) ? isMissing(text) || isInfinite(text) : !/^0\d/.test(text),
  );
  const cells = texts.map((text, code) =>
    areNumbers ? (Number.isNaN(numbers[code]) ? null : numbers[code]) : text || null,
  );
  const kept = new Array<Cell>(rows.length);
  for (let at = 0; at < rows.length; at++) kept[at] = cells[codes[rows[at]]];
  return kept;
}
