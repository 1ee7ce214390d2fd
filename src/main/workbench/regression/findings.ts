import type { RegressionReads } from '../../../shared/api/reads';
import { InputError } from '../../../shared/errors';
import { noFindings, type Findings } from '../../../shared/findings';
import { POWER } from '../../../shared/project/plan';
import { hasResponses } from '../../../shared/project/responses';
import type { ModelChoice } from '../../../shared/regression';
import { taskOf } from '../../engine/experiment/tasks';
import { powerInWords, powerReport } from '../../engine/stats/power/report';
import type { Context } from '../context';
import { dataFor, hasTrials, reportFor } from './fits';
import { regressionOf } from './formula-names';

async function ofModel(context: Context<RegressionReads>, model: ModelChoice): Promise<Findings[]> {
  try {
    const data = await dataFor(context, model);
    const report = await reportFor(context, model, data);
    const { responses } = context.sections;
    const outcomes = taskOf(responses).measures.flatMap((measure) => measure.outcomes(responses));
    return await context.run('regression.findings', { table: data.table, model, report, outcomes });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The model under By trial, ${model.formula}, no longer suits the data. ${error.message}`);
  }
}

/** The last fitted model, on the data as they are now, and the last power simulation. */
export async function findings(context: Context<RegressionReads>): Promise<Findings[]> {
  const { fitted, power } = regressionOf(context.sections);
  const model = fitted && hasTrials(context.sections.responses) ? await ofModel(context, fitted.model) : [];
  if (!power) return model;
  const { table, plot } = powerReport(power.plan, power.cells);
  const simulation: Findings = {
    ...noFindings,
    // Once there are responses it is left out by default, since it may have been run after the fact, on these very
    // data.
    item: hasResponses(context.sections.responses) ? { ...POWER, byDefault: 'omitted' } : POWER,
    tables: [table],
    plots: [plot],
    methods: [powerInWords(power.plan, power.cells)],
    provenance: [['Power simulation seed', String(power.plan.seed)]],
  };
  return [simulation, ...model];
}
