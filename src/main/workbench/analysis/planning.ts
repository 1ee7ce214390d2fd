import type { TrialSetup } from '../../../shared/api/regression';
import { InputError } from '../../../shared/errors';
import { type Findings, noFindings } from '../../../shared/findings';
import type { Progress } from '../../../shared/progress';
import { MODEL_BY_TRIAL } from '../../../shared/project/plan';
import type { ModelChoice } from '../../../shared/regression';
import type { AnalysisInputs } from '../../engine/experiment/by-item/choices';
import { plannedPart } from '../../engine/experiment/by-item/paper/findings';
import { offeredViews } from '../../engine/experiment/by-item/views';
import { modelMethods, sources } from '../../engine/experiment/by-trial/paper/methods';
import { measureOf } from '../../engine/experiment/tasks';
import { formulaFor } from '../../engine/stats/regression/fit';
import { modelFrame } from '../../engine/stats/regression/frame';
import { data, setup } from '../regression/trial-tasks';
import { analysisOf } from './tasks';

/** The methods of every analysis that the design allows. The responses are those of a rehearsal. */
export function plannedAnalyses(
  input: AnalysisInputs & { chosen: ModelChoice | null },
  progress: Progress,
): { parts: Findings[]; model: TrialSetup } {
  const analysis = analysisOf(input, progress);
  const byItem = offeredViews(analysis).flatMap((view) => plannedPart(analysis, view));
  const model = setup(input, progress);
  const byTrial = { ...noFindings, item: MODEL_BY_TRIAL, references: sources };
  try {
    const { table } = data({ ...input, formula: model.model.formula }, progress);
    const formula = formulaFor(model.model.formula, table);
    const outcomes = measureOf(input.responses).outcomes(input.responses);
    const methods = modelMethods(formula, modelFrame(formula, table), model.model, outcomes);
    return { parts: [...byItem, { ...byTrial, methods }], model };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { parts: [...byItem, byTrial], model: { ...model, problem: model.problem ?? error.message } };
  }
}
