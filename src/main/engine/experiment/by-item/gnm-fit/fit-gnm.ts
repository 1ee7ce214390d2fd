import { extent, mean, range } from 'd3-array';
import { type Progress, stage } from '../../../../../shared/progress';
import { DecaySweep } from '../../../models/lexical/decay-sweep';
import { tokenWeight, type TrainingSet } from '../../../models/training';
import type { Alphabet, Word } from '../../../phonology/types';
import { crossValidatedR2, heldOutError, type Split } from '../../../stats/cross-validation';
import { bestShape, explained, FLAT, inner, inShapeBasis, type Moments, type Shape } from './weight-shape';

/** Indel costs are sought in hundredths: a coarse sweep through the default, then finer steps around the best. */
const COARSE_INDELS = [10, 30, 50, 70, 90, 120, 160, 200];
const FINER_STEPS = [20, 10, 5];
const [LEAST_INDEL, GREATEST_INDEL] = [5, 200];

/** The decays that are tried: 5% apart, from 0.31 to 24.85, through the default. */
const DECAYS = range(-60, 31).map((step) => Number((5.75 * 1.05 ** step).toFixed(2)));

export interface GnmParameters {
  indel: number;
  decay: number;
  a: number;
  b: number;
  c: number;
}

export interface GnmFit {
  /** Fitted to all the items. */
  parameters: GnmParameters;
  /** Each item is predicted by parameters and a line that were fitted without its fold. */
  cvR2: number;
  /** Whether the indel cost or the decay lies at an end of the range that was searched. */
  atLimit: boolean;
}

export interface GnmFits {
  /** The indel cost and the decay, with every word weighing 1. */
  plain: GnmFit;
  /** With A, B and C as well. Absent where the words do not differ in frequency. */
  weighted?: GnmFit;
  /** The least and the greatest log(frequency + 2). */
  range: [number, number];
}

/** The best parameters so far for one set of training rows. */
interface Search {
  rows: number[];
  weighted: boolean;
  best: { explained: number; indel: number; decay: number; shape: Shape; supports: Float64Array };
}

/** Fits the GNM to ratings by least squares: once to all the items, and once without each fold. */
export function fitGnm(
  data: { set: TrainingSet; alphabet: Alphabet; words: readonly Word[]; ratings: number[] },
  splits: Split[],
  progress: Progress,
): GnmFits {
  const logs = data.set.forms.map(tokenWeight);
  const [least = 0, greatest = 0] = extent(logs);
  const frequencyRange: GnmFits['range'] = [least, greatest];
  const places = logs.map((log) => (log - least) / (greatest - least) || 0);
  const sweep = new DecaySweep({ ...data, places, decays: DECAYS, greatestIndel: GREATEST_INDEL / 100 });
  const trainings = [range(data.words.length), ...splits.map(({ train }) => train)];
  const kinds = least < greatest ? [false, true] : [false];
  const nothing = { explained: -1, indel: 0, decay: 0, shape: FLAT, supports: new Float64Array() };
  const searches = trainings.map((rows) => kinds.map((weighted): Search => ({ rows, weighted, best: nothing })));

  const tried = new Set<number>();
  const tryIndels = (indels: number[], report: Progress): void => {
    const fresh = [...new Set(indels)].filter(
      (indel) => !tried.has(indel) && indel >= LEAST_INDEL && indel <= GREATEST_INDEL,
    );
    fresh.forEach((indel, done) => {
      tried.add(indel);
      const step = stage(report, done / fresh.length, (done + 1) / fresh.length, 'Fitting the GNM');
      sweep
        .sumsAt(indel / 100, step)
        .map(inShapeBasis)
        .forEach((supports, d) => {
          for (const sameRows of searches) improve(sameRows, { indel, decay: DECAYS[d], supports }, data.ratings);
        });
    });
  };
  tryIndels(COARSE_INDELS, stage(progress, 0, 0.4));
  FINER_STEPS.forEach((step, round) => {
    const around = searches.flat().flatMap(({ best }) => [best.indel - step, best.indel + step]);
    tryIndels(around, stage(progress, 0.4 + 0.2 * round, 0.6 + 0.2 * round));
  });

  const [plain, weighted] = kinds.map((_, kind): GnmFit => {
    const [whole, ...folds] = searches.map((sameRows) => sameRows[kind].best);
    const errors = folds.map(({ shape, supports }, fold) => {
      const scores = data.words.map((_, row) => inner(shape, supportOf(supports, row)));
      return heldOutError(scores, data.ratings, splits[fold]);
    });
    return {
      parameters: {
        indel: whole.indel / 100,
        decay: whole.decay,
        ...coefficientsOf(whole.shape, frequencyRange, data.set),
      },
      cvR2: crossValidatedR2(errors, data.ratings),
      atLimit: [LEAST_INDEL, GREATEST_INDEL].includes(whole.indel) || [DECAYS[0], DECAYS.at(-1)].includes(whole.decay),
    };
  });
  return { plain, weighted, range: frequencyRange };
}

const supportOf = (supports: Float64Array, row: number): Shape => [
  supports[3 * row],
  supports[3 * row + 1],
  supports[3 * row + 2],
];

function improve(
  searches: Search[],
  at: { indel: number; decay: number; supports: Float64Array },
  ratings: number[],
): void {
  const moments = momentsOf(at.supports, ratings, searches[0].rows);
  for (const search of searches) {
    const shape = search.weighted ? bestShape(moments) : FLAT;
    const fit = explained(shape, moments);
    if (fit > search.best.explained) search.best = { ...at, shape, explained: fit };
  }
}

function momentsOf(supports: Float64Array, ratings: number[], rows: number[]): Moments {
  // The three supports are a, b and c, and the rating is y.
  let meanA = 0,
    meanB = 0,
    meanC = 0,
    meanY = 0;
  for (let i = 0; i < rows.length; i++) {
    meanA += supports[3 * rows[i]];
    meanB += supports[3 * rows[i] + 1];
    meanC += supports[3 * rows[i] + 2];
    meanY += ratings[rows[i]];
  }
  meanA /= rows.length;
  meanB /= rows.length;
  meanC /= rows.length;
  meanY /= rows.length;
  let aa = 0,
    ab = 0,
    ac = 0,
    bb = 0,
    bc = 0,
    cc = 0,
    ay = 0,
    by = 0,
    cy = 0;
  for (let i = 0; i < rows.length; i++) {
    const a = supports[3 * rows[i]] - meanA;
    const b = supports[3 * rows[i] + 1] - meanB;
    const c = supports[3 * rows[i] + 2] - meanC;
    const y = ratings[rows[i]] - meanY;
    aa += a * a;
    ab += a * b;
    ac += a * c;
    bb += b * b;
    bc += b * c;
    cc += c * c;
    ay += a * y;
    by += b * y;
    cy += c * y;
  }
  return {
    supports: [
      [aa, ab, ac],
      [ab, bb, bc],
      [ac, bc, cc],
    ],
    withRatings: [ay, by, cy],
  };
}

/** The shape as A·x² + B·x + C in x = log(frequency + 2), scaled so that the weights of the forms average 1. */
function coefficientsOf(
  shape: Shape,
  [least, greatest]: [number, number],
  { forms }: TrainingSet,
): Pick<GnmParameters, 'a' | 'b' | 'c'> {
  if (shape === FLAT) return { a: 0, b: 0, c: 1 };
  const width = greatest - least;
  const a = (shape[0] - 2 * shape[1] + shape[2]) / width ** 2;
  const slope = (2 * (shape[1] - shape[0])) / width;
  const [b, c] = [slope - 2 * a * least, shape[0] - slope * least + a * least ** 2];
  const average = mean(forms.map(tokenWeight), (x) => (a * x + b) * x + c) ?? 1;
  return { a: a / average, b: b / average, c: c / average };
}
