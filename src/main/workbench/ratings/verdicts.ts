import type { Findings } from '../../../shared/findings';
import { type Project, type Sections, sectionsOf } from '../../../shared/project';
import { typedTexts } from '../../engine/experiment/heard/verdicts';
import type { Context } from '../context';

type Basis = Sections<'responses' | 'language'>;

const areJudgedAlike = (a: Basis, b: Basis): boolean =>
  a.language === b.language &&
  (['task', 'items', 'trials'] as const).every((part) => a.responses[part] === b.responses[part]);

/** The experiments whose verdicts on typed responses an edit has outdated, by a change of trials, items or lexicon. */
export function withOutdatedVerdicts(before: Project, after: Project): string[] {
  const isOutdated = (id: string): boolean =>
    before.experiments.every((other) => other.id !== id) ||
    !areJudgedAlike(sectionsOf(before, id), sectionsOf(after, id));
  return after.experiments.filter(({ id, responses }) => typedTexts(responses) && isOutdated(id)).map(({ id }) => id);
}

/** Stores new verdicts as part of the edit that called for them, so that Undo takes back both. */
export async function judgeAgain(context: Context<keyof Basis>): Promise<void> {
  const basis = context.sections;
  const verdicts = await context.run('ratings.judge', basis);
  context.editEveryStep((step) => (areJudgedAlike(step, basis) ? { responses: { ...step.responses, verdicts } } : {}));
}

export async function findings(context: Context<'responses'>): Promise<Findings[]> {
  const { responses } = context.sections;
  return typedTexts(responses) ? context.run('ratings.heardFindings', { responses }) : [];
}
