import { type Project, withSections } from '../../shared/project';
import { screeningLists } from '../../shared/project/designs';
import { FIRST_EXPERIMENT, idWithin, ownId } from '../../shared/project/experiment';
import { hasResponses } from '../../shared/project/responses';
import { withTrialsOfImports } from '../engine/experiment/responses/imports';
import { isRecord } from './import/responses/json';
import { withStoredIdsCoded } from './import/responses/stored-ids';

/** Version 1 kept its four texts for participants among the other settings, and had lists for English alone. */
function designsOfVersion1(designs: unknown): unknown {
  if (!isRecord(designs) || !Array.isArray(designs.list)) return designs;
  const list = designs.list.map((design: unknown) => {
    if (!isRecord(design) || !isRecord(design.delivery)) return design;
    const { delivery, origin } = design;
    const keys = ['instructions', 'question', 'lowLabel', 'highLabel'].filter((key) => key in delivery);
    return {
      ...design,
      origin: isRecord(origin) ? { ...origin, screenedWith: origin.isEnglish === false ? [] : screeningLists } : origin,
      delivery: { ...delivery, wording: Object.fromEntries(keys.map((key) => [key, delivery[key]])) },
    };
  });
  return { ...designs, list };
}

/** Version 1 held the sections of its one experiment beside the project's own, and no drafts. */
function asOneExperiment(stored: Record<string, unknown>): Record<string, unknown> {
  const { designs, ratings, analysis, regression, ...rest } = stored;
  return {
    ...rest,
    drafts: {},
    lastIds: {},
    experiments: [
      {
        ...FIRST_EXPERIMENT,
        designs: designsOfVersion1(designs),
        responses: ratings,
        analysis,
        regression,
        pool: {},
      },
    ],
  };
}

/** A stored project with the sections of today's format. Version 3 added the plan. */
export function upgraded(stored: Record<string, unknown>, version: number): Record<string, unknown> {
  return { ...(version < 2 ? asOneExperiment(stored) : stored), ...(version < 3 && { plan: {} }) };
}

/** Writes out what version 1 left to defaults that have since changed, so that its results stay as they were. */
export function withVersion1Results(project: Project): Project {
  const { responses, analysis, regression } = project.experiments[0];
  const { power } = regression;
  return withSections(project, {
    responses: withStoredIdsCoded(withTrialsOfImports(responses)),
    analysis: hasResponses(responses) ? { ...analysis, defaultLexical: 'gnm' } : analysis,
    // Version 1 simulated two conditions without the correlation, whatever the plan said.
    regression:
      power?.plan.predictor === 'conditions'
        ? { ...regression, power: { ...power, plan: { ...power.plan, correlation: 0 } } }
        : regression,
  });
}

/** Before version 3 the cluster biases were tested on any items, and a figure that shows them must go on doing so. */
export function withBiasesOfFigures(project: Project): Project {
  const shown = project.figures.figures.flatMap(({ panels }) => panels.map(({ plot }) => plot));
  const experiments = project.experiments.map((own) =>
    shown.some((plot) => plot === idWithin(own.id, ownId(plot)) && ownId(plot).endsWith('-with-biases'))
      ? { ...own, analysis: { ...own.analysis, alwaysBiases: true } }
      : own,
  );
  return { ...project, experiments };
}
