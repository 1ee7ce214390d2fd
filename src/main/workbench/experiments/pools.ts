import { experimentIn, type Sections } from '../../../shared/project';
import type { AnalysisSection } from '../../../shared/project/analysis';
import type { Pool } from '../../../shared/project/experiment';
import { EXPERIMENT, ITEM_SET } from '../../../shared/project/response';
import type { Source } from '../../engine/experiment/across/pooled-items';
import { keep } from '../../workers/keep';
import type { Context } from '../context';
import { derived } from '../derived';

const MOST_REMEMBERED = 4;

export function sourcesOf(sections: Sections<'experiments'>, ids: string[]): Source[] {
  return ids
    .map((id) => experimentIn(sections, id))
    .map(({ name, responses }) => ({ name, responses: keep(responses) }));
}

const pooled = derived(
  async (input: Sections<'language'> & { sources: Source[]; sharedCodes: Pool['sharedCodes'] }, context: Context) =>
    keep(await context.run('experiments.pooled', input)),
  MOST_REMEMBERED,
);

const isOfPool = (name: string): boolean => name === EXPERIMENT || name === ITEM_SET;

/** A difference between the experiments must not pass for the effect of a score, so it is always held constant. */
const holdingExperiment = derived(
  ({ analysis, held }: { analysis: AnalysisSection; held: string[] }): AnalysisSection => {
    const chosen = analysis.covariates.filter(({ kind, name }) => kind !== 'column' || !isOfPool(name));
    return { ...analysis, covariates: [...held.map((name) => ({ kind: 'column' as const, name })), ...chosen] };
  },
  MOST_REMEMBERED,
);

/** Gives a function that puts the pooled responses into a pool's sections, so that every area reads them as its own. */
export async function poolView(
  project: Sections<'language' | 'experiments'>,
  { sources, sharedCodes }: Pool,
  context: Context,
): Promise<(sections: Sections) => Sections> {
  const input = { language: keep(project.language), sources: sourcesOf(project, sources), sharedCodes };
  const responses = await pooled(input, context);
  const columns = responses.items.columns.map(({ name }) => name).filter(isOfPool);
  return (sections) => {
    const analysis = keep(sections.analysis);
    const isOfOne = analysis.group !== null && responses.settings.group === EXPERIMENT;
    return { ...sections, responses, analysis: holdingExperiment({ analysis, held: isOfOne ? [] : columns }) };
  };
}
