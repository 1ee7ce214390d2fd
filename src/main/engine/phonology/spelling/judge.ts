import type { Alignments, Path } from './align';
import type { Letters } from './letters';
import type { Guess } from './search';
import { EDGE, SequenceModel } from './sequence-model';

const MONOSYLLABLE_ORDER = 4;
const MIN_MONOSYLLABLES = 300;

/** Keeps alive a guess with a letter that no monosyllable has. */
const MONOSYLLABLE_FLOOR = 1e-4;

/** Learns from one view of each word, and gives the probability of that view of another. */
function expert(words: readonly Path[], order: number, view: (path: Path) => Path): (path: Path) => number {
  const model = new SequenceModel(words.map(view), order);
  return (path) => {
    let probability = 1;
    let state = model.start;
    for (const token of view(path)) {
      probability *= model.probability(state, token);
      state = model.next;
    }
    return probability * model.probability(state, EDGE);
  };
}

/**
 * Second opinions on a guess, joined to the first by their geometric mean. Read from the right, an ending settles the
 * vowel before it. Monosyllables have habits of their own, which the far more numerous long words would drown. And a
 * rhyme taken apart from its onset lets "zape" follow "tape" rather than "zap".
 */
export function judge({ words }: Alignments, { nuclei }: Letters, order: number): (guess: Guess) => number {
  const isMonosyllable = (path: Path): boolean => path.reduce((total, graphone) => total + nuclei[graphone], 0) === 1;
  const vowelOf = (path: Path): number => path.findIndex((graphone) => nuclei[graphone] > 0);
  const monosyllables = words.filter(isMonosyllable);

  const backward = expert(words, order, (path) => path.toReversed());
  const shortBackward = expert(monosyllables, MONOSYLLABLE_ORDER, (path) => path.toReversed());
  const onset = expert(monosyllables, MONOSYLLABLE_ORDER, (path) => path.slice(0, vowelOf(path)));
  const rhyme = expert(monosyllables, MONOSYLLABLE_ORDER, (path) => path.slice(vowelOf(path)));

  return ({ path, probability }) => {
    const general = Math.sqrt(probability) * Math.sqrt(backward(path));
    if (!isMonosyllable(path) || monosyllables.length < MIN_MONOSYLLABLES) return general;
    const short = (monosyllables.length / words.length) * Math.sqrt(onset(path) * rhyme(path) * shortBackward(path));
    return Math.sqrt(general * (short + general * MONOSYLLABLE_FLOOR));
  };
}
