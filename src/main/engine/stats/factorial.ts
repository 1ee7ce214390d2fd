import { cross, deviation, group, mean, range, sum } from 'd3-array';
import { holm, type Interval } from './correlation-tests';
import { fP, tP, tQuantile } from './distributions';
import { fitLinear, type Gain, gainOver, indicators, type LinearFit, NOTHING } from './linear-fit';

export interface Factor {
  name: string;
  /** In the order in which to show them. Each occurs among the values. */
  levels: string[];
  values: string[];
}

export interface CellMean extends Interval {
  /** One per factor. */
  levels: string[];
  rows: number[];
  count: number;
  mean: number;
  sd: number;
}

export interface Contrast extends Interval {
  label: string;
  estimate: number;
  t: number;
  df: number;
  /** Adjusted by Holm's method among the contrasts of one factor. */
  p: number;
}

/** Sets of matched items, such as minimal pairs. Each has all the cells of the factors that vary `within` it, equally often. */
export interface Frames {
  /** Each frame's rows. */
  rows: number[][];
  within: Factor[];
}

/** The variance that an effect of these factors is tested against. */
export type ErrorOf = (term: readonly Factor[]) => { variance: number; df: number };

export const keyOf = (factors: readonly Factor[], row: number): string =>
  JSON.stringify(factors.map((f) => f.values[row]));

/** The mean of each cell that has items, with the 95% interval from its own SD. */
export function cellMeans(factors: readonly Factor[], y: readonly number[]): CellMean[] {
  const cells = [...group(range(y.length), (row) => keyOf(factors, row)).values()].map((rows): CellMean => {
    const values = rows.map((row) => y[row]);
    const [center, sd] = [mean(values) ?? NaN, deviation(values) ?? NaN];
    const margin = (tQuantile(0.975, rows.length - 1) * sd) / Math.sqrt(rows.length);
    const levels = factors.map((factor) => factor.values[rows[0]]);
    return { levels, rows, count: rows.length, mean: center, sd, low: center - margin, high: center + margin };
  });
  const place = (cell: CellMean): number =>
    factors.reduce((before, { levels }, f) => before * levels.length + levels.indexOf(cell.levels[f]), 0);
  return cells.sort((a, b) => place(a) - place(b));
}

function withinCells(cells: readonly CellMean[]): { squares: number; df: number } {
  return { squares: sum(cells, ({ count, sd }) => (count - 1) * sd ** 2), df: sum(cells, ({ count }) => count - 1) };
}

/** The strata of R's `aov(y ~ a * b + Error(frame))`: what frames share is error only for effects between frames. */
export function errorStrata(factors: readonly Factor[], y: readonly number[], { rows, within }: Frames): ErrorOf {
  const isWithin = ({ name }: Factor): boolean => within.some((factor) => factor.name === name);
  const others = factors.filter((factor) => !isWithin(factor));
  const ofFrames = others.map((factor) => ({ ...factor, values: rows.map(([first]) => factor.values[first]) }));
  const means = rows.map((own) => mean(own, (row) => y[row]) ?? NaN);
  const [all, between] = [withinCells(cellMeans(factors, y)), withinCells(cellMeans(ofFrames, means))];
  const shared = between.squares * rows[0].length;
  return (term) => {
    const [squares, df] = term.some(isWithin) ? [all.squares - shared, all.df - between.df] : [shared, between.df];
    return { variance: squares > NOTHING * all.squares ? squares / df : NaN, df };
  };
}

/**
 * An analysis of variance with Type II sums of squares: each main effect and interaction is tested after every term
 * that does not contain it, so the order of the factors does not matter.
 */
export function factorialAnova(
  factors: readonly Factor[],
  y: readonly number[],
  errorOf?: ErrorOf,
): (Gain & { term: string })[] {
  const terms = factors
    .reduce<Factor[][]>((sets, factor) => [...sets, ...sets.map((set) => [...set, factor])], [[]])
    .slice(1)
    .sort((a, b) => a.length - b.length);
  const columnsOf = (term: Factor[]): number[][] => indicators(y.map((_, row) => keyOf(term, row)));
  const fit = (some: Factor[][]): LinearFit => fitLinear(some.flatMap(columnsOf), y);
  const full = fit(terms.slice(-1));
  return terms.map((term) => {
    const others = terms.filter((other) => !term.every((factor) => other.includes(factor)));
    const gain = gainOver(fit(others), fit([...others, term]), full);
    const effect = { term: term.map(({ name }) => name).join(' × '), ...gain };
    if (!errorOf) return effect;
    const { variance, df } = errorOf(term);
    const f = (gain.share * full.tss) / gain.df[0] / variance;
    return { ...effect, f, df: [gain.df[0], df], p: fP(f, gain.df[0], df) };
  });
}

/**
 * Differences between each factor's levels, with the cells of the other factors weighted equally, and the difference
 * of differences for each pair of two-level factors. A contrast that needs an empty cell is left out.
 */
export function factorialContrasts(
  factors: readonly Factor[],
  cells: readonly CellMean[],
  errorOf?: ErrorOf,
): Contrast[] {
  const pooledError = withinCells(cells);
  const allCells = factors.reduce((product, { levels }) => product * levels.length, 1);

  /** Each side is a factor's index, its level that is added and its level that is subtracted: [0, 'high', 'low']. */
  const contrast = (label: string, sides: [number, string, string][]): Contrast[] => {
    const sign = ({ levels }: CellMean): number =>
      sides.reduce(
        (product, [f, plus, minus]) => product * (Number(levels[f] === plus) - Number(levels[f] === minus)),
        1,
      );
    const pooled = sides.reduce((left, [f]) => left / factors[f].levels.length, allCells);
    const used = cells.filter(sign);
    if (used.length < pooled * 2 ** sides.length) return [];
    const estimate = sum(used, (cell) => sign(cell) * cell.mean) / pooled;
    const { variance, df } = errorOf?.(sides.map(([f]) => factors[f])) ?? {
      ...pooledError,
      variance: pooledError.squares / pooledError.df,
    };
    const se = Math.sqrt(variance * sum(used, ({ count }) => 1 / count)) / pooled;
    const [t, margin] = [estimate / se, tQuantile(0.975, df) * se];
    return [{ label, estimate, low: estimate - margin, high: estimate + margin, t, df, p: tP(t, df) }];
  };
  const pairs = (count: number): number[][] => cross(range(count), range(count)).filter(([a, b]) => a < b);

  const mainEffects = factors.flatMap(({ name, levels }, f) => {
    const family = pairs(levels.length).flatMap(([a, b]) =>
      contrast(`${name}: ${levels[b]} − ${levels[a]}`, [[f, levels[b], levels[a]]]),
    );
    return holm(family.map(({ p }) => p)).map((p, i) => ({ ...family[i], p }));
  });
  const interactions = pairs(factors.length)
    .filter((pair) => pair.every((f) => factors[f].levels.length === 2))
    .flatMap((pair) =>
      contrast(
        pair.map((f) => `${factors[f].name} (${factors[f].levels[1]} − ${factors[f].levels[0]})`).join(' × '),
        pair.map((f) => [f, factors[f].levels[1], factors[f].levels[0]]),
      ),
    );
  return [...mainEffects, ...interactions];
}
