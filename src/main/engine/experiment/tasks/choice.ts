import { formatCount, formatNumber } from '../../../../shared/format';
import { bradleyTerry1952 } from '../../references/statistics';
import { PRIOR_SD } from '../../stats/bradley-terry';
import { strengths, strengthsIn } from '../responses/by-strengths';
import { comparedSets, hasSides } from '../responses/pairs';
import type { Measure, Task } from './task';

const strength: Measure = {
  id: 'strength',
  label: 'Strength',
  help: 'Each word gets a Bradley–Terry strength. One that is 1 stronger than another is chosen over it 73% of the time.',
  words: () => ({
    key: 'strength',
    one: 'strength',
    many: 'strengths',
    inFull: 'Bradley–Terry strengths',
    label: 'Strength (log odds)',
    expected: 'are chosen more often',
    opposite: 'are chosen less often',
    subject: 'choices',
    follow: 'follow',
    runAgainst: 'run against',
    higherIsWorse: false,
  }),
  valuesOf: ({ rating }) => rating,
  trialLabel: () => 'Chosen',
  estimator: () => strengths,
  outcomes: () => [
    {
      name: 'chose_left',
      help: '1 if the left word was chosen, and 0 if the right one was.',
      phrase: 'probability of choosing left',
      definition: 'Its outcome was the choice of the left word.',
    },
  ],
  model: () => ({
    outcome: 'chose_left',
    family: 'binomial',
    reason: 'One of two words is chosen, so the model is logistic, on the left word’s value less the right word’s.',
  }),
  power: () => ({ family: 'binomial', isPaired: true, participantSd: 0.3 }),

  methods: (_, __, analyzed) => [
    `Each word’s strength was estimated with a Bradley–Terry model (Bradley & Terry, 1952), in which the log odds of choosing one word over another are the difference between their strengths. A normal prior (mean 0, SD ${PRIOR_SD}) on each parameter kept finite the strength of a word that always won.`,
    hasSides(analyzed)
      ? 'The model had a term for side.'
      : 'The chosen word was always listed first, so there was no term for side.',
  ],
  results: (analyzed) =>
    hasSides(analyzed) &&
    `Standing on the left gave a word an advantage of ${formatNumber(strengthsIn(analyzed).side)} in log odds.`,
  plannedMethod:
    'Each word’s strength will be estimated with a Bradley–Terry model (Bradley & Terry, 1952), with a term for side.',
  references: [bradleyTerry1952],

  cautions(_, analyzed) {
    const sets = comparedSets(analyzed);
    return sets > 1
      ? [
          `The words fall into ${formatCount(sets)} sets that were never compared with each other. A strength places a word only within its set, which the model by trial allows for.`,
        ]
      : [];
  },
};

export const choice: Task = {
  id: 'choice',
  label: 'Forced choice',
  help: 'Participants choose the better of two words.',
  holds: 'choice',
  noun: 'choice',
  measures: [strength],
  did: (choices, items) => `made ${choices} between pairs drawn from ${items}`,
  participantsMay: 'favor a side',
};
