import { greatest, least } from 'd3-array';
import type { Report } from '../../../../../shared/api/regression';
import type { Plot } from '../../../../../shared/figures/plot';
import { stage, type Progress } from '../../../../../shared/progress';
import type { Estimates, Fit, ModelChoice } from '../../../../../shared/regression';
import { columnsNamed, type DataTable } from '../../../stats/regression/data-table';
import { fitModel, specify } from '../../../stats/regression/fit';
import { predictorsOf } from '../../../stats/regression/formula/formula';
import { namesInTerm } from '../../../stats/regression/formula/terms';
import type { Model } from '../../../stats/regression/model';
import { bothOrders } from '../../../stats/regression/orders';
import { predict } from '../../../stats/regression/predictions';
import { simplerModel } from '../../../stats/regression/simpler';
import { contrastPhrases, effectOf, type Effect } from './effects';
import { categoryPlots, interactionPlot, predictedPlot } from './plots';
import { describeRows, summarize } from './summary';
import { coefficientTable, ordersTable, varianceTable } from './tables';

const PLOTTED_PREDICTORS = 2;
const MAX_INTERACTION_CELLS = 700;

function plotsOf(model: Model, fit: Fit, estimates: Estimates, effects: Effect[]): Plot[] {
  const names = effects.map(({ name }) => name);
  const interact =
    effects.length === 2 &&
    effects[0].predictions.length * effects[1].predictions.length <= MAX_INTERACTION_CELLS &&
    model.formula.fixed.terms.some((term) => names.every((name) => namesInTerm(term).includes(name)));
  // A category that a predictor interacts with, such as the participants' group, gives it one slope for each level.
  const byLevel = effects.flatMap((effect, j): Plot[] => {
    const partners = model.formula.fixed.terms
      .map(namesInTerm)
      .filter((term) => term.includes(effect.name))
      .flat();
    const isCategory = (name: string): boolean =>
      columnsNamed(model.frame.table.columns, name).some((column) => 'texts' in column);
    const by = partners.findLast((name) => !names.includes(name) && isCategory(name));
    const other = by === undefined ? undefined : effectOf(model, estimates, by);
    if (!other || effect.predictions.length * other.predictions.length > MAX_INTERACTION_CELLS) return [];
    const plot = interactionPlot(model, fit, [effect, other], predict(model, estimates, [effect.name, other.name]));
    return [{ ...plot, id: `trial-by-level-${j + 1}` }];
  });
  return [
    ...byLevel,
    ...effects.map((effect, j) => predictedPlot(model, fit, effect, j + 1)),
    ...effects.flatMap((effect, j) => categoryPlots(fit, effect, j + 1)),
    ...(interact ? [interactionPlot(model, fit, effects, predict(model, estimates, names))] : []),
  ];
}

/** Fits a model to a table, enters the compared predictors in both orders, and says what came out. */
export function reportOn(
  table: DataTable,
  { formula, family, compared }: ModelChoice,
  progress: Progress,
  withPlots = true,
): Report {
  const model = specify(formula, family, table);
  const share = compared ? 0.35 : 1;
  const fit = fitModel(model, formula, stage(progress, 0, share, 'Fitting the model'));
  fit.outcomePhrase = table.columns.find(({ name }) => name === fit.outcome)?.phrase;
  const { estimates } = fit;
  if (!estimates)
    return { fit, summary: summarize(fit, undefined, []), rows: describeRows(fit, table), tables: [], plots: [] };

  const orders = compared
    ? bothOrders(model, estimates, compared, stage(progress, share, 1, 'Testing both orders'))
    : undefined;
  if (compared && !orders) {
    const message =
      'A model without one of the two predictors did not converge, so they could not be tested in both orders.';
    fit.doubts.push({ kind: 'convergence', message, simpler: simplerModel(model.formula, model.random) });
  }
  const columns = predictorsOf(model.formula).filter((name) => columnsNamed(table.columns, name).length > 0);
  const effects = (compared ?? columns.slice(0, withPlots ? PLOTTED_PREDICTORS : 0)).map((name) =>
    effectOf(model, estimates, name),
  );
  return {
    fit,
    orders,
    extremes: effects.map(({ predictions }) =>
      [least, greatest].map((end) => end(predictions, ({ mean }) => mean)!.at[0]),
    ),
    summary: summarize(fit, orders, effects, contrastPhrases(model)),
    rows: describeRows(fit, table),
    tables: [
      coefficientTable(fit, estimates),
      ...(orders ? [ordersTable(orders)] : []),
      ...(model.random ? [varianceTable(estimates)] : []),
    ],
    plots: withPlots ? plotsOf(model, fit, estimates, effects) : [],
  };
}
