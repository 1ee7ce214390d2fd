import type { Comparison } from '../../../shared/api/experiments';
import { analysisReads, type ComparisonReads, comparisonReads } from '../../../shared/api/reads';
import type { Findings } from '../../../shared/findings';
import { picked, type Sections } from '../../../shared/project';
import { hasResponses } from '../../../shared/project/responses';
import type { NamedProfile } from '../../engine/experiment/across/comparison';
import { analysisInputs } from '../analysis/sections';
import type { Context } from '../context';
import { derived } from '../derived';

interface Compared {
  views: Comparison | null;
  findings: Findings[];
}

const nothing: Compared = { views: null, findings: [] };

const compared = derived(
  async ({ experiments }: Sections<ComparisonReads>, context: Context<ComparisonReads>): Promise<Compared> => {
    // A pool stores no responses, and so is not compared with its own sources.
    const run = experiments.filter(({ responses }) => hasResponses(responses));
    if (run.length < 2) return nothing;
    const contexts = await Promise.all(run.map(({ id }) => context.within(id)));
    const chosen = contexts.map((own) => own.run('analysis.compared', picked(own.sections, analysisReads)));
    const ids = [...new Set((await Promise.all(chosen)).flat())];
    const profiles: NamedProfile[] = [];
    for (const [index, own] of contexts.entries()) {
      const profile = await own.run('analysis.profile', { ...(await analysisInputs(own, ids)), ids });
      if (profile.values.length > 0) profiles.push({ ...profile, ...picked(run[index], ['id', 'name']) });
    }
    return profiles.length < 2 ? nothing : context.run('experiments.compared', { profiles });
  },
);

/** The experiments that have analyzed items, on every score that one of them compares. */
export function comparisonOf(context: Context<ComparisonReads>): Promise<Compared> {
  return compared(picked(context.sections, comparisonReads), context);
}
