import { sum } from 'd3-array';
import { counted, listed } from '../../../../shared/format';
import { type ResponsesSection, restorableReasons } from '../../../../shared/project/responses';
import { reasonLabels } from '../../../../shared/ratings/labels';
import { measureOf, taskOf } from '../tasks';
import { cellMeans } from './agreement';
import { screened } from './exclusions';
import { groupsSentence } from './groups';
import type { Observations } from './observations';
import { countWords } from './pairs';
import { screeningSentences } from './screening-sentences';
import { analyzedObservations, includedTrials } from './trials';

function leftOutSentence({ trials, settings }: ResponsesSection): string {
  const present = new Set(trials.aside);
  const kinds = restorableReasons
    .filter((reason, index) => present.has(index + 1) && !settings.putBack.includes(reason))
    .map((reason) => `${reasonLabels[reason]} ${reason === 'practice' || reason === 'check' ? 'trials' : 'responses'}`);
  return kinds.length > 0 ? `We left out ${listed(kinds)}.` : '';
}

/** The paragraph on participants, exclusions, and how the items' values were found. */
export function ratingsMethods(responses: ResponsesSection): string {
  const { given, kept } = screened(responses);
  const task = taskOf(responses);
  const platforms = [...new Set(responses.imports.map(({ platform }) => platform))].filter((name) =>
    /^\p{Lu}|^js/u.test(name),
  );
  const [included, analyzed] = [includedTrials(responses), analyzedObservations(responses)];
  const items = (trials: Observations): string => counted(countWords(trials), 'item');
  const people = ({ participant }: Observations): string => counted(new Set(participant).size, 'participant');
  const answers = ({ row }: Observations): string => counted(row.length, task.noun);
  const isMeans = responses.level === 'means';
  const repeats = isMeans || analyzed.other ? 0 : analyzed.row.length - cellMeans(analyzed).rating.length;
  const turned = sum(responses.imports, (record) => record.turned);
  return [
    isMeans
      ? `The data were mean ratings of ${items(given)}.`
      : `In all, ${people(given)} ${task.did(answers(given), items(given), responses)}${platforms.length > 0 ? `, collected with ${listed(platforms)}` : ''}.`,
    leftOutSentence(responses),
    screeningSentences(responses),
    included.row.length < kept.row.length && 'Fillers and anchors were not analyzed.',
    included.row.length < given.row.length &&
      `This left ${isMeans ? '' : `${answers(included)} by ${people(included)} of `}${items(included)}.`,
    groupsSentence(responses),
    repeats > 0 &&
      `${counted(repeats, task.noun)} repeated an item for the same participant; item means first averaged within participants.`,
    turned > 0 && `${counted(turned, task.noun)} from a scale that ran the other way were reversed before pooling.`,
    ...measureOf(responses).methods(responses, kept, analyzed),
  ]
    .filter(Boolean)
    .join(' ');
}
