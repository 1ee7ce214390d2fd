import type { AnalysisReads } from '../../../shared/api/reads';
import type { Findings } from '../../../shared/findings';
import type { Standings } from '../../../shared/project/plan';
import { hasResponses } from '../../../shared/project/responses';
import type { Context } from '../context';
import { analysisInputs } from './sections';

export async function findings(context: Context<AnalysisReads>, marks?: Standings): Promise<Findings[]> {
  return hasResponses(context.sections.responses)
    ? context.run('analysis.findings', { ...(await analysisInputs(context)), marks })
    : [];
}
