import type { Findings } from '../../../shared/findings';
import type { Context } from '../context';

export function findings(context: Context<'language'>): Promise<Findings[]> {
  return context.run('lexicon.findings', { language: context.sections.language });
}
