import { deviation, greatest, max, range } from 'd3-array';
import { pearson } from './correlation';
import type { Vector } from './vectors';

/** T is sought from a twentieth of the scores' SD, nearly a step, to 400 times it, which is a straight line. */
const LOG_RANGE = [-3, 6];

export interface Rescaling {
  /** Infinity where no curve fits better than the scores as they are. */
  temperature: number;
  /** exp(score / T), up to a constant factor that keeps it from overflowing. */
  apply: (score: number) => number;
}

/** Hayes & Wilson's (2008) rescaling: the T for which exp(score / T) correlates best with the ratings. */
export function fitRescaling(scores: Vector, ratings: Vector): Rescaling {
  const [top, spread] = [max(scores) ?? 0, deviation(scores) ?? 0];
  const at = (logT: number): Rescaling => {
    const temperature = spread * Math.exp(logT);
    return { temperature, apply: (score) => Math.exp((score - top) / temperature) };
  };
  const [column, outcome, curved] = [scores, ratings, scores].map((values) => new Float64Array(values));
  const strength = (logT: number): number => {
    const { temperature } = at(logT);
    for (let i = 0; i < column.length; i++) curved[i] = Math.exp((column[i] - top) / temperature);
    return Math.abs(pearson(curved, outcome));
  };

  let [low, high] = LOG_RANGE;
  let best = high;
  for (let step = 0.5; step > 0.0005; step /= 4) {
    best = greatest(range(low, high + step / 2, step), strength) ?? best;
    [low, high] = [Math.max(LOG_RANGE[0], best - step), Math.min(LOG_RANGE[1], best + step)];
  }
  const gains = strength(best) > Math.abs(pearson(scores, ratings)) + 1e-9;
  return gains ? at(best) : { temperature: Infinity, apply: (score) => score };
}
