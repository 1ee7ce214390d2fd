import { range } from 'd3-array';
import { InputError } from '../../../../shared/errors';
import { HEARD_RIGHTLY } from '../../../../shared/project/heard';
import type { KeptColumn, ResponsesSection, Scale } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { plain } from '../../indexes';
import { oncePer } from '../../memoize';
import { heardByTrial, heardRightly, typedTexts } from '../heard/verdicts';
import { measureOf, taskOf } from '../tasks';
import type { Measure, TrialOutcome } from '../tasks/task';
import { screened } from './exclusions';
import { itemIdentities, type Observations, subset } from './observations';
import { sidesOfA, withSides } from './pairs';
import { oriented } from './transform';

/** The scale that is analyzed; undefined in a project without ratings. */
export function analyzedScale({ scales, settings }: ResponsesSection): Scale | undefined {
  return scales[settings.scale];
}

/** The trials after exclusions, turned so that higher is better. */
const turnedTrials = oncePer((responses: ResponsesSection): Observations => {
  const scale = analyzedScale(responses);
  const { kept } = screened(responses);
  return scale ? oriented(kept, scale) : kept;
});

/**
 * The trials to analyze, usually without fillers. With `measure`, they hold its values, which are computed before the
 * fillers go: a z-score counts every rating that a person gave.
 */
export function includedTrials(responses: ResponsesSection, measure?: Measure): Observations {
  const { items, settings, trials } = responses;
  const turned = turnedTrials(responses);
  const { row, item, other = item } = turned;
  const isAnalyzed = (trial: number): boolean =>
    settings.analyzeFillers ||
    items.role[item[trial]] === 'test' ||
    items.role[other[trial]] === 'test' ||
    (trials.aside[row[trial]] > 0 && items.role[item[trial]] === 'practice');
  const rating = measure && analyzedScale(responses) ? measure.valuesOf(turned, responses) : turned.rating;
  return subset({ ...turned, rating }, isAnalyzed);
}

/** What the analysis by item sees: the included trials that the chosen measure has a value for. */
export const analyzedObservations = oncePer((responses: ResponsesSection): Observations => {
  const measure = measureOf(responses);
  if (responses.settings.transform !== 'none' && !measure.takesTransform)
    throw new InputError(`Only ratings can be transformed, and these are ${taskOf(responses).noun}s.`);
  const included = includedTrials(responses, measure);
  return subset(included, (trial) => !Number.isNaN(included.rating[trial]));
});

/** The included trials by column. */
export interface Trials {
  participant: string[];
  /** The item's label, as in `itemMeans` and `ratedItems`. In a choice, that of the left one. */
  item: string[];
  /** Of choices. See `sidesOfA`. */
  pairs?: { right: string[]; sideOfA: number[] };
  /** What a model can explain, under each of the task's measures. NaN where that leaves the trial out. */
  outcomes: (TrialOutcome & { values: number[] })[];
  /** The kept columns that vary within an item, then the other scales. */
  columns: KeptColumn[];
}

/** Pairs a participant's first, second… rating of an item with their first, second… on another scale. */
function otherScale({ trials, items }: ResponsesSection, { participant, item }: Observations, scale: number): Cell[] {
  const { first } = itemIdentities(items);
  const waiting = new Map<number, number[]>();
  for (let row = trials.rating.length - 1; row >= 0; row--) {
    if (trials.scale[row] !== scale || trials.aside[row] > 0) continue;
    const cell = trials.participant[row] * first.length + first[trials.item[row]];
    if (!waiting.get(cell)?.push(trials.rating[row])) waiting.set(cell, [trials.rating[row]]);
  }
  return Array.from(item, (what, trial) => waiting.get(participant[trial] * first.length + what)?.pop() ?? null);
}

/** Empty where the project has only item means. */
export const analyzedTrials = oncePer((responses: ResponsesSection): Trials => {
  if (responses.level === 'means') return { participant: [], item: [], outcomes: [], columns: [] };
  const included = (measure?: Measure): Observations => withSides(includedTrials(responses, measure));
  const observations = included();
  const { labels } = itemIdentities(responses.items);
  const labeled = (items: Uint32Array): string[] => Array.from(items, (item) => labels[item]);
  const verdicts = typedTexts(responses)
    ? [{ name: HEARD_RIGHTLY, values: heardByTrial(responses).map(heardRightly) }]
    : [];
  const otherScales = range(responses.scales.length).filter((scale) => scale !== responses.settings.scale);
  return {
    participant: Array.from(observations.participant, (who) => responses.participants[who]),
    item: labeled(observations.item),
    pairs: observations.other && { right: labeled(observations.other), sideOfA: sidesOfA(observations) },
    outcomes: taskOf(responses).measures.flatMap((measure) =>
      measure
        .outcomes(responses)
        .map((outcome) => ({ ...outcome, values: plain((outcome.isRaw ? observations : included(measure)).rating) })),
    ),
    columns: [
      ...[...responses.trials.columns, ...verdicts].map(({ name, values }) => ({
        name,
        values: Array.from(observations.row, (row) => values[row]),
      })),
      ...otherScales.map((scale) => ({
        name: responses.scales[scale].name,
        values: otherScale(responses, observations, scale),
      })),
    ],
  };
});
