import { sum } from 'd3-array';
import type { Choices, Question } from '../../../../../shared/ratings/choices';
import { addCount } from '../../../../engine/collections';
import * as words from '../../vocabulary';
import { saysNo, saysYes } from '../answers';
import { type Field, fieldFrom, namesOf, type Rows } from '../fields';
import type { Answered } from '../mapping';
import type { Export, TaskColumns } from '../platform';
import { answeredIn, columnSeries, seriesNamed } from '../propose/rating';
import { SLIPS } from '../thresholds';

/** What a task's rules make of an export. `signs` says how surely the file shows that it is of this task. */
export interface TaskReading {
  signs: 'evident' | 'some' | 'none';
  table: Export;
}

export const isResponse = ({ isColumn, wording }: Pick<Answered, 'isColumn' | 'wording'>): boolean =>
  !isColumn || (!words.namesKeyAnswer(wording) && (words.hintsAtRating(wording) || words.namesChoice(wording)));

/** Whatever could hold the responses: the user's choice, or else the platform's answers and the other columns. */
export function responsesIn(table: Export, { ratings }: Choices, isLive: (row: number) => boolean): Answered[] {
  const series = table.series ?? [];
  const columns = table.frame.fields.filter(
    (field) => !field.isDerived && !series.some((one) => one.field === field) && (ratings || !table.isOwn?.(field)),
  );
  const all = [...series, ...columnSeries(table, columns)];
  return (ratings?.flatMap((name) => seriesNamed(all, name)) ?? all)
    .map((one) => answeredIn(one, isLive))
    .filter(({ answered }) => answered.length > 0);
}

/** The one or two answers that nearly all responses are, in lowercase. Empty if there are more. */
export function twoAnswersOf({ counts }: Answered): string[] {
  const folded = new Map<string, number>();
  for (const [text, count] of counts) addCount(folded, text.toLowerCase(), count);
  const commonest = [...folded].sort((a, b) => b[1] - a[1]).slice(0, 2);
  const areAll = sum(commonest, ([, count]) => count) >= (1 - SLIPS) * sum(folded.values());
  return areAll ? commonest.map(([text]) => text).sort() : [];
}

export function truthOf(text: string): boolean | undefined {
  if (/^(1([.,]0+)?|t|c|corr(ect)?|right|hit|richtig)$/i.test(text) || saysYes(text)) return true;
  return /^(0([.,]0+)?|f|e|incorr(ect)?|wrong|error|miss)$/i.test(text) || saysNo(text) ? false : undefined;
}

/** The best series, and the platform's other loops or blocks that have the same answers on other rows. */
export function withOtherBlocks(best: Answered, all: Answered[], areAlike: (other: Answered) => boolean): Answered[] {
  const taken = new Set(best.answered);
  const others = all.filter((other) => {
    const isBlock = other !== best && !other.isColumn && !best.isColumn && areAlike(other);
    return isBlock && !other.answered.some((row) => taken.has(row)) && other.answered.every((row) => taken.add(row));
  });
  return [best, ...others];
}

/** One column out of several blocks, each with its own rows. */
export function acrossBlocks<Block extends { rows: Rows }>(
  name: string,
  length: number,
  blocks: Block[],
  textAt: (block: Block, row: number) => string,
): Field {
  const texts = new Array<string>(length).fill('');
  for (const block of blocks) for (const row of block.rows) texts[row] ||= textAt(block, row);
  return fieldFrom(name, length, (row) => texts[row]);
}

export const asked = (table: Export, signs: TaskReading['signs'], question: Question): TaskReading => ({
  signs,
  table: { ...table, question },
});

/** The export with the task's answers as one more column, which the shared rules then take as they would ratings. */
export function withTask(
  table: Export,
  task: TaskColumns,
  isTrial: (row: number) => boolean,
  notices: string[],
): Export {
  const added = [{ ...task.answers, isDerived: true }, table.item ?? []].flat();
  const fields = table.frame.fields.filter(({ name }) => !namesOf(added).includes(name));
  return {
    ...table,
    ...{ task, frame: { ...table.frame, fields: [...fields, ...added] }, trials: undefined, question: undefined },
    reasonAt: (row) => (isTrial(row) ? table.reasonAt?.(row) : 'notRating'),
    notices: [...(table.notices ?? []), ...notices],
  };
}
