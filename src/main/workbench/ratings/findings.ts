import type { Findings } from '../../../shared/findings';
import { hasResponses } from '../../../shared/project/responses';
import type { Context } from '../context';

export async function findings(context: Context<'responses'>): Promise<Findings[]> {
  const { responses } = context.sections;
  return hasResponses(responses) ? context.run('ratings.findings', { responses }) : [];
}
