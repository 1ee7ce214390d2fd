import { InputError } from '../../../../shared/errors';
import { listed } from '../../../../shared/format';
import { stage, type Progress } from '../../../../shared/progress';
import type { Estimates, LikelihoodRatioTest, Orders } from '../../../../shared/regression';
import { chiSquareP } from '../distributions';
import { parameterCount, solve, thetaOf } from './fit';
import { predictorsOf, type Formula } from './formula/formula';
import { namesInTerm } from './formula/terms';
import type { ModelFrame } from './frame';
import { buildModel, type Model } from './model';

/** A model as a likelihood-ratio test sees it. */
interface Rung {
  logLik: number;
  parameters: number;
}

const aicOf = ({ logLik, parameters }: Rung): number => 2 * (parameters - logLik);

function likelihoodRatio(added: string, after: string[], smaller: Rung, larger: Rung): LikelihoodRatioTest {
  const df = larger.parameters - smaller.parameters;
  const chiSquare = df > 0 ? Math.max(0, 2 * (larger.logLik - smaller.logLik)) : 0;
  return {
    added,
    after,
    chiSquare,
    df,
    p: df > 0 ? chiSquareP(chiSquare, df) : 1,
    aicBefore: aicOf(smaller),
    aicAfter: aicOf(larger),
  };
}

/**
 * The formulas with neither predictor, the first, the second, and both. When a and b are compared, a brings its
 * interactions such as a:c along, but a:b is in none of the four.
 */
export function ladderOf(formula: Formula, frame: ModelFrame, predictors: [string, string]): Formula[] {
  const { fixed } = formula;
  // In y ~ 0 + group + x, the factor supplies the intercept, which the models without it must keep.
  const intercept =
    fixed.intercept || fixed.terms.some((term) => term.every((variable) => frame.valueOf(variable).kind === 'factor'));
  return [[], [predictors[0]], [predictors[1]], predictors].map((entered: string[]) => {
    const terms = fixed.terms.filter((term) => {
      const mentioned = predictors.filter((name) => namesInTerm(term).includes(name));
      return mentioned.length < 2 && mentioned.every((name) => entered.includes(name));
    });
    return terms.length === fixed.terms.length ? formula : { ...formula, fixed: { intercept, terms } };
  });
}

/**
 * Enters two predictors of a fitted model in both orders. Every model is fitted by maximum likelihood, to the same
 * rows and with the same random effects. Undefined if one of the smaller models cannot be fitted.
 */
export function bothOrders(
  model: Model,
  estimates: Estimates,
  predictors: [string, string],
  progress: Progress,
): Orders | undefined {
  const { formula, family, frame } = model;
  const known = predictorsOf(formula);
  if (predictors[0] === predictors[1] || !predictors.every((name) => known.includes(name))) {
    throw new InputError(`Compare two different predictors of the formula. It has ${listed(known) || 'none'}.`);
  }
  const [first, second] = predictors;
  const full = { logLik: parameterCount(model) - estimates.aic / 2, parameters: parameterCount(model) };
  const rungs = ladderOf(formula, frame, predictors).map((rung, step): Rung => {
    if (rung === formula) return full;
    const smaller = buildModel(rung, family, frame);
    const solution = solve(
      smaller,
      { likelihoodOnly: true, theta: thetaOf.get(estimates) },
      stage(progress, step / 4, (step + 1) / 4),
    );
    return { logLik: 'failure' in solution ? NaN : solution.maximumLogLik, parameters: parameterCount(smaller) };
  });
  if (![...rungs, full].every(({ logLik }) => Number.isFinite(logLik))) return undefined;
  const [neither, onlyFirst, onlySecond, both] = rungs;
  return {
    predictors,
    alone: [likelihoodRatio(first, [], neither, onlyFirst), likelihoodRatio(second, [], neither, onlySecond)],
    unique: [likelihoodRatio(first, [second], onlySecond, both), likelihoodRatio(second, [first], onlyFirst, both)],
    together: likelihoodRatio(`${first} and ${second}`, [], neither, both),
    interaction: both === full ? undefined : likelihoodRatio(`${first} × ${second}`, predictors, both, full),
  };
}
