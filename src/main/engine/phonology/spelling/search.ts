import { EDGE, type SequenceModel } from './sequence-model';

/** A graphone that fits at some place of the input: how much input it takes, and what it writes. */
export interface Step {
  graphone: number;
  takes: number;
  writes: string;
}

export interface Guess {
  output: string;
  /** The graphones of its likeliest derivation. */
  path: number[];
  probability: number;
}

/** How many partial guesses are kept at each place, and how far below the best they may be. */
export interface Beam {
  width: number;
  floor: number;
}

interface Partial {
  state: number;
  probability: number;
  step?: Step;
  previous?: Partial;
}

/** Enough for the "ough" of "though", whose o has the sound. */
const MAX_SILENT_LETTERS = 3;

function narrowed(partials: Partial[], floor: number, width: number): Partial[] {
  const kept = partials.filter(({ probability }) => probability >= floor);
  if (kept.length <= width) return kept;
  // Sorting numbers is far quicker than sorting objects.
  const least = Float64Array.from(kept.map(({ probability }) => probability)).sort()[kept.length - width];
  return kept.filter(({ probability }) => probability >= least);
}

function guessOf(last: Partial, probability: number): Guess {
  const guess: Guess = { output: '', path: [], probability };
  for (let { step, previous } = last; step && previous; { step, previous } = previous) {
    guess.output = step.writes + guess.output;
    guess.path.push(step.graphone);
  }
  guess.path.reverse();
  return guess;
}

/** Beam search for the likeliest outputs, the best first. `steps` lists what fits at each place, the end included. */
export function search(model: SequenceModel, steps: readonly (readonly Step[])[], beam: Beam): Guess[] {
  const reached = steps.map((): Partial[] => []);
  const best = new Float64Array(steps.length);
  const finished: Partial[] = [];
  reached[0].push({ state: model.start, probability: 1 });
  for (let place = 0; place < steps.length; place++) {
    for (let silent = 0; silent <= MAX_SILENT_LETTERS && reached[place].length > 0; silent++) {
      const partials = narrowed(reached[place], best[place] * beam.floor, beam.width);
      reached[place] = [];
      if (place === steps.length - 1) finished.push(...partials);
      for (const previous of partials) {
        for (const step of steps[place]) {
          const probability = previous.probability * model.probability(previous.state, step.graphone);
          const to = place + step.takes;
          if (probability <= best[to] * beam.floor) continue;
          best[to] = Math.max(best[to], probability);
          reached[to].push({ state: model.next, probability, step, previous });
        }
      }
    }
  }
  for (const partial of finished) partial.probability *= model.probability(partial.state, EDGE);
  const guesses = new Map<string, Guess>();
  for (const partial of finished.sort((a, b) => b.probability - a.probability).slice(0, beam.width)) {
    const guess = guessOf(partial, partial.probability);
    const same = guesses.get(guess.output);
    if (same) same.probability += guess.probability;
    else if (guess.output !== '') guesses.set(guess.output, guess);
  }
  return [...guesses.values()].sort((a, b) => b.probability - a.probability);
}
