import { groups, mean, range, rollup } from 'd3-array';
import { meansByCategory } from '../../../../../shared/figures/means';
import type { Axis, Mark, Plot } from '../../../../../shared/figures/plot';
import { capitalized } from '../../../../../shared/format';
import { roundToDigits } from '../../../../../shared/numbers';
import type { Fit } from '../../../../../shared/regression';
import { columnsNamed, valuesOfColumn } from '../../../stats/regression/data-table';
import type { Model } from '../../../stats/regression/model';
import { categoryValues, type Prediction } from '../../../stats/regression/predictions';
import { outcomePhrase, type Effect } from './effects';

const MAX_SERIES = 8;
const MAX_CATEGORY_CURVES = 11;

const isCategorical = ({ predictions }: Effect): boolean => typeof predictions[0].at[0] === 'string';
const levelsOf = ({ predictions }: Effect): string[] => predictions.map(({ at }) => String(at[0]));

function xAxis(effect: Effect): Axis {
  return { label: capitalized(effect.label), categories: isCategorical(effect) ? levelsOf(effect) : undefined };
}

function yAxis(fit: Fit): Axis {
  if (fit.family === 'binomial') return { label: capitalized(outcomePhrase(fit)), domain: [0, 1], format: 'percent' };
  const values = categoryValues(fit.categories);
  return {
    label: `Predicted ${outcomePhrase(fit)}`,
    domain: fit.family === 'ordinal' ? [values[0], values.at(-1)] : undefined,
  };
}

interface Series extends Pick<Mark, 'color' | 'legend'> {
  predictions: Prediction[];
}

/** The observed mean of each item at each setting of the predictors. Empty if the trials are not of single items. */
function itemMeans(
  { outcome, family }: Model,
  effects: Effect[],
): (at: Prediction['at']) => { items: number[]; words: string[] } {
  const { frame, values, categories } = outcome;
  const [item, ...predictors] = ['item', ...effects.map(({ name }) => name)].map((name) =>
    columnsNamed(frame.table.columns, name).map(valuesOfColumn).at(0),
  );
  const scale = family === 'ordinal' ? categoryValues(categories) : undefined;
  const means = rollup(
    item && effects.every(isCategorical) ? range(values.length) : [],
    (trials) => mean(trials, (trial) => scale?.[values[trial]] ?? values[trial]) ?? NaN,
    (trial) => predictors.map((cells) => cells?.[frame.rows[trial]]).join('\n'),
    (trial) => String(item?.[frame.rows[trial]]),
  );
  return (at) => {
    const own = [...(means.get(at.join('\n')) ?? [])];
    return { items: own.map(([, value]) => value), words: own.map(([word]) => word) };
  };
}

/** Curves along a number, or means by category in front of the items that were observed. */
function predicted(
  model: Model,
  fit: Fit,
  effects: Effect[],
  all: Series[],
): Pick<Plot, 'title' | 'x' | 'y' | 'marks'> {
  const [first] = effects;
  const title = `Predicted by ${effects.map(({ phrase }) => phrase).join(' and ')}`;
  if (isCategorical(first)) {
    const [categories, observedAt] = [levelsOf(first), itemMeans(model, effects)];
    const series = all.map(({ predictions, ...layer }) => ({
      ...layer,
      means: predictions.map(({ at, mean: value, low, high }) => {
        return { category: categories.indexOf(String(at[0])), value, low, high, ...observedAt(at) };
      }),
    }));
    const hasItems = series.some(({ means }) => means.some(({ items }) => items.length > 0));
    const y = yAxis(fit);
    const measure = hasItems ? { ...y, label: `${y.label} (small points: observed items)` } : y;
    return { title, ...meansByCategory({ label: capitalized(first.label), categories }, measure, series) };
  }
  const marks = all.flatMap(({ predictions, color, legend }): Mark[] => {
    const [y, low, high] = (['mean', 'low', 'high'] as const).map((key) => predictions.map((one) => one[key]));
    const x = predictions.map(({ at }) => Number(at[0]));
    return [
      { kind: 'band', x, low, high, color },
      { kind: 'line', x, y, color, legend },
    ];
  });
  return { title, x: xAxis(first), y: yAxis(fit), marks };
}

/** Plots are numbered by predictor, so that a figure keeps its panel when another score is chosen. */
export function predictedPlot(model: Model, fit: Fit, effect: Effect, number: number): Plot {
  const series = { predictions: effect.predictions, color: effect.tone };
  return { id: `trial-predicted-${number}`, ...predicted(model, fit, [effect], [series]) };
}

/** One series for each level of the second predictor; for a number, its lowest, middle and highest values. */
export function interactionPlot(model: Model, fit: Fit, [first, second]: Effect[], predictions: Prediction[]): Plot {
  const all = groups(predictions, ({ at }) => at[1]);
  const shown =
    all.length <= (isCategorical(second) ? MAX_SERIES : 3) ? all : [all[0], all[all.length >> 1], all.at(-1)];
  const series = shown.map(([level, own], color) => {
    const legend = typeof level === 'number' ? String(roundToDigits(level, 3)).replace('-', '−') : level;
    return { predictions: own, color, legend };
  });
  const legendTitle = capitalized(second.label);
  return { id: 'trial-interaction', legendTitle, ...predicted(model, fit, [first, second], series) };
}

/** How likely each rating is. Empty unless the model is ordinal, with few enough categories to tell apart. */
export function categoryPlots({ family, categories }: Fit, effect: Effect, number: number): Plot[] {
  if (family !== 'ordinal' || categories.length > MAX_CATEGORY_CURVES) return [];
  const { predictions } = effect;
  const upTo = (k: number): number[] =>
    predictions.map(({ probabilities }) => probabilities.slice(0, k).reduce((all, p) => all + p, 0));
  const marks = categories.map((legend, k): Mark => {
    const shade = k / (categories.length - 1);
    if (isCategorical(effect))
      return {
        kind: 'bars',
        axis: 'y',
        at: [...predictions.keys()],
        low: upTo(k),
        high: upTo(k + 1),
        shade,
        color: effect.tone,
        legend,
      };
    return {
      kind: 'line',
      x: predictions.map(({ at }) => Number(at[0])),
      y: predictions.map(({ probabilities }) => probabilities[k]),
      shade,
      color: effect.tone,
      legend,
    };
  });
  const top = Math.max(...predictions.flatMap(({ probabilities }) => probabilities));
  const y: Axis = {
    label: 'Probability of each rating',
    format: 'percent',
    domain: [0, isCategorical(effect) ? 1 : Math.ceil(10 * top) / 10],
  };
  return [
    {
      id: `trial-categories-${number}`,
      title: `Each rating by ${effect.phrase}`,
      legendTitle: 'Rating',
      x: xAxis(effect),
      y,
      marks,
    },
  ];
}
