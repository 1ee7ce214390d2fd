import { groups } from 'd3-array';
import { tableWith } from '../../table';
import { suggestsItem } from '../../vocabulary';
import { saysYes } from '../answers';
import { allRows, byValue, cell, type Field, fieldFrom, fieldNamed, type DataFrame } from '../fields';
import { isRecord, parseJson, textOf } from '../json';
import { hasAll, type Platform } from '../platform';
import { PATTERN } from '../thresholds';
import { type Asked, pairedByNumber } from '../wide/headings';
import { melt } from '../wide/melt';
import { findQuestions } from '../wide/questions';
import { cutOf } from '../wide/template';

const PREFIX = /^(Input|Answer)\./i;

/** Newer templates put all answers in one JSON cell, where a group of radio buttons is an object of booleans. */
function unpacked(packed: Field, frame: DataFrame): Field[] {
  const answersAt = byValue(
    packed,
    (text) => new Map([parseJson(text)].flat().filter(isRecord).flatMap(Object.entries)),
  );
  return [...new Set(allRows(frame).flatMap((row) => [...answersAt(row).keys()]))].map((name) =>
    fieldFrom(`Answer.${name}`, frame.length, (row) => {
      const answer: unknown = answersAt(row).get(name);
      return isRecord(answer) ? (Object.keys(answer).find((option) => answer[option] === true) ?? '') : textOf(answer);
    }),
  );
}

/** The same radio buttons can arrive as a column each: Answer.rating1.5 is true or false. */
function withButtonsJoined(fields: Field[], length: number): Field[] {
  const isButton = ({ name, values }: Field): boolean =>
    name.split('.').length > 2 && values.every((text) => /^(true|false|)$/i.test(text));
  const groupOf = (field: Field): string => (isButton(field) ? field.name.replace(/\.[^.]*$/, '') : field.name);
  return groups(fields, groupOf).map(([name, buttons]) => {
    const chosen = (row: number): string => buttons.find((button) => saysYes(cell(button, row)))?.name ?? '';
    return isButton(buttons[0]) ? fieldFrom(name, length, (row) => chosen(row).slice(name.length + 1)) : buttons[0];
  });
}

/** Answer.rating3 is about Input.word3. With one item to a HIT, every answer is about Input.word. */
function findAnswers(frame: DataFrame, fields: Field[]): Asked[] {
  const [inputs, answers] = [/^input/i, /^answer/i].map((side) => fields.filter(({ name }) => side.test(name)));
  const paired = pairedByNumber(answers, inputs);
  const worded = paired.length > 0 ? paired : findQuestions(frame, answers);
  const mayName = (field: Field): boolean =>
    field.values.length > 2 && (worded.length <= PATTERN || suggestsItem(field.name));
  if (paired.length > 0 || !inputs.some(mayName)) return worded;
  const shown = new Map(inputs.map((field) => [field.name, field]));
  return answers.map((field) => ({ ...cutOf(field.name, field.name), key: field.name, field, shown }));
}

export const mechanicalTurk: Platform = {
  name: 'Mechanical Turk',
  recognize: (sheet) => tableWith(sheet, hasAll('workerid', /^(hitid|assignmentid)$/, /^answer./)),
  read(exported) {
    const packed = fieldNamed(exported, 'Answer.taskAnswers');
    const opened = exported.fields.flatMap((field) => (field === packed ? unpacked(field, exported) : [field]));
    const labeled = (field: Field): Field =>
      PREFIX.test(field.name) ? { ...field, label: field.name.replace(PREFIX, '') } : field;
    const frame = { ...exported, fields: withButtonsJoined(opened, exported.length).map(labeled) };
    const table = melt(frame, {
      find: findAnswers,
      isOwn: ({ name }) => !PREFIX.test(name),
      time: fieldNamed(frame, 'WorkTimeInSeconds'),
      reasonAt: byValue(fieldNamed(frame, 'AssignmentStatus'), (text) =>
        /^rejected$/i.test(text) ? 'rejected' : undefined,
      ),
    });
    for (const field of table.frame.fields) field.label ??= field.name.replace(PREFIX, '');
    return { ...table, participant: fieldNamed(table.frame, 'WorkerId') };
  },
};
