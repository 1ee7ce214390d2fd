import type { Numbers, Result, Setup, Summary } from '../../../../shared/api/analysis';
import type { Progress } from '../../../../shared/progress';
import { picked } from '../../../../shared/project';
import { type Table, tableOf } from '../../../../shared/table';
import { adviceOnSameness, adviceOnShortage } from './advice';
import { cautionsOf } from './cautions';
import type { AnalysisInputs } from './choices';
import { isNumericColumn, levelsOf } from './columns';
import { outcomeOf } from './outcome';
import type { Analysis } from './prepare';
import { hasValues } from './study';
import { summarize } from './summary';
import { offeredViews, standingByDefault } from './views';
import { ordersOf } from './views/orders';
import { singleFit } from './views/ranking';

export function leftOutTable({ leftOut }: Analysis): Table {
  return tableOf({ id: 'items-left-out', title: 'Items left out of the analysis' }, leftOut, [
    { key: 'name', label: 'Item', of: ({ item }) => item },
    { key: 'reason', label: 'Why', of: ({ reason }) => reason },
  ]);
}

export function setupOf(analysis: Analysis, { models, responses }: AnalysisInputs): Setup {
  const { plan, study, whole } = analysis;
  return {
    choices: plan.choices,
    designed: plan.designed,
    domain: models.domain,
    own: models.columns,
    scores: plan.scores,
    columns: whole.columns.map((column) => ({
      name: column.name,
      numeric: isNumericColumn(column),
      levels: levelsOf(column),
    })),
    analyzed: study.items.length,
    words: whole.items.map((item, row) => [item, whole.ipa[row], whole.words[row].spelling ?? '']),
    leftOut: leftOutTable(analysis),
    groups: analysis.plan.groups,
    views: offeredViews(analysis).map((view) => ({
      ...picked(view, ['name', 'label', 'question', 'help', 'topic']),
      byDefault: standingByDefault(view, analysis),
    })),
    meansOnly: responses.level === 'means',
    ceiling: study.ceiling ?? null,
  };
}

export function summaryOf(analysis: Analysis, progress: Progress): Summary {
  const { plan, study } = analysis;
  const outcome = outcomeOf(study, progress);
  const summary = summarize(study, outcome, plan.alsoLexical ? study.score(plan.alsoLexical) : undefined);
  if (outcome.verdict === 'too few') summary.sentences.push(adviceOnShortage(analysis, outcome.itemsNeeded));
  if (outcome.verdict === 'constant ratings') summary.sentences.push(adviceOnSameness(analysis));
  return summary;
}

export function resultOf(analysis: Analysis, progress: Progress): Result {
  return { ...summaryOf(analysis, progress), cautions: cautionsOf(analysis, outcomeOf(analysis.study)) };
}

/** `models` has the scores of the summary, and the others only where the user has listed them. */
export function numbersOf(analysis: Analysis, sections: AnalysisInputs, progress: Progress): Numbers {
  const { plan, study, leftOut } = analysis;
  const { cautions, ...summary } = resultOf(analysis, progress);
  const { shares, confound, ...comparison } = outcomeOf(study);
  const { lexical, phonotactic, compared, covariates } = plan.choices;
  const names = new Set([
    lexical,
    phonotactic,
    ...(plan.alsoLexical && !sections.analysis.lexical ? [plan.alsoLexical] : []),
    ...(sections.analysis.compared ? compared : []),
  ]);
  return {
    items: study.items.length,
    measure: study.measure.key,
    lexical: study.lexical.name,
    phonotactic: study.phonotactic.name,
    covariates: covariates.map(({ kind, name }) => (kind === 'score' ? study.score(name).name : name)),
    verdict: confound?.held.verdict === 'neither' ? 'length' : (confound?.held ?? comparison).verdict,
    ...summary,
    models: [...names]
      .map((id) => study.score(id))
      .filter(hasValues)
      .map((score) => singleFit(study, score)),
    orders: ordersOf(study, comparison),
    commonality: shares ?? null,
    ceiling: study.ceiling ?? null,
    leftOut: leftOut.map(({ item, reason }) => ({ item, reason })),
    cautions: cautions.map(({ text }) => text),
  };
}
