import { counted, formatPercent } from '../../../../shared/format';
import { LEXICALITY, TIME } from '../../../../shared/project/response';
import { cellsNamed, type ResponsesSection } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { momentsBy } from '../../indexes';
import { meansOf, sharesOf } from '../responses/by-means';
import { type Observations, subset } from '../responses/observations';
import type { Measure, MeasureWords, Task } from './task';

const SHORTEST_MS = 200;
const MAX_SDS = 2.5;

/** The default trimming. A limit that the user has set on time replaces the default limit of that kind. */
function trimmingOf({ pooling, settings: { exclusions } }: ResponsesSection): { shortest: number; sds: number } {
  if (pooling) return { shortest: 0, sds: Infinity };
  return {
    shortest: exclusions.tooFast?.column === TIME ? 0 : SHORTEST_MS,
    sds: exclusions.unusualTime?.column === TIME ? Infinity : MAX_SDS,
  };
}

function trimmedLogTimes(kept: Observations, responses: ResponsesSection): Float64Array {
  const { shortest, sds } = trimmingOf(responses);
  const times = cellsNamed(responses.trials.columns, TIME) ?? [];
  const logs = kept.rating.map((isCorrect, trial) => {
    const time = times[kept.row[trial]];
    return isCorrect && typeof time === 'number' && time > 0 && time >= shortest ? Math.log(time) : NaN;
  });
  const timed = subset({ ...kept, rating: logs }, (trial) => !Number.isNaN(logs[trial]));
  const { mean, sd } = momentsBy(timed.participant, timed.participantCount, timed.rating);
  return logs.map((log, trial) => {
    const who = kept.participant[trial];
    return sd[who] > 1e-9 && Math.abs(log - mean[who]) > sds * sd[who] ? NaN : log;
  });
}

type Direction = Omit<MeasureWords, 'key' | 'one' | 'many' | 'inFull' | 'label' | 'subject'>;

/** Being wordlike makes a nonword hard to reject, and a word easy to accept. `hard` and `easy` say how that shows. */
function directionFor(lexicality: Cell[], hard: string, easy: string, isHighHard: boolean): Direction {
  const areWords = lexicality.length > 0 && lexicality.every((kind) => kind === 'word');
  const [expected, opposite] = areWords ? [easy, hard] : [hard, easy];
  const higherIsWorse = areWords === isHighHard;
  return {
    expected: `are answered ${expected}`,
    opposite: `are answered ${opposite}`,
    follow: higherIsWorse ? 'fall with' : 'rise with',
    runAgainst: higherIsWorse ? 'rise with' : 'fall with',
    higherIsWorse,
    meaning: `The more wordlike a ${areWords ? 'real word' : 'nonword'} is, the ${expected} it should be ${areWords ? 'accepted' : 'rejected'}.`,
  };
}

const time: Measure = {
  id: 'time',
  label: 'Response time',
  help: `The mean log time of correct answers. Unless your exclusions set other limits, it leaves out times below ${SHORTEST_MS} ms or beyond ${MAX_SDS} SD of the participant’s mean.`,
  words: (_, columnOf) => ({
    key: 'log_rt',
    one: 'response time',
    many: 'response times',
    inFull: 'mean log response times',
    label: 'Mean time (log ms)',
    subject: 'response times',
    ...directionFor(columnOf(LEXICALITY), 'more slowly', 'more quickly', true),
  }),
  isAvailable: ({ trials }) => trials.rating.length === 0 || trials.columns.some(({ name }) => name === TIME),
  valuesOf: trimmedLogTimes,
  trialLabel: () => 'Time (log ms)',
  estimator: () => meansOf,
  outcomes: () => [
    {
      name: 'log_rt',
      help: 'The natural log of the time in ms; empty for an error or a trimmed time.',
      phrase: 'log time',
      gaps: 'errors and trimmed times',
      definition: 'Its outcome was the log time of the correct answers, after trimming.',
    },
  ],
  model: () => ({
    outcome: 'log_rt',
    family: 'gaussian',
    reason: 'The log times of correct answers are continuous, so the model is linear.',
  }),
  power: () => ({
    family: 'gaussian',
    unit: 'log milliseconds',
    effect: 0.03,
    participantSd: 0.18,
    slopeSd: 0.01,
    itemSd: 0.08,
    residualSd: 0.25,
  }),

  methods(responses, kept) {
    const { shortest, sds } = trimmingOf(responses);
    const correct = kept.rating.filter(Boolean).length;
    const trimmed = correct - trimmedLogTimes(kept, responses).filter(Number.isFinite).length;
    const limits = [
      ...(shortest > 0 ? [`below ${shortest} ms`] : []),
      ...(sds < Infinity ? [`more than ${sds} SD from the participant’s mean log time`] : []),
    ];
    return [
      `Response times were analyzed for the correct answers (${formatPercent(correct / kept.row.length)}), as natural logs of milliseconds.`,
      limits.length > 0
        ? `Trimming removed ${counted(trimmed, 'time')} (${formatPercent(trimmed / correct)}): those ${limits.join(', and then those ')}.`
        : '',
    ];
  },

  plannedMethod: `Response times will be analyzed for the correct answers, as natural logs, without those below ${SHORTEST_MS} ms or more than ${MAX_SDS} SD from the participant’s mean log time.`,

  rCode(responses) {
    const { shortest, sds } = trimmingOf(responses);
    return `# The log times of correct answers, trimmed
kept <- is.na(trials$excluded) | trials$excluded == ""
log_rt <- with(trials, ifelse(kept & correct == 1 & ${TIME} > 0 & ${TIME} >= ${shortest}, log(${TIME}), NA))
distance <- ave(log_rt, trials$participant, FUN = function(own) abs(scale(own)))
log_rt[which(distance > ${sds < Infinity ? sds : 'Inf'})] <- NA
trials$analyzed <- ifelse(is.na(trials$analyzed), NA, log_rt)`;
  },

  cautions(included, analyzed) {
    const untimed = new Set(included.item).size - new Set(analyzed.item).size;
    return untimed > 0 ? [`${counted(untimed, 'item has', 'items have')} no timed correct answer to analyze.`] : [];
  },
};

const accuracy: Measure = {
  id: 'accuracy',
  label: 'Accuracy',
  help: 'The share of correct answers, whatever their time.',
  words: (_, columnOf) => ({
    key: 'accuracy',
    one: 'accuracy',
    many: 'accuracies',
    inFull: 'shares of correct answers',
    label: 'Share correct',
    subject: 'accuracies',
    ...directionFor(columnOf(LEXICALITY), 'less accurately', 'more accurately', false),
  }),
  valuesOf: ({ rating }) => rating,
  trialLabel: () => 'Correct',
  estimator: () => sharesOf(0, 1),
  outcomes: () => [
    {
      name: 'correct',
      help: '1 if the answer was correct, and otherwise 0.',
      phrase: 'probability of a correct answer',
      definition: 'Its outcome was the correctness of the answer.',
    },
  ],
  model: () => ({
    outcome: 'correct',
    family: 'binomial',
    reason: 'An answer is right or wrong, so the model is logistic.',
  }),
  power: () => ({ family: 'binomial', baseline: 0.92, participantSd: 0.6, slopeSd: 0.1, itemSd: 1 }),
  methods: () => ['An item’s accuracy was its share of correct answers, whatever their time.'],
};

export const decision: Task = {
  id: 'decision',
  label: 'Lexical decision',
  help: 'Participants say as fast as they can whether each item is a real word.',
  holds: 'decision',
  noun: 'decision',
  measures: [time, accuracy],
  did: (decisions, items) => `made ${decisions} (word or nonword) on ${items}`,
  participantsMay: 'find the task easier or harder',
  kinds: {
    column: LEXICALITY,
    caution:
      'Words and nonwords are analyzed together, with lexicality held constant. Being wordlike tends to help a word and to hinder a nonword, so the effects can cancel.',
  },
};
