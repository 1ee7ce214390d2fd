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

/** The partial guesses that have reached one place, without those that are already out of the beam. */
class Arrivals {
  /** The least probability that can still be in the beam. */
  bar = Number.MIN_VALUE;
  private floor = Number.MIN_VALUE;
  private partials: Partial[] = [];
  /** The highest probabilities, in falling order. */
  private readonly top: number[];

  constructor(private readonly beam: Beam) {
    this.top = new Array<number>(beam.width).fill(Number.MIN_VALUE);
  }

  add(partial: Partial): void {
    const { top } = this;
    const { probability } = partial;
    let rank = Math.min(this.partials.push(partial), top.length) - 1;
    for (; rank > 0 && top[rank - 1] < probability; rank--) top[rank] = top[rank - 1];
    top[rank] = probability;
    this.floor = Math.max(this.floor, probability * this.beam.floor);
    this.bar = Math.max(this.floor, top[top.length - 1]);
  }

  /** Gives the beam, and makes way for the guesses that come after a silent letter. */
  take(): Partial[] {
    const kept = this.partials.filter(({ probability }) => probability >= this.bar);
    this.partials = [];
    this.top[this.top.length - 1] = this.bar = this.floor;
    return kept;
  }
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
  const reached = steps.map(() => new Arrivals(beam));
  const finished: Partial[] = [];
  const start = { state: model.start, probability: 1, step: undefined, previous: undefined };
  for (let place = 0; place < steps.length; place++) {
    for (let silent = 0; silent <= MAX_SILENT_LETTERS; silent++) {
      const partials = place + silent === 0 ? [start] : reached[place].take();
      if (partials.length === 0) break;
      if (place === steps.length - 1) finished.push(...partials);
      for (const previous of partials) {
        for (const step of steps[place]) {
          const arrivals = reached[place + step.takes];
          const probability = previous.probability * model.probability(previous.state, step.graphone);
          if (probability >= arrivals.bar) arrivals.add({ state: model.next, probability, step, previous });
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
