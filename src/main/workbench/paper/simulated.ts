import type { Provenance } from '../../../shared/files';
import type { Experiment } from '../../../shared/project/experiment';

type Experiments = Pick<Experiment, 'responses'>[];

const simulationsIn = (experiments: Experiments): string[] => [
  ...new Set(experiments.flatMap(({ responses }) => responses.imports.flatMap(({ simulation }) => simulation ?? []))),
];

/** The paragraph that starts every text about made-up responses; none for real ones. */
export const simulationNotice = (experiments: Experiments): string[] =>
  simulationsIn(experiments).length > 0
    ? ['This example rests on simulated responses, which say nothing about real speakers.']
    : [];

export const simulationFacts = (experiments: Experiments): Provenance =>
  simulationsIn(experiments).map((simulation) => ['Simulated responses', simulation]);
