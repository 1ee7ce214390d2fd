import { extent } from 'd3-array';
import type { TrialSetup } from '../../../../shared/api/regression';
import { InputError } from '../../../../shared/errors';
import { listed, quoted } from '../../../../shared/format';
import { familyOf, type ModelChoice } from '../../../../shared/regression';
import { columnsNamed, type DataColumn } from '../../stats/regression/data-table';
import { CONSTANTS } from '../../stats/regression/formula/evaluate';
import { print, quoteName } from '../../stats/regression/formula/expression';
import { predictorsOf, readFormula } from '../../stats/regression/formula/formula';
import { parse } from '../../stats/regression/formula/parse';
import { namesInFormula, type TrialColumn } from './dataset';
import { asPredictor } from './proposal';

/** The chosen pair if the formula still has it; otherwise its first two predictors. */
function comparedIn(predictors: string[], { compared }: ModelChoice): ModelChoice['compared'] {
  if (compared && compared[0] !== compared[1] && compared.every((name) => predictors.includes(name))) return compared;
  return predictors.length >= 2 ? [predictors[0], predictors[1]] : null;
}

/** What the page shows of a model before it is fitted. */
export function setupOf(
  available: TrialColumn[],
  proposal: { model: ModelChoice; reason: string },
  chosen: ModelChoice | null,
): TrialSetup {
  const model = chosen ?? proposal.model;
  const setup = {
    model,
    isProposed: model.formula === proposal.model.formula && model.family === proposal.model.family,
    reason: proposal.reason,
    variables: available.map(({ name, kind, help }) => ({ written: quoteName(name), kind, help })),
  };
  try {
    const unknown = namesInFormula(model.formula).filter(
      (name) => columnsNamed(available, name).length === 0 && !CONSTANTS.has(name),
    );
    if (unknown.length > 0) {
      throw new InputError(
        `There is no column or score ${listed(unknown.map(quoted), 'or')}. “Add a covariate” lists the names.`,
      );
    }
    const formula = readFormula(model.formula);
    const predictors = predictorsOf(formula);
    return {
      ...setup,
      model: { ...model, compared: comparedIn(predictors, model) },
      outcome: print(formula.outcome),
      predictors,
    };
  } catch (error) {
    if (error instanceof InputError) return { ...setup, outcome: '', predictors: [], problem: error.message };
    throw error;
  }
}

/** The family that suits an outcome, judged by its values: two are binary, and whole numbers from 1 to 7 ordinal. */
function familyFor(column: DataColumn): ModelChoice['family'] {
  if ('texts' in column) return 'binomial';
  const values = [...new Set(column.numbers)].filter(Number.isFinite);
  const [min = 0, max = 0] = extent(values);
  return familyOf({
    kind: values.length === 2 ? 'binary' : values.every(Number.isInteger) ? 'ordinal' : 'continuous',
    min,
    max,
  });
}

/** The model with one more covariate, or with another outcome and the family that suits it. */
export function using(model: ModelChoice, trialColumn: TrialColumn, role: 'outcome' | 'covariate'): ModelChoice {
  const whole = parse(model.formula);
  if (whole.kind !== 'binary') return model;
  const [outcome, side] = [print(whole.left), print(whole.right)];
  if (role === 'outcome')
    return { ...model, formula: `${quoteName(trialColumn.name)} ~ ${side}`, family: familyFor(trialColumn.build()) };
  const firstRandom = / \+ \([01] [^|]*\|/.exec(side)?.index ?? side.length;
  const covariate = trialColumn.kind === 'group' ? `(1 | ${quoteName(trialColumn.name)})` : asPredictor(trialColumn);
  return { ...model, formula: `${outcome} ~ ${side.slice(0, firstRandom)} + ${covariate}${side.slice(firstRandom)}` };
}
