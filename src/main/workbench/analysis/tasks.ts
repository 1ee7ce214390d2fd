import { analysisReads } from '../../../shared/api/reads';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import type { Progress } from '../../../shared/progress';
import { picked, type Sections } from '../../../shared/project';
import type { Filters } from '../../../shared/project/language';
import type { Standings } from '../../../shared/project/plan';
import type { ModelChoice } from '../../../shared/regression';
import { profileOf } from '../../engine/experiment/across/profile';
import { planOf, type AnalysisInputs, takesLearning } from '../../engine/experiment/by-item/choices';
import { findingsOf } from '../../engine/experiment/by-item/paper/findings';
import { type Analysis, prepare } from '../../engine/experiment/by-item/prepare';
import { numbersOf, resultOf, setupOf } from '../../engine/experiment/by-item/report';
import { viewOf } from '../../engine/experiment/by-item/views';
import { fittedGnm } from '../../engine/experiment/by-item/views/gnm';
import type { Lexicon } from '../../engine/phonology/types';
import { loadLexicon } from '../../files/lexicon';
import { derived } from '../derived';

const prepared = derived((sections: AnalysisInputs, progress: Progress): Analysis => {
  const { language, models } = sections;
  const refiltered = (filters: Filters): Lexicon => loadLexicon({ ...language, filters });
  return prepare(sections, { lexicon: loadLexicon(language), filters: language.filters, refiltered, models }, progress);
});

/** A screen asks for several views of one state of the project, which share this. */
export function analysisOf(input: AnalysisInputs, progress: Progress): Analysis {
  return prepared(picked(input, analysisReads), progress);
}

export const tasks = {
  /** The chosen scores that must be learned first. */
  toLearn(sections: AnalysisInputs): string[] {
    const lexicon = loadLexicon(sections.language);
    const { compared, covariates } = planOf(sections, lexicon).choices;
    const names = [...compared, ...covariates.filter(({ kind }) => kind === 'score').map(({ name }) => name)];
    return names.filter((name) => takesLearning(lexicon, sections.models, name));
  },
  joinScores: async (input: Sections<'language' | 'responses'> & { file: NamedFile }) =>
    (await import('./import-scores')).joinScoresFile(input),
  setup: (sections: AnalysisInputs, progress: Progress) => setupOf(analysisOf(sections, progress), sections),
  result: (sections: AnalysisInputs, progress: Progress) => resultOf(analysisOf(sections, progress), progress),
  numbers: (sections: AnalysisInputs, progress: Progress) =>
    numbersOf(analysisOf(sections, progress), sections, progress),
  view: (input: AnalysisInputs & { name: string }, progress: Progress) =>
    viewOf(analysisOf(input, progress), input.name, progress),
  /** The scores that the analysis compares. */
  compared: (sections: AnalysisInputs): string[] => planOf(sections, loadLexicon(sections.language)).choices.compared,
  /** For the comparison of experiments. It is a task of this area, whose worker has the models already trained. */
  profile: (input: AnalysisInputs & { ids: string[] }, progress: Progress) =>
    profileOf(analysisOf(input, progress), input.ids, progress),
  findings: (input: AnalysisInputs & { marks?: Standings }, progress: Progress) =>
    findingsOf(analysisOf(input, progress), progress, input.marks),
  planned: async (input: AnalysisInputs & { chosen: ModelChoice | null }, progress: Progress) =>
    (await import('./planning')).plannedAnalyses(input, progress),
  fittedGnm(sections: AnalysisInputs, progress: Progress) {
    const { study } = analysisOf(sections, progress);
    const fitted = fittedGnm(study.transcribed ?? study, progress);
    if (typeof fitted === 'string') throw new InputError(fitted);
    return fitted.best.parameters;
  },
};
