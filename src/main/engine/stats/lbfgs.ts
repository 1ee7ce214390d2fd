import { addScaled, inner, plus } from './vectors';

/** Returns the value at `x` and writes the gradient there into `gradient`. Outside its domain it returns Infinity. */
type Objective = (x: Float64Array, gradient: Float64Array) => number;

interface MinimizeOptions {
  /** No coordinate goes below this. */
  lower?: number;
  /** Stops once no free coordinate has a steeper slope. */
  gradientTolerance?: number;
  /** Stops once two steps in a row each gain less than this share of the value. */
  valueTolerance?: number;
  maxIterations?: number;
  /** How many recent steps shape the next one. */
  memory?: number;
  onIteration?: (steepestSlope: number) => void;
}

interface Point {
  x: Float64Array;
  value: number;
  gradient: Float64Array;
}

interface Step {
  move: Float64Array;
  gradientChange: Float64Array;
  /** Their product; NaN where that is too small to tell how the function curves. */
  curvature: number;
}

const SUFFICIENT_DECREASE = 1e-4;
const SUFFICIENT_FLATTENING = 0.9;
const MAX_TRIALS = 40;

/**
 * Minimizes a smooth function by limited-memory BFGS (Nocedal & Wright 2006, chapter 7). The bound is kept by
 * projection: a coordinate that presses against it sits out the step.
 *
 * @example minimize((x, gradient) => ((gradient[0] = 2 * (x[0] + 1)), (x[0] + 1) ** 2), [3], { lower: 0 }).x // [0]
 */
export function minimize(objective: Objective, start: ArrayLike<number>, options: MinimizeOptions = {}): Point {
  const { gradientTolerance = 1e-6, valueTolerance = 1e-13, maxIterations = 1000, memory = 12 } = options;
  const { lower = -Infinity, onIteration } = options;
  const evaluate = (x: Float64Array): Point => {
    for (let i = 0; i < x.length; i++) x[i] = Math.max(lower, x[i]);
    const gradient = new Float64Array(x.length);
    return { x, value: objective(x, gradient), gradient };
  };

  let point = evaluate(Float64Array.from(start));
  let steps: Step[] = [];
  let stalls = 0;
  for (let iteration = 0; iteration < maxIterations && Number.isFinite(point.value); iteration++) {
    const { x, gradient } = point;
    const held: number[] = [];
    let steepest = 0;
    for (let i = 0; i < x.length; i++) {
      if (x[i] === lower && gradient[i] > 0) held.push(i);
      else steepest = Math.max(steepest, Math.abs(gradient[i]));
    }
    onIteration?.(steepest);
    if (steepest <= gradientTolerance || stalls === 2) break;

    const next = lineSearch(evaluate, point, descentDirection(gradient, held, steps));
    if (!next) {
      if (steps.length === 0) break;
      steps = [];
      continue;
    }
    stalls = point.value - next.value <= valueTolerance * Math.abs(next.value) ? stalls + 1 : 0;
    steps = [...steps, stepOf(plus(next.x, -1, x), plus(next.gradient, -1, gradient))].slice(-memory);
    point = next;
  }
  return point;
}

function stepOf(move: Float64Array, gradientChange: Float64Array): Step {
  const curvature = inner(move, gradientChange);
  const isUsable = curvature > 1e-10 * Math.sqrt(inner(move, move) * inner(gradientChange, gradientChange));
  return { move, gradientChange, curvature: isUsable ? curvature : NaN };
}

/** The two-loop recursion, without the coordinates that are held at a bound. */
function descentDirection(gradient: Float64Array, held: number[], steps: Step[]): Float64Array {
  const masked = (vector: Float64Array): Float64Array => {
    const copy = vector.slice();
    for (const i of held) copy[i] = 0;
    return copy;
  };
  const usable = steps
    .map((step) => (held.length > 0 ? stepOf(masked(step.move), masked(step.gradientChange)) : step))
    .filter(({ curvature }) => curvature > 0);
  const direction = plus(new Float64Array(gradient.length), -1, masked(gradient));
  const weights = usable.toReversed().map(({ move, gradientChange, curvature }) => {
    const weight = inner(move, direction) / curvature;
    addScaled(direction, -weight, gradientChange);
    return weight;
  });
  const last = usable.at(-1);
  const scale = last
    ? last.curvature / inner(last.gradientChange, last.gradientChange)
    : 1 / Math.max(1, Math.sqrt(inner(direction, direction)));
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  for (const { move, gradientChange, curvature } of usable)
    addScaled(direction, weights.pop()! - inner(gradientChange, direction) / curvature, move);
  return direction;
}

/** Brackets a step that meets the weak Wolfe conditions, or failing that the best that goes down at all. */
function lineSearch(evaluate: (x: Float64Array) => Point, from: Point, direction: Float64Array): Point | undefined {
  let [tooShort, tooLong, length] = [0, Infinity, 1];
  let best: Point | undefined;
  for (let trial = 0; trial < MAX_TRIALS; trial++) {
    const point = evaluate(plus(from.x, length, direction));
    const move = plus(point.x, -1, from.x);
    const promised = inner(from.gradient, move);
    const gained = point.value - from.value;
    if (promised < 0 && gained <= SUFFICIENT_DECREASE * promised) {
      if (best && point.value >= best.value) break;
      best = point;
      if (inner(point.gradient, move) >= SUFFICIENT_FLATTENING * promised) break;
      tooShort = length;
      length = Math.min(4 * length, (length + tooLong) / 2);
    } else {
      // Rounding would hide any smaller gain.
      if (Math.abs(promised) <= Number.EPSILON * Math.abs(from.value)) break;
      tooLong = length;
      const parabolaBottom = promised / (2 * (promised - gained)) || 0;
      length = best ? (tooShort + length) / 2 : length * Math.min(0.5, Math.max(0.1, parabolaBottom));
    }
  }
  return best;
}
