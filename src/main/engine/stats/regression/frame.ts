import { bisectLeft } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import { counted, listed } from '../../../../shared/format';
import type { Omission } from '../../../../shared/regression';
import { columnsNamed, hasValue, placeOfRow, rowCountOf, type DataTable } from './data-table';
import { evaluatorFor } from './formula/evaluate';
import { namesIn, print, type Expression } from './formula/expression';
import { variablesOf, type Formula } from './formula/formula';
import { dropUnusedLevels, isMissing, pickRows, type Value } from './formula/values';
import { everyRow } from '../sparse';

/** A formula's variables in the rows that have them all: R's model frame. */
export interface ModelFrame {
  table: DataTable;
  /** Which rows of the table these are. */
  rows: Int32Array;
  /** How many of them are data. The rest are rows to predict for. */
  observed: number;
  omissions: Omission[];
  valueOf(variable: Expression): Value;
}

/** The rows in which a variable is missing or, if it is a number, infinite. */
function gapsIn(value: Value): number[] {
  const gaps = new Set<number>();
  if (value.kind === 'factor') {
    for (let row = value.codes.indexOf(-1); row >= 0; row = value.codes.indexOf(-1, row + 1)) gaps.add(row);
  } else {
    for (const column of value.columns)
      for (let row = 0; row < column.length; row++) if (!Number.isFinite(column[row])) gaps.add(row);
  }
  return [...gaps].sort((a, b) => a - b);
}

/** A value such as log(0) is refused. Dropping its row, as for an empty cell, would bias the fit. */
function refuseUndefined(table: DataTable, variable: Expression, row?: number): void {
  if (row === undefined) return;
  throw new InputError(
    `${print(variable)} has no finite value here, as with the log of zero or a division by zero. Correct the cell or change the formula, for instance to log(x + 1).`,
    placeOfRow(table, row),
  );
}

/** Rows from `observed` on are for prediction. They shape no level, mean or scale, and are dropped if undefined. */
export function modelFrame(formula: Formula, table: DataTable, observed = rowCountOf(table)): ModelFrame {
  const evaluator = evaluatorFor(table, observed);
  const variables = variablesOf(formula).map((variable) => {
    const value = evaluator.value(variable);
    return { variable, value, gaps: gapsIn(value) };
  });
  const allRows = everyRow(rowCountOf(table));
  const isOmitted = new Uint8Array(allRows.length);
  const omissions: Omission[] = [];
  for (const { variable, value, gaps } of variables) {
    const sources = namesIn(variable).flatMap((name) => columnsNamed(table.columns, name));
    const lacking = gaps.filter(
      (row) => isMissing(value, row) && (value.kind === 'factor' || sources.some((column) => !hasValue(column, row))),
    );
    for (const row of lacking) isOmitted[row] = 1;
    for (const row of gaps) if (row >= observed) isOmitted[row] = 1;
    if (lacking.length > 0) omissions.push({ variable: print(variable), rows: lacking.length });
  }
  const rows = isOmitted.includes(1) ? allRows.filter((row) => !isOmitted[row]) : allRows;
  const kept = bisectLeft(rows, observed);
  if (kept === 0) {
    const causes = omissions.map(({ variable, rows }) => `${variable} is missing in ${counted(rows, 'row')}`);
    const cause =
      causes.length > 0 ? `No row has every variable of the formula: ${listed(causes)}` : 'The table has no rows';
    throw new InputError(`${cause}. Fill in the data or change the formula.`, { file: table.source?.file });
  }
  const values = new Map(
    variables.map(({ variable, value, gaps }) => {
      const undefinedRow = gaps.find((row) => !isOmitted[row]);
      refuseUndefined(table, variable, undefinedRow);
      const picked = rows === allRows ? value : pickRows(value, rows);
      return [print(variable), picked.kind === 'factor' ? dropUnusedLevels(picked, kept) : picked];
    }),
  );
  return { table, rows, observed: kept, omissions, valueOf: (variable) => values.get(print(variable))! };
}
