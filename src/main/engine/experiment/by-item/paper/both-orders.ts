import { scatterId, type View } from '../../../../../shared/api/analysis';
import { type Findings, paragraphOf, SEE } from '../../../../../shared/findings';
import {
  capitalized,
  counted,
  formatCount,
  formatNumber,
  formatPercent,
  formatR,
  listed,
} from '../../../../../shared/format';
import { ignoreProgress } from '../../../../../shared/progress';
import { albright2007Acceptability } from '../../../references/phonotactic';
import { isSignificant } from '../../../stats/distributions';
import { cautionsOf } from '../cautions';
import { checksOf, compareWithout, influentialRows, overturns, upsetsInWords } from '../checks';
import { type Comparison, isDecidable, otherSide, type Side, sides } from '../comparison';
import type { LengthConfound } from '../length-check';
import { type ComparedScores, outcomeOf, type Shares } from '../outcome';
import { concluded, correlateAt, rRange, statedF, statedGainP } from '../phrases';
import type { Analysis } from '../prepare';
import { hasBothScores, hasValues, type Study } from '../study';
import type { Method } from '../views/definition';
import { singleFit } from '../views/ranking';
import { bothOrdersInR } from './r-code';

export function bothOrdersMethods(study: Study): Method[] {
  const { lexical, phonotactic, measure } = study;
  if (!hasBothScores(study)) return [[`The ${measure.inFull} were correlated with each score.`]];
  const covariates = listed(study.covariates.map(({ phrase }) => phrase));
  return [
    [
      `The ${measure.inFull} were regressed on a lexical score (${lexical.phrase}) and a phonotactic score (${phonotactic.phrase}) ` +
        `in both orders of entry (Albright, 2007a)${covariates && `, after ${covariates}`}, and each gain in R² was given an F test and a bootstrap interval.`,
      albright2007Acceptability,
    ],
    ...(measure.meaning ? [[measure.meaning] as Method] : []),
  ];
}

function correlations(study: Study): string | false {
  const stated = sides.flatMap((side) => {
    const fit = singleFit(study, study[side]);
    return Number.isNaN(fit.low) ? [] : `at r = ${formatR(fit.r)}, 95% CI ${rRange(fit)}, with ${study[side].phrase}`;
  });
  return stated.length > 0 && `The ${study.measure.inFull} correlated ${stated.join(', and ')}${SEE}.`;
}

function gains(study: Study, outcome: Comparison, shares: Shares): string[] {
  const { joint } = outcome;
  const covariates = listed(study.covariates.map(({ phrase }) => phrase));
  const gain = (side: Side): string => {
    const { unique } = outcome[side];
    const [own, other] = [capitalized(study[side].phrase), study[otherSide(side)].phrase];
    const way = unique.effect === 'opposite' ? ', but in the reverse of the predicted direction' : '';
    const [share, low, high] = [unique.share, shares[side].low, shares[side].high].map((value) => formatR(value, 3));
    return `${own} ${isSignificant(unique) ? 'added' : 'did not add'} significantly to ${other}${way}, ΔR² = ${share}, 95% CI [${low}, ${high}], β = ${formatNumber(unique.beta)}, ${statedF(unique)}.`;
  };
  return [
    `The two scores ${correlateAt(study, outcome, 'correlated')} and together explained ${formatPercent(joint.share)} of the variance${covariates && ` beyond ${covariates}`}, ${statedF(joint)}.`,
    ...sides.toSorted((a, b) => shares[b].value - shares[a].value).map(gain),
  ];
}

export const addedBy = (study: Study, comparison: Comparison): string =>
  sides
    .map(
      (side) =>
        `${study[side].phrase}: ΔR² = ${formatR(comparison[side].unique.share, 3)}, ${statedGainP(comparison[side].unique)}`,
    )
    .join('; ');

function confounded(study: Study, { alone, held }: LengthConfound): string {
  return `However, length in segments alone explained ${formatPercent(alone.share)} of the variance, ${statedF(alone)}. With length held constant, ${concluded(study, held)} (${addedBy(study, held)}).`;
}

/** Every check that leads to another conclusion, whether or not the researcher reports the checks. */
function overturned(study: Study, { confound }: ComparedScores, alsoLexical?: string): string[] {
  const { main, mainData, settings, trials, pairs } = checksOf(study, ignoreProgress);
  const influential = influentialRows(main.comparison);
  const withoutInfluential = {
    ...main,
    phrase: `without the ${influential.length > 1 ? counted(influential.length, 'most influential item') : 'most influential item'} (Cook’s distance above 4/n)`,
    comparison: compareWithout(mainData, influential),
  };
  const otherScale = pairs.filter(
    ({ lexical, phonotactic }) => lexical.id === alsoLexical && phonotactic.id === study.phonotactic.id,
  );
  // Under a confound, the result with length left free has just been given.
  const named = [...settings.slice(confound ? 1 : 0), trials ?? [], withoutInfluential, ...otherScale].flat();
  const changes = upsetsInWords(named, main);
  const others = pairs.filter((pair) => isDecidable(pair.comparison));
  const differing = others.filter((pair) => overturns(pair, main)).length;
  const tally = `${formatCount(differing)} of ${counted(others.length, 'other pair')} of a lexical and a phonotactic model`;
  if (changes.length === 0)
    return differing > 0 ? [`In an exploratory check, the conclusion differed for ${tally}.`] : [];
  return [
    'Exploratory checks changed this conclusion.',
    ...changes,
    ...(differing > 0 ? [`The conclusion also differed for ${tally}.`] : []),
  ];
}

/** `alsoLexical` is the GNM on its other scale, which is named if it changes the conclusion. */
export function bothOrdersInWords(study: Study, alsoLexical?: string): string[] {
  const outcome = outcomeOf(study);
  const { shares, confound } = outcome;
  if (!shares)
    return paragraphOf(correlations(study), hasBothScores(study) && `${capitalized(concluded(study, outcome))}.`);
  return paragraphOf(
    correlations(study),
    ...gains(study, outcome, shares),
    confound && confounded(study, confound),
    ...overturned(study, outcome, alsoLexical),
  );
}

export function bothOrdersFindings(analysis: Analysis, { tables }: View): Partial<Findings> {
  const { study, plan } = analysis;
  const outcome = outcomeOf(study);
  const { shares } = outcome;
  const scores = sides.map((side) => study[side]).filter(hasValues);
  const limitations = cautionsOf(analysis, outcome).map(({ limitation }) => limitation);
  return {
    results: paragraphOf(...bothOrdersInWords(study, plan.alsoLexical), ...limitations),
    tables: shares ? tables.filter(({ id }) => id !== 'predictor-correlations') : [],
    figure: {
      name: `${capitalized(study.measure.inFull)} against ${listed(scores.map(({ phrase }) => phrase))}`,
      plots: scores.map(({ id }) => scatterId(id)),
    },
    rCode: outcome.verdict === 'too few' || scores.length < 2 ? [] : [bothOrdersInR(study)],
  };
}
