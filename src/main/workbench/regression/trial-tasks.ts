import { createHash } from 'node:crypto';
import type { Report, TrialSetup } from '../../../shared/api/regression';
import { InputError } from '../../../shared/errors';
import type { Findings } from '../../../shared/findings';
import type { Progress } from '../../../shared/progress';
import type { ModelChoice } from '../../../shared/regression';
import type { AnalysisInputs } from '../../engine/experiment/by-item/choices';
import type { DataTable } from '../../engine/stats/regression/data-table';
import { quoteName } from '../../engine/stats/regression/formula/expression';
import { trialColumnsOf, trialTable } from '../../engine/experiment/by-trial/dataset';
import { findingsOf } from '../../engine/experiment/by-trial/paper/findings';
import { propose } from '../../engine/experiment/by-trial/proposal';
import { setupOf, using } from '../../engine/experiment/by-trial/setup';
import type { TrialOutcome } from '../../engine/experiment/tasks/task';
import { analysisOf } from '../analysis/tasks';

export type Inputs = AnalysisInputs & { chosen: ModelChoice | null };
export interface Covariate {
  written: string;
  as: 'outcome' | 'covariate';
}

export function setup(input: Inputs, progress: Progress): TrialSetup {
  const analysis = analysisOf(input, progress);
  const available = trialColumnsOf(analysis);
  return setupOf(available, propose(input, analysis, available), input.chosen);
}

export function use(input: Inputs & Covariate, progress: Progress): ModelChoice {
  const trialColumn = trialColumnsOf(analysisOf(input, progress)).find(({ name }) => quoteName(name) === input.written);
  if (!trialColumn) throw new InputError(`There is no column or score ${input.written}. Choose one from the list.`);
  return using(setup(input, progress).model, trialColumn, input.as);
}

/** The trials that a formula needs, with a hash that changes when they do. */
export function data(input: Inputs & { formula: string }, progress: Progress): { table: DataTable; hash: string } {
  const analysis = analysisOf(input, progress);
  const table = trialTable(trialColumnsOf(analysis), analysis, input.formula);
  const hash = createHash('sha256');
  // The hash uses the original ids, so that replacing them with codes does not make an earlier fit look outdated.
  const ids = new Map<string | null, string>(input.responses.formerIds.map(([id, code]) => [code, id]));
  const uncoded = (texts: (string | null)[]): unknown =>
    ids.size > 0 ? texts.map((text) => ids.get(text) ?? text) : texts;
  for (const column of table.columns)
    hash.update('texts' in column ? JSON.stringify([column.levels, uncoded(column.texts)]) : column.numbers);
  return { table, hash: hash.digest('hex') };
}

export function findings(input: {
  table: DataTable;
  model: ModelChoice;
  report: Report;
  outcomes: TrialOutcome[];
}): Findings[] {
  return findingsOf(input.table, input.model, input.report, input.outcomes);
}
