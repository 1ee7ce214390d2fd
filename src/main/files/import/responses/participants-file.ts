import { greatest } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import { counted, quoted, someNames } from '../../../../shared/format';
import { cellsNamed, type ResponsesSection } from '../../../../shared/project/responses';
import type { ParticipantColumns } from '../../../../shared/ratings/views';
import type { Cell } from '../../../../shared/table';
import { sheetNotes } from '../sheets';
import { readTable } from '../table';
import { anyWord, namesParticipant } from '../vocabulary';
import { allRows, cell, type Field, fieldNamed, type DataFrame, namesOf, placeIn } from './fields';
import { keptCells } from './kept-columns';
import { codedColumns, isPersonal, participantFinder } from './privacy';
import { inUsualCase } from './propose/group';
import { stack } from './stack';

const namesGroup = anyWord('groups? gruppe groupe grupo population');

interface Matched {
  frame: DataFrame;
  /** The columns beside the one that names the participants. */
  others: Field[];
  /** By participant, their rows. */
  rowsOf: number[][];
  notes: string[];
}

/** The column that names the most participants, by code or by the id that it stands for, joins the two. */
async function matched(file: NamedFile, responses: ResponsesSection): Promise<Matched> {
  const table = await readTable(file);
  const frame = stack([table]);
  const find = participantFinder(responses);
  const tried = frame.fields.map((field) => ({ field, found: field.values.map((id) => (id ? find(id) : undefined)) }));
  // Row numbers and ages can pass for the codes 1, 2 and 3, but not in a column that is headed as the participant's.
  const named = tried.filter(({ found }) => found.some((who) => who !== undefined));
  const headed = named.filter(({ field }) => namesParticipant(field.name));
  const best = greatest(headed.length > 0 ? headed : named, ({ found }) => new Set(found).size);
  if (!best || responses.level === 'means') {
    throw new InputError(
      `No column names the participants, such as ${someNames(responses.participants, 3)}. Add one with their ids or codes.`,
      { file: file.name },
    );
  }
  const rowsOf = responses.participants.map((): number[] => []);
  for (const row of allRows(frame)) rowsOf[best.found[best.field.codes[row]] ?? -1]?.push(row);
  const lacking = responses.participants.filter((_, who) => rowsOf[who].length === 0);
  const notes = [
    ...sheetNotes(table.sheet, table.otherSheets),
    `The table describes ${counted(rowsOf.length - lacking.length, 'participant')}, named under ${quoted(best.field.name)}.`,
    ...(lacking.length > 0 ? [`Not in it: ${someNames(lacking)}.`] : []),
  ];
  return { frame, rowsOf, notes, others: frame.fields.filter((field) => field !== best.field) };
}

export async function participantColumns(file: NamedFile, responses: ResponsesSection): Promise<ParticipantColumns> {
  const { others, notes } = await matched(file, responses);
  const columns = others.map((field) => ({ name: field.name, isPersonal: isPersonal(field) }));
  return { columns, notes, group: others.find(({ name }) => namesGroup(name))?.name ?? '' };
}

/** Gives each trial its participant's group and kept columns. Nothing else in the table enters the project. */
export async function readParticipantsFile(
  file: NamedFile,
  responses: ResponsesSection,
  wanted: { group?: string; keep: string[] },
): Promise<{ responses: ResponsesSection; notes: string[] }> {
  const { frame, others, rowsOf, notes } = await matched(file, responses);
  const { trials, settings, salt } = responses;
  const find = (name: string): Field | undefined => fieldNamed({ fields: others }, name);
  const group = wanted.group === undefined ? others.find(({ name }) => namesGroup(name)) : find(wanted.group);
  const fields = [...new Set([group, ...wanted.keep.map(find)])].filter((field) => !!field);
  if (wanted.group ? !group : fields.length === 0) {
    const problem = wanted.group ? `There is no column ${quoted(wanted.group)}` : 'Name the column with the groups';
    throw new InputError(`${problem}. The columns are ${someNames(namesOf(others), 20)}.`, { file: file.name });
  }
  const added = fields.map((given) => {
    const field = given === group ? inUsualCase(given) : given;
    const cells = keptCells(field, allRows(frame), frame);
    const values = rowsOf.map(([first, ...more], who): Cell => {
      const clash = more.find((row) => cell(field, row) !== cell(field, first));
      if (clash === undefined) return cells[first] ?? null;
      throw new InputError(
        `${quoted(responses.participants[who])} has two values of ${quoted(field.name)}. Keep one row.`,
        placeIn(frame, clash),
      );
    });
    const [coded] = codedColumns([{ name: field.name, values }], [], salt, [...values.keys()]);
    const earlier = cellsNamed(trials.columns, coded.name);
    return {
      name: coded.name,
      values: trials.participant.map((who, trial) => coded.values[who] ?? earlier?.[trial] ?? null),
    };
  });
  const columns = [...trials.columns.filter(({ name }) => !namesOf(added).includes(name)), ...added];
  return {
    responses: {
      ...responses,
      trials: { ...trials, columns },
      settings: { ...settings, group: group ? added[0].name : settings.group },
    },
    notes,
  };
}
