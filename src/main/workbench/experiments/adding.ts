import { randomUUID } from 'node:crypto';
import { InputError } from '../../../shared/errors';
import type { Sections } from '../../../shared/project';
import { type Experiment, experimentSchema, MAX_EXPERIMENTS } from '../../../shared/project/experiment';
import { slug } from '../../files/export/names';
import type { Context } from '../context';

/** Files are named after experiments, so names must differ by more than case or punctuation. */
function namesake(experiments: Experiment[], name: string): Experiment | undefined {
  return experiments.find((other) => slug(other.name) === slug(name));
}

/** The first name that no experiment has. */
export function freeName(experiments: Experiment[], nameAt: (number: number) => string): string {
  let number = 1;
  while (namesake(experiments, nameAt(number))) number++;
  return nameAt(number);
}

export function refuseTaken(experiments: Experiment[], name: string): void {
  const other = namesake(experiments, name);
  if (other) throw new InputError(`The project already has “${other.name}”. Choose another name.`);
}

/** Adds an experiment at the end, and gives its id. All share one salt, so that a participant has one code in all. */
export function addExperiment(
  context: Context<'experiments' | 'lastIds'>,
  label: string,
  settings: Partial<Experiment> & { name: string },
  also: Partial<Sections> = {},
): string {
  const { experiments, lastIds } = context.sections;
  if (experiments.length >= MAX_EXPERIMENTS)
    throw new InputError(`A project holds up to ${MAX_EXPERIMENTS} experiments. Remove one, or start another project.`);
  refuseTaken(experiments, settings.name);
  const number = 1 + Math.max(lastIds.experiment, ...experiments.map(({ id }) => Number(id)));
  const id = String(number);
  const added = { ...experimentSchema.parse({ id, name: '' }), ...settings, id };
  const salt = experiments.find(({ responses }) => responses.salt)?.responses.salt ?? randomUUID();
  const salted = (own: Experiment): Experiment =>
    own.responses.salt ? own : { ...own, responses: { ...own.responses, salt } };
  context.edit(`${label} “${added.name}”`, {
    ...also,
    experiments: [...experiments, added].map(salted),
    lastIds: { experiment: number },
  });
  return id;
}
