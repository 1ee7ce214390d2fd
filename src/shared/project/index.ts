import { z } from 'zod';
import { InputError } from '../errors';
import { draftsSection } from './drafts';
import {
  type Experiment,
  experimentSchema,
  type ExperimentSectionName,
  experimentSectionNames,
  experimentSections,
  FIRST_EXPERIMENT,
  MAX_EXPERIMENTS,
} from './experiment';
import { figuresSection } from './figures';
import { languageSection } from './language';
import { modelsSection } from './models';
import { planSection } from './plan';
import { recordingsSection } from './recordings';
import { scoringSection } from './scoring';

/** Everything that a project holds. It is never changed in place: an edit makes a new one that shares the rest. */
export const projectSchema = z.object({
  language: languageSection.prefault({}),
  models: modelsSection.prefault({}),
  scoring: scoringSection.prefault({}),
  recordings: recordingsSection.prefault({}),
  experiments: z.array(experimentSchema).min(1).max(MAX_EXPERIMENTS).prefault([FIRST_EXPERIMENT]),
  /** An id is never given twice, so that no figure or form of a removed experiment passes to a new one. */
  lastIds: z.object({ experiment: z.int().positive().default(1) }).prefault({}),
  figures: figuresSection.prefault({}),
  plan: planSection.prefault({}),
  drafts: draftsSection.default({}),
});

export type Project = z.infer<typeof projectSchema>;

type AllSections = Project & Pick<Experiment, ExperimentSectionName>;
export type SectionName = keyof AllSections;

/** A project as one of its experiments sees it: its own sections beside the project's, or the named ones of them. */
export type Sections<Name extends SectionName = SectionName> = Pick<AllSections, Name>;

export function emptyProject(): Project {
  return projectSchema.parse({});
}

/** Without an id, the first. */
export function experimentIn({ experiments }: Sections<'experiments'>, id?: string): Experiment {
  const experiment = id === undefined ? experiments[0] : experiments.find((candidate) => candidate.id === id);
  if (!experiment) throw new InputError('This experiment is no longer in the project. Choose another.');
  return experiment;
}

export function picked<Whole, Name extends keyof Whole>(whole: Whole, names: readonly Name[]): Pick<Whole, Name> {
  return Object.fromEntries(names.map((name) => [name, whole[name]])) as Pick<Whole, Name>;
}

export function sectionsOf(project: Project, experimentId?: string): Sections {
  return { ...project, ...picked(experimentIn(project, experimentId), experimentSectionNames) };
}

/** The project with some sections replaced, each in the project or in the experiment, where it belongs. */
export function withSections(project: Project, changes: Partial<Sections>, experimentId?: string): Project {
  const names = Object.keys(changes) as SectionName[];
  const own = names.filter((name) => name in experimentSections);
  const ofProject = names.filter((name) => !own.includes(name));
  const changed = { ...project, ...picked(changes, ofProject) } as Project;
  if (own.length === 0) return changed;
  const target = experimentIn(changed, experimentId);
  const experiments = changed.experiments.map((other) =>
    other === target ? { ...target, ...picked(changes, own) } : other,
  );
  return { ...changed, experiments };
}
