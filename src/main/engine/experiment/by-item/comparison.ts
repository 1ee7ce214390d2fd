import { pearson } from '../../stats/correlation';
import { isSignificant } from '../../stats/distributions';
import { fitLinear, type Gain, gainOver, type LinearFit } from '../../stats/linear-fit';
import { varies } from '../../stats/vectors';

/** With fewer items, and one more for each covariate column, Blafe draws no conclusion. */
export const MIN_ITEMS = 10;

/** From this correlation on, a variance inflation of about 5, two predictors can hardly be told apart. */
export const COLLINEAR = 0.9;

export const sides = ['lexical', 'phonotactic'] as const;
export type Side = (typeof sides)[number];

export const otherSide = (side: Side): Side => (side === 'lexical' ? 'phonotactic' : 'lexical');

export interface Scores {
  values: number[];
  /** A higher score should go with a lower rating, as with a distance or a count of violations. */
  reversed: boolean;
}

export interface Data extends Record<Side, Scores> {
  ratings: number[];
  /** Entered before either predictor. */
  covariates: number[][];
}

/** Whether a predictor makes a significant contribution, and whether the more wordlike items are then rated higher. */
export type Effect = 'expected' | 'opposite' | 'unclear';

export interface Step extends Gain {
  /** The standardized slope. */
  beta: number;
  effect: Effect;
}

export interface Contribution {
  r: number;
  /** False where the score is constant, or follows from the covariates. */
  testable: boolean;
  /** Entered first, after the covariates. */
  alone: Step;
  /** Entered last. */
  unique: Step;
}

export type Verdict =
  'too few' | 'constant ratings' | 'untestable' | 'identical' | 'both' | Side | 'inseparable' | 'neither';

export interface Comparison extends Record<Side, Contribution> {
  items: number;
  itemsNeeded: number;
  verdict: Verdict;
  /** Both predictors over the covariates. */
  joint: Gain;
  /** The correlation of the two predictors, once the covariates are taken out of both. */
  between: number;
  /** On the covariates, the lexical score and the phonotactic score, in that order. */
  fit: LinearFit;
}

/**
 * The last fit on the covariates is kept, since the robustness table repeats it for up to a hundred pairs of scores.
 */
const lastFits = new WeakMap<number[], { covariates: number[][]; fit: LinearFit }>();

function fitOnCovariates({ ratings, covariates }: Data): LinearFit {
  const last = lastFits.get(ratings);
  if (last?.covariates.length === covariates.length && covariates.every((column, j) => column === last.covariates[j]))
    return last.fit;
  const fit = fitLinear(covariates, ratings);
  lastFits.set(ratings, { covariates, fit });
  return fit;
}

/** Regresses the ratings on a lexical and a phonotactic score in both orders of entry, as in Albright (2007). */
export function compare(data: Data): Comparison {
  const { ratings } = data;
  const base = fitOnCovariates(data);
  const adding = (side: Side, earlier: LinearFit): LinearFit => fitLinear([data[side].values], ratings, earlier);
  const single = { lexical: adding('lexical', base), phonotactic: adding('phonotactic', base) };
  const endingIn = {
    lexical: adding('lexical', single.phonotactic),
    phonotactic: adding('phonotactic', single.lexical),
  };

  const [lexical, phonotactic] = sides.map((side): Contribution => {
    const { values, reversed } = data[side];
    const step = (before: LinearFit, after: LinearFit): Step => {
      const gain = gainOver(before, after);
      const beta = (after.coefficients.at(-1) ?? NaN) * Math.sqrt(fitLinear([], values).tss / after.tss);
      return {
        ...gain,
        beta,
        effect: !isSignificant(gain) ? 'unclear' : beta < 0 === reversed ? 'expected' : 'opposite',
      };
    };
    const alone = step(base, single[side]);
    return {
      r: pearson(values, ratings),
      testable: alone.df[0] > 0,
      alone,
      unique: step(single[otherSide(side)], endingIn[side]),
    };
  });

  const [lexicalRest, phonotacticRest] = sides.map((side) => single[side].q[single[side].q.length - 1]);
  const found = {
    items: ratings.length,
    itemsNeeded: MIN_ITEMS + Math.max(0, base.kept.length - 1),
    lexical,
    phonotactic,
    joint: gainOver(base, endingIn.phonotactic),
    between: lexical.testable && phonotactic.testable ? pearson(lexicalRest, phonotacticRest) : NaN,
    fit: endingIn.phonotactic,
  };
  if (found.items < found.itemsNeeded) return { ...found, verdict: 'too few' };
  return { ...found, verdict: varies(ratings) ? verdictOf(found) : 'constant ratings' };
}

function verdictOf({ lexical, phonotactic, joint }: Omit<Comparison, 'verdict'>): Verdict {
  if (!lexical.testable || !phonotactic.testable) return 'untestable';
  if (joint.df[0] < 2) return 'identical';
  if (isSignificant(lexical.unique)) return isSignificant(phonotactic.unique) ? 'both' : 'lexical';
  if (isSignificant(phonotactic.unique)) return 'phonotactic';
  return isSignificant(joint) ? 'inseparable' : 'neither';
}

/** Whether the two predictors could be weighed against each other at all. */
export function isDecidable({ verdict }: Comparison): boolean {
  return !['too few', 'constant ratings', 'untestable', 'identical'].includes(verdict);
}
