import { greatest, least } from 'd3-array';
import {
  capitalized,
  counted,
  formatCell,
  formatNumber,
  formatPercent,
  listed,
  someOf,
  statedP,
} from '../../../../../shared/format';
import type { Coefficient, Fit, LikelihoodRatioTest, Orders } from '../../../../../shared/regression';
import { isSignificant } from '../../../stats/distributions';
import type { DataTable } from '../../../stats/regression/data-table';
import { INTERCEPT } from '../../../stats/regression/model-matrix';
import type { Prediction } from '../../../stats/regression/predictions';
import { outcomePhrase, type Effect } from './effects';

/** 0.456 gives “0.46”, and 0.00456 gives “0.0046”. */
const brief = (value: number): string =>
  Math.abs(value) < 0.01 ? formatCell(value, { key: '', format: 'number' }) : formatNumber(value);

/** A probability as a percentage, never rounded to “0%” or “100%”. */
const chance = (p: number): string => (p > 0.995 ? 'over 99%' : p < 0.005 ? 'under 1%' : formatPercent(p, 0));

export const statedChiSquare = ({ chiSquare, df, p }: LikelihoodRatioTest): string =>
  `χ²(${df}) = ${formatNumber(chiSquare)}, ${statedP(p)}`;
const interval = ({ low, high }: Coefficient): string => `95% CI [${brief(low)}, ${brief(high)}]`;

/** Which way an effect goes and how far, in the outcome's own terms. */
function course({ phrase, predictions, coefficient }: Effect, fit: Fit): string {
  const size = coefficient ? ` (b = ${brief(coefficient.estimate)}, ${interval(coefficient)})` : '';
  const value = ({ mean }: Prediction): string => (fit.family === 'binomial' ? chance(mean) : brief(mean));
  const [lowest, highest] = [least(predictions, ({ mean }) => mean)!, greatest(predictions, ({ mean }) => mean)!];
  const [first, last] = [predictions[0], predictions.at(-1)];
  const outcome = `the predicted ${outcomePhrase(fit)}`;
  if (typeof first.at[0] === 'number' && [lowest, highest].every((end) => end === first || end === last)) {
    return `From the lowest to the highest value of ${phrase}, ${outcome} ${lowest === first ? 'rises' : 'falls'} from ${value(first)} to ${value(last)}${size}.`;
  }
  const place = ({ at: [at] }: Prediction): string => (typeof at === 'number' ? brief(at) : `“${at}”`);
  if (predictions.length === 2) {
    return `${capitalized(outcome)} is ${value(highest)} where ${phrase} is ${place(highest)}, against ${value(lowest)} where it is ${place(lowest)}${size}.`;
  }
  return `${capitalized(outcome)} is highest where ${phrase} is ${place(highest)} (${value(highest)}) and lowest where it is ${place(lowest)} (${value(lowest)}).`;
}

/** In `a * b`, the coefficient of a is its effect at b's first level, which readers easily take for a main effect. */
export function interactionCaveat(coefficients: Coefficient[]): string | false {
  return (
    coefficients.some(({ term }) => term.includes(':')) &&
    'A predictor that is part of an interaction has its own coefficient where the other is zero or at its first level.'
  );
}

function leftOpen({ phrase, coefficient }: Effect): string {
  return coefficient
    ? `The coefficient of ${phrase} could still be anywhere from ${brief(coefficient.low)} to ${brief(coefficient.high)} (95% CI).`
    : `An effect of ${phrase} is not ruled out.`;
}

function verdict({ alone, unique, together }: Orders, effects: Effect[]): string {
  const [a, b] = effects.map(({ phrase }) => phrase);
  const idle = effects.filter((_, j) => alone[j].df === 0).map(({ phrase }) => phrase);
  if (idle.length > 0) {
    return `The two cannot be entered in both orders, since the model has no separate effect of ${listed(idle, 'or')}. Each needs a term of its own that the other terms do not repeat.`;
  }
  if (unique.some(({ df }) => df === 0)) {
    return `The effects of ${a} and ${b} cannot be told apart, since in these data one adds no information to the other.`;
  }
  if (unique.every(isSignificant)) {
    return `Both ${a} and ${b} matter: each improves the model when the other is already in it (${a}: ${statedChiSquare(unique[0])}; ${b}: ${statedChiSquare(unique[1])}).`;
  }
  const clear = unique.findIndex(isSignificant);
  if (clear >= 0) {
    const [found, open] = clear === 0 ? [a, b] : [b, a];
    return `There is a clear effect of ${found} beyond ${open} (${statedChiSquare(unique[clear])}). Whether ${open} adds anything beyond ${found} is left open (${statedChiSquare(unique[1 - clear])}), which does not show that it has no effect.`;
  }
  const each = `${a}: ${statedChiSquare(unique[0])}; ${b}: ${statedChiSquare(unique[1])}`;
  return isSignificant(together)
    ? `Together, ${a} and ${b} predict the outcome (${statedChiSquare(together)}), but these data cannot tell which is responsible: neither clearly adds to the other (${each}).`
    : `These data are too few or too noisy to say whether ${a} or ${b} matters on average (${each}). That does not show that they have no effect.`;
}

function ofOrders(fit: Fit, orders: Orders, effects: Effect[]): string[] {
  const { unique, interaction } = orders;
  if (unique.some(({ df }) => df === 0)) return [verdict(orders, effects)];
  const details = effects.map((effect, j) => (isSignificant(unique[j]) ? course(effect, fit) : leftOpen(effect)));
  if (interaction && interaction.df > 0) {
    details.push(
      isSignificant(interaction)
        ? `The effect of each depends on the other (interaction: ${statedChiSquare(interaction)}), so read them together in the plot.`
        : `Whether the two interact is left open (${statedChiSquare(interaction)}).`,
    );
  }
  return [verdict(orders, effects), details.join(' ')];
}

function ofCoefficients(fit: Fit, coefficients: Coefficient[], contrasts: Map<string, string>): string[] {
  const slopes = coefficients
    .slice(fit.family === 'ordinal' ? fit.categories.length - 1 : 0)
    .filter(({ term }) => term !== INTERCEPT);
  if (slopes.length === 0) return ['The model has no predictors, so it only describes how the outcome varies.'];
  const described = (some: Coefficient[], phrases?: Map<string, string>): string =>
    someOf(
      some.map(
        (found) =>
          `${phrases?.get(found.term) ?? found.term} (b = ${brief(found.estimate)}, ${interval(found)}, ${statedP(found.p)})`,
      ),
    );
  const [clear, open] = [slopes.filter(isSignificant), slopes.filter((found) => !isSignificant(found))];
  // “Higher with x” would misdescribe an interaction, or a level's coefficient in a model without an intercept.
  const hasIntercept = slopes.length < coefficients.length;
  const isEffect = ({ term }: Coefficient): boolean => hasIntercept && !term.includes(':');
  const [[positive, negative], [above, below]] = [true, false].map((wanted) =>
    [1, -1].map((sign) => clear.filter((found) => isEffect(found) === wanted && Math.sign(found.estimate) === sign)),
  );
  const outcome = `The ${outcomePhrase(fit)}`.replace(`The ${fit.outcome}`, `The outcome, ${fit.outcome},`);
  return [
    positive.length > 0 && `${outcome} is clearly higher with ${described(positive, contrasts)}.`,
    negative.length > 0 && `${outcome} is clearly lower with ${described(negative, contrasts)}.`,
    above.length > 0 && `The coefficient is clearly above zero for ${described(above)}.`,
    below.length > 0 && `The coefficient is clearly below zero for ${described(below)}.`,
    open.length > 0 &&
      `The data are too few or too noisy to tell the direction of ${described(open)}. That does not show that there is no effect.`,
    interactionCaveat(slopes),
  ].filter((sentence) => sentence !== false);
}

/** The result in plain words. What is not significant is called open, never absent. */
export function summarize(
  fit: Fit,
  orders: Orders | undefined,
  effects: Effect[],
  contrasts = new Map<string, string>(),
): string[] {
  if (!fit.estimates) return ['This model could not be fitted, so it says nothing about the predictors either way.'];
  return orders ? ofOrders(fit, orders, effects) : ofCoefficients(fit, fit.estimates.coefficients, contrasts);
}

/** "2,400 rows, from 40 levels of participant and 60 of item." Rows that were left out are accounted for. */
export function describeRows({ rows, omitted, omissions, estimates }: Fit, { columns }: DataTable): string {
  const groups = [...new Map(estimates?.components.map(({ group, levels }) => [group, levels]))].map(
    ([group, levels]) =>
      ['participant', 'item', 'frame'].includes(group)
        ? counted(levels, group)
        : `${counted(levels, 'level')} of ${group}`,
  );
  const causes = omissions.map(({ variable, rows }) => {
    const gaps = columns.find(({ name }) => name === variable)?.gaps;
    return `${variable} in ${counted(rows, 'row')}${gaps ? ` (${gaps})` : ''}`;
  });
  const left =
    omitted > 0 ? ` ${counted(omitted, 'row was', 'rows were')} left out for a missing value: ${listed(causes)}.` : '';
  return `The model uses ${counted(rows, 'observation')}${groups.length > 0 ? `, from ${listed(groups)}` : ''}.${left}`;
}
