import { range } from 'd3-array';
import type { Report } from '../../../../../shared/api/regression';
import { detailsOf, type Findings, noFindings, paragraphOf } from '../../../../../shared/findings';
import { MODEL_BY_TRIAL } from '../../../../../shared/project/plan';
import type { ModelChoice } from '../../../../../shared/regression';
import type { Table } from '../../../../../shared/table';
import { valuesOfColumn, hasValue, rowCountOf, type DataTable } from '../../../stats/regression/data-table';
import { formulaFor } from '../../../stats/regression/fit';
import { modelFrame } from '../../../stats/regression/frame';
import type { TrialOutcome } from '../../tasks/task';
import { rCodeFor, TRIALS_TABLE } from '../r-code';
import { estimationInWords, modelMethods, sources } from './methods';
import { doubtsOf, modelResults, tablesInWords } from './results';

function dataOf(table: DataTable): Table {
  return {
    id: TRIALS_TABLE,
    title: 'The trials of the model by trial',
    columns: table.columns.map((column) => ({
      key: column.name,
      help: column.help,
      format: 'numbers' in column ? 'number' : 'text',
    })),
    rows: range(rowCountOf(table)).map((row) =>
      table.columns.map((column) => (hasValue(column, row) ? valuesOfColumn(column)[row] : null)),
    ),
  };
}

/** What a model by trial contributes to the paper. A failed fit contributes only the news that it failed. */
export function findingsOf(
  table: DataTable,
  chosen: ModelChoice,
  report: Report,
  outcomes: TrialOutcome[] = [],
): Findings[] {
  const { fit, orders, plots } = report;
  const formula = formulaFor(chosen.formula, table);
  const frame = modelFrame(formula, table);
  const choice = { ...chosen, compared: orders?.predictors ?? null };
  const part = {
    ...noFindings,
    item: MODEL_BY_TRIAL,
    methods: modelMethods(formula, frame, choice, outcomes),
    references: sources,
  };
  if (!fit.estimates)
    return [{ ...part, results: paragraphOf('The model by trial could not be fitted.', ...doubtsOf(report)) }];
  return [
    {
      ...part,
      tables: tablesInWords(formula, frame, report),
      data: [dataOf(table)],
      plots,
      results: modelResults(formula, frame, report),
      provenance: [['Model by trial', `${fit.formula} (${fit.family})`]],
      rCode: [rCodeFor(formula, frame, choice)],
    },
    detailsOf({ methods: [estimationInWords(formula, choice)], references: sources }),
  ];
}
