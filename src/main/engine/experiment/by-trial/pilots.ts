import { sum, variance } from 'd3-array';
import type { Pilot } from '../../../../shared/api/regression';
import type { ModelChoice } from '../../../../shared/regression';
import { cached } from '../../memoize';
import { unscaledCovariance } from '../../stats/regression/basis';
import { valuesOfColumn, columnNamed, type DataTable } from '../../stats/regression/data-table';
import { specify } from '../../stats/regression/fit';
import { denseOf } from '../../stats/sparse';
import { wordColumnsOf } from './items-of-trials';

/** The variance of a predictor that is 0 for half of the items and 1 for the others. */
const TWO_CONDITIONS = 0.25;

/**
 * Describes each predictor that is a property of the items, for a power simulation. Its `correlation` is its multiple R
 * with the model's other columns, since a test can use only the variance that they leave.
 */
export function pilotsOf(table: DataTable, { formula, family }: ModelChoice): Pilot[] {
  const { fixed, outcome } = specify(formula, family, table);
  const { rows } = outcome.frame;
  const words = wordColumnsOf(table).map((name) => valuesOfColumn(columnNamed(table, name)));
  const firstRows = new Map<string, number>();
  const firstOfItem = rows.map((row, at) => cached(firstRows, words.map((column) => column[row]).join('\n'), () => at));
  const means = Object.fromEntries(fixed.columns.map(({ name, values }) => [name, sum(values) / rows.length]));
  const unscaled = unscaledCovariance(fixed).diag();
  const others = fixed.columns.filter(({ term }) => term.length > 0).length - 1;
  return fixed.columns.flatMap((column, j) => {
    const { name, term } = column;
    const values = denseOf(column, rows.length);
    if (term.length !== 1 || values.some((value, row) => value !== values[firstOfItem[row]])) return [];
    const rss = 1 / unscaled[j];
    const isIndicator = values.every((value) => value === 0 || value === 1);
    const left = isIndicator ? rss / values.length / TWO_CONDITIONS : rss / variance(values)! / (values.length - 1);
    return {
      term: name,
      predictor: isIndicator ? 'conditions' : 'score',
      // The difference between two words has twice the variance of one.
      unit: isIndicator ? 1 : Math.sqrt(variance(values)! / words.length),
      means,
      correlation: Math.sqrt(Math.max(0, 1 - left)),
      controls: Math.max(1, others),
    };
  });
}
