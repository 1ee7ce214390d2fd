import { listed } from '../../../../shared/format';
import { EXPERIMENT, FRAME, ITEM_SET } from '../../../../shared/project/response';
import { cellsNamed } from '../../../../shared/project/responses';
import type { ModelChoice } from '../../../../shared/regression';
import type { AnalysisInputs } from '../by-item/choices';
import { compare } from '../by-item/comparison';
import { lengthConfound } from '../by-item/length-check';
import type { Analysis } from '../by-item/prepare';
import { dataOf } from '../by-item/study';
import { groupsOf } from '../responses/groups';
import { analyzedTrials } from '../responses/trials';
import { measureOf, taskOf } from '../tasks';
import { quoteName } from '../../stats/regression/formula/expression';
import { varies } from '../../stats/vectors';
import type { TrialColumn } from './dataset';
import { itemsOfTrials } from './items-of-trials';

/** Random slopes can seldom be estimated with more effects per participant than this, or fewer ratings per effect. */
const MAX_EFFECTS_PER_PARTICIPANT = 4;
const RATINGS_PER_EFFECT = 3;
/** The variance among fewer groups than this cannot be estimated. */
const MIN_FRAMES = 5;

/** A predictor as the formula writes it. Numbers are standardized, so that effects can be compared. */
export function asPredictor({ name, kind }: Pick<TrialColumn, 'name' | 'kind'>): string {
  return kind === 'score' || kind === 'number' ? `scale(${quoteName(name)})` : quoteName(name);
}

/** The model that the design and the task call for. */
export function propose(
  { analysis }: AnalysisInputs,
  { plan, study, responses }: Analysis,
  available: TrialColumn[],
): { model: ModelChoice; reason: string } {
  const { choices } = plan;
  const trials = analyzedTrials(responses);
  const words = itemsOfTrials(trials);
  const { outcome, family, reason } = measureOf(responses).model(responses);
  const offered = (source: string, isScore: boolean): TrialColumn[] =>
    available.filter((trialColumn) => trialColumn.source === source && (trialColumn.kind === 'score') === isScore);

  // Two words do not share a condition, so a choice is modeled on their scores.
  const factors = !trials.pairs && (plan.design || analysis.factors) ? study.factors : [];
  // The two chosen scores come first.
  const scores = choices.compared.filter(
    (id) => !plan.columnsAlone || plan.scores.some((own) => own.id === id && own.kind === 'column'),
  );
  const main =
    factors.length > 0
      ? factors.map(({ name }) => offered(name, false)[0])
      : scores.slice(0, 2).map((id) => offered(id, true)[0]);
  const terms = main.map((trialColumn) =>
    trialColumn.kind === 'number' ? `factor(${quoteName(trialColumn.name)})` : asPredictor(trialColumn),
  );
  const isConfounded = !!lengthConfound(study, compare(dataOf(study)));
  // A design or a subset can leave a covariate with one value.
  const varying = study.covariates.filter(({ columns }) => columns.some(varies));
  // In a pool, each trial's experiment is the covariate. It replaces the item's set of experiments, which is coarser.
  const experiments = responses.pooling && cellsNamed(trials.columns, EXPERIMENT);
  const isGroup = responses.settings.group === EXPERIMENT;
  const held = experiments
    ? [
        ...(isGroup || new Set(experiments).size < 2 ? [] : [{ kind: 'column', name: EXPERIMENT }]),
        ...varying.filter(({ name }) => name !== ITEM_SET),
      ]
    : varying;
  const covariates = [...held, ...(isConfounded ? [{ kind: 'score', name: 'length' }] : [])]
    .flatMap(({ kind, name }) => offered(name, kind === 'score').slice(0, trials.pairs ? undefined : 1))
    .filter((trialColumn) => !main.includes(trialColumn));
  const effects = terms.join(factors.length > 0 ? ' * ' : ' + ');

  const participants = new Set(trials.participant).size;
  const room = Math.min(MAX_EFFECTS_PER_PARTICIPANT, trials.item.length / participants / RATINGS_PER_EFFECT);
  const widths = factors.length > 0 ? factors.map(({ levels }) => levels.length) : [3];
  const slopes =
    widths.reduce((all, width) => all * width) <= room
      ? effects
      : widths.reduce((all, width) => all + width - 1) <= room
        ? terms.join(' + ')
        : '';
  const frames = new Set(plan.design?.stimuli.frame.filter(Boolean));
  const hasFrames =
    !trials.pairs && frames.size >= MIN_FRAMES && ![...factors, ...covariates].some(({ name }) => name === FRAME);
  // A group of one says nothing about how much people in a group differ.
  const groups = groupsOf(responses);
  const isGrouped = groups.length > 0 && groups.every(({ participants }) => participants > 1);
  const group = isGrouped ? offered(responses.settings.group, false).slice(-1).map(asPredictor).at(0) : undefined;
  const fixed = group ? `${factors.length > 0 ? effects : `(${effects})`} * ${group}` : effects;
  const isRepeated = trials.item.length > groups.length * new Set(trials.item).size;
  const random = [
    ...(participants > 1
      ? [slopes ? `(1 + ${slopes} ${factors.length > 0 ? '|' : '||'} participant)` : '(1 | participant)']
      : []),
    ...words.random,
    ...(group && isRepeated ? words.random.map((term) => term.replace(/\)$/, `:${group})`)) : []),
    ...(hasFrames ? ['(1 | frame)'] : []),
  ];
  const names = main.map(({ name }) => name);
  return {
    model: {
      formula: `${outcome} ~ ${[fixed, ...covariates.map(asPredictor), ...random].join(' + ')}`,
      family,
      compared: names.length >= 2 ? [names[0], names[1]] : null,
    },
    reason: [
      reason,
      factors.length > 0
        ? `It tests the design’s ${listed(names)}.`
        : `It tests the ${main.length > 1 ? 'two chosen scores' : 'chosen score'}, per standard deviation.`,
      ...(group ? ['Each group of participants has effects of its own, and may take to an item in its own way.'] : []),
      ...(isConfounded ? ['It holds length constant, which could otherwise pass for their effect.'] : []),
      ...(participants > 1
        ? [
            `Each participant may ${taskOf(responses).participantsMay}${slopes ? ', and be more or less sensitive' : ''}.`,
          ]
        : []),
      ...(hasFrames ? ['Items that share a frame may be answered alike.'] : []),
      ...(words.reason && words.random.length > 0 ? [words.reason] : []),
    ].join(' '),
  };
}
