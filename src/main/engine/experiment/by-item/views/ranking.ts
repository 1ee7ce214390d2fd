import { greatest, group, groups, least, sort } from 'd3-array';
import { type Numbers, onlyText, type View } from '../../../../../shared/api/analysis';
import type { Mark, Plot } from '../../../../../shared/figures/plot';
import { counted, formatR, listed, someOf, statedP } from '../../../../../shared/format';
import { ignoreProgress, type Progress } from '../../../../../shared/progress';
import { citation } from '../../../../../shared/references';
import { familyLabels, toneOf } from '../../../../../shared/score/description';
import { type Table, tableOf } from '../../../../../shared/table';
import { steiger1980 } from '../../../references/statistics';
import { kendall, pearson, spearman } from '../../../stats/correlation';
import { correlationInterval, correlationP, holm, williams } from '../../../stats/correlation-tests';
import { isSignificant } from '../../../stats/distributions';
import { fitLinear, leaveOneOutR2 } from '../../../stats/linear-fit';
import { pick } from '../../../stats/vectors';
import { MIN_ITEMS } from '../comparison';
import { rRange } from '../phrases';
import { type Score, scoredRows, type Study } from '../study';
import { correlationTable } from './correlations';
import type { Method, ViewDefinition } from './definition';
import { scatterOf } from './scatter';

type SingleFit = Numbers['models'][number];
export type Correlation = Pick<SingleFit, 'r' | 'low' | 'high'>;
type Ranked = SingleFit & { score: Score; againstBest: { t: number; p: number } };

/** More of the user's own scores than this stay in the table, out of the text. */
const STATED = 5;

export function singleFit(study: Study, score: Score): SingleFit {
  const rows = scoredRows(score);
  const [x, y, n] = [pick(score.values, rows), pick(study.ratings, rows), rows.length];
  const r = pearson(x, y);
  const cvR2 = Number.isNaN(r) ? NaN : leaveOneOutR2(fitLinear([x], y));
  return {
    id: score.name,
    n,
    r,
    ...correlationInterval(r, n),
    p: correlationP(r, n),
    rho: spearman(x, y),
    tau: kendall(x, y),
    cvR2,
  };
}

/** Williams' test of the strength of two models, whichever way their slopes run. */
export function williamsBetween(study: Study, first: Score, second: Score): { t: number; p: number; df: number } {
  const rows = scoredRows(first, second);
  const [a, b, y] = [first.values, second.values, study.ratings].map((values) => pick(values, rows));
  const [ra, rb] = [pearson(a, y), pearson(b, y)];
  const between = pearson(a, b) * (ra * rb < 0 ? -1 : 1);
  return { ...williams(Math.abs(ra), Math.abs(rb), between, rows.length), df: rows.length - 3 };
}

/** For plots and rankings: r = −.9 of a surprisal becomes .9. Text and tables give r as it is. */
export function asExpected({ reversed }: Pick<Score, 'reversed'>, { r, low, high }: Correlation): Correlation {
  return reversed ? { r: -r, low: -high, high: -low } : { r, low, high };
}

export const plottedLabel = ({ label, reversed }: Pick<Score, 'label' | 'reversed'>): string =>
  reversed ? `${label} (negated)` : label;

/** “r = .84, 95% CI [.77, .89]”. */
export const statedR = (fit: Correlation): string => `r = ${formatR(fit.r)}, 95% CI ${rRange(fit)}`;

const runsBackward = ({ score, r }: { score: Score; r: number }): boolean => r < 0 !== score.reversed;

/** Models whose slope runs the wrong way come after the others, however well they predict. */
function rank(study: Study, scores: Score[]): Ranked[] {
  const fits = sort(
    scores.map((score) => ({ score, ...singleFit(study, score) })),
    (fit) => (Number.isNaN(fit.r) ? 2 : Number(runsBackward(fit))),
    ({ cvR2 }) => -cvR2,
  );
  const tests = fits.map(({ score }) => williamsBetween(study, fits[0].score, score));
  return holm(tests.map(({ p }) => p)).map((p, i) => ({ ...fits[i], againstBest: { t: tests[i].t, p } }));
}

function show(study: Study, progress: Progress): View {
  const ranked = rank(study, study.compared(progress));
  if (ranked.length === 0) return onlyText('No score has values for these items.');
  const scores = ranked.map(({ score }) => score);
  return {
    text: [...rankingInWords(study, ranked), ...ownInWords(study, ranked), ...unscoredInWords(study, scores)],
    plots: [rankingPlot(study, ranked), ...scores.map((score) => scatterOf(study, score))],
    tables: [
      rankingTable(study, ranked),
      ...(scores.length > 1
        ? [correlationTable({ id: 'model-correlations', title: 'Correlations among the models' }, scores)]
        : []),
    ],
  };
}

function rankingInWords(study: Study, ranked: Ranked[]): string[] {
  if (study.items.length < MIN_ITEMS) return ['The items were too few to rank the models by.'];
  const [best, ...rest] = ranked;
  const predicts = (fit: Ranked): boolean => fit.cvR2 > 0 && isSignificant(fit);
  const backward = greatest(
    ranked.filter((fit) => predicts(fit) && runsBackward(fit)),
    ({ r }) => Math.abs(r),
  );
  const strongestBackward = backward && `${backward.score.phrase} (r = ${formatR(backward.r)})`;
  if (!predicts(best) || runsBackward(best)) {
    return [
      backward
        ? `Every model that significantly predicted the ${study.measure.many} did so in the wrong direction, most strongly ${strongestBackward}.`
        : `No model significantly predicted the ${study.measure.many}.`,
    ];
  }
  const ceiling = study.ceiling === undefined ? '' : ` (noise ceiling ${formatR(study.ceiling)})`;
  const lead = `${best.score.phrase} predicted the ${study.measure.many} best, ${statedR(best)}, cross-validated R² = ${formatR(best.cvR2)}${ceiling}.`;
  if (backward && Math.abs(backward.r) > Math.abs(best.r)) {
    return [
      `The strongest correlation, that of ${strongestBackward}, ran in the wrong direction.`,
      `Among the models that ran as expected, ${lead}`,
    ];
  }
  const tested = rest.filter(({ againstBest }) => !Number.isNaN(againstBest.p));
  const rivals = tested.filter(({ againstBest }) => !isSignificant(againstBest));
  const closest = least(rivals, ({ againstBest }) => againstBest.p);
  if (tested.length === 0) return [lead];
  if (!closest)
    return [lead, 'By Williams’ test its correlation differed significantly from that of every other model.'];
  const named = listed(
    rivals.map(({ score }) => score.phrase),
    'or',
  );
  const p = `${rivals.length > 1 ? 'smallest ' : ''}${statedP(closest.againstBest.p)}`;
  return [lead, `By Williams’ test it was not significantly better than ${named} (${p}).`];
}

const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number): string =>
  place + (suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th');

/** A paper that brings its own models says how they did, whichever won. */
function ownInWords({ items }: Study, ranked: Ranked[]): string[] {
  const own = ranked.flatMap(({ score, r }, place) =>
    place > 0 && score.kind === 'column' && !Number.isNaN(r)
      ? `${score.phrase} ranked ${ordinal(place + 1)} (r = ${formatR(r)})`
      : [],
  );
  const isStated = items.length >= MIN_ITEMS && own.length > 0 && own.length <= STATED;
  return isStated ? [`Of the ${ranked.length} models, ${listed(own)}.`] : [];
}

/** One sentence for all the scores that lack the same items. */
function unscoredInWords({ items }: Study, scores: Score[]): string[] {
  const unscored = ({ values }: Score): string[] => items.filter((_, row) => !Number.isFinite(values[row]));
  return [...group(scores, (score) => JSON.stringify(unscored(score))).values()].flatMap((alike) => {
    const lacking = unscored(alike[0]);
    const names = someOf(alike.map(({ phrase }) => phrase));
    const tested = `${alike.length === 1 ? 'was' : 'were'} tested on ${counted(items.length - lacking.length, 'item')}`;
    return lacking.length > 0 ? `${names} ${tested}, having no score for ${someOf(lacking)}.` : [];
  });
}

function rankingTable(study: Study, ranked: Ranked[]): Table {
  const note =
    'Models that run in the wrong direction come last. Williams’ test compares the strength of each model with the first; its p is adjusted by Holm’s method. No covariates were entered.';
  return tableOf({ id: 'model-ranking', title: 'Each model on its own', note }, ranked, [
    { key: 'model', label: 'Model', of: ({ score }) => score.label },
    { key: 'n', label: 'Items', format: 'integer', of: ({ n }) => n },
    {
      key: 'r',
      label: 'r',
      format: 'r',
      digits: 3,
      help: `Pearson’s correlation with the ${study.measure.many}.`,
      of: ({ r }) => r,
    },
    { key: 'low', label: '95% from', format: 'r', help: 'The confidence interval of r.', of: ({ low }) => low },
    { key: 'high', label: 'to', format: 'r', of: ({ high }) => high },
    {
      key: 'rho',
      label: 'ρ',
      format: 'r',
      help: 'Spearman’s correlation of the ranks, which a curve does not lower.',
      of: ({ rho }) => rho,
    },
    {
      key: 'tau',
      label: 'τ',
      format: 'r',
      help: 'Kendall’s τ-b: pairs of items in the right order, less those in the wrong one.',
      of: ({ tau }) => tau,
    },
    {
      key: 'cvR2',
      label: 'Cross-validated R²',
      format: 'r',
      digits: 3,
      help: 'R² when each item is predicted by a line fitted to the others.',
      of: ({ cvR2 }) => cvR2,
    },
    {
      key: 'williams_t',
      label: 'Williams’ t',
      format: 'number',
      digits: 2,
      help: 'Positive where r is weaker than that of the first model.',
      of: ({ againstBest }) => againstBest.t,
    },
    { key: 'williams_p', label: 'p', format: 'p', of: ({ againstBest }) => againstBest.p },
  ]);
}

function rankingPlot({ ceiling, measure }: Study, ranked: Ranked[]): Plot {
  const shown = ranked.filter(({ low }) => !Number.isNaN(low));
  const marks = [...group(shown, ({ score }) => score.family)].map(([family, own]): Mark => {
    const [value, low, high] = (['r', 'low', 'high'] as const).map((end) =>
      own.map((fit) => asExpected(fit.score, fit)[end]),
    );
    const at = own.map((fit) => shown.indexOf(fit));
    return { kind: 'intervals', axis: 'x', at, value, low, high, color: toneOf(family), legend: familyLabels[family] };
  });
  if (ceiling !== undefined) marks.push({ kind: 'rule', axis: 'x', value: ceiling, label: 'Ceiling' });
  return {
    id: 'model-ranking',
    title: 'The models ranked',
    x: { label: `r with the ${measure.many} (95% interval)` },
    y: { label: '', categories: shown.map(({ score }) => plottedLabel(score)) },
    marks,
  };
}

/** A citation says enough of such a model. The paper defines the others. */
export const isPublished = ({ kind, model }: Score): boolean => kind === 'model' && model !== 'wordlikeness';

/** The sentences are the same for every experiment that compares these models, so that a paper says them once. */
function methods(study: Study): Method[] {
  const scores = sort(
    study.compared(ignoreProgress),
    ({ kind }) => kind === 'model',
    ({ phrase }) => phrase,
  );
  const sourceOf = (score: Score): string =>
    isPublished(score) && score.references.length > 0 ? ` (${citation(score.references[0])})` : '';
  const bySource = sort(groups(scores, sourceOf), ([source]) => source).map(
    ([source, alike]) => listed(alike.map(({ phrase }) => phrase)) + source,
  );
  return [
    [
      `The following models were each correlated with the data by item: ${bySource.join('; ')}.`,
      ...scores.flatMap(({ references }) => references),
    ],
    [
      'The models were ranked by leave-one-out cross-validated R², and each was compared with the best by Williams’ test (Steiger, 1980), with Holm’s adjustment.',
      steiger1980,
    ],
  ];
}

export const rankingView: ViewDefinition = {
  name: 'ranking',
  label: 'All models',
  question: 'models',
  help: 'Each model on its own, ranked by how well it predicts items that its line was not fitted to.',
  topic: 'all-models',
  show,
  inPaper: {
    title: 'Comparison of single models',
    standing: ({ plan }) => (plan.calledFor.models ? 'planned' : 'omitted'),
    methods,
    findings: ({ study }, { tables }) => ({
      tables: tables.slice(0, 1),
      figure: { name: 'The models ranked', plots: ['model-ranking'] },
      scores: study.compared(ignoreProgress).filter((score) => !isPublished(score)),
    }),
  },
};
