import { spacedSample } from '../../collections';

/** A letter with the segments that it stands for, in normalized IPA. A silent letter has none. */
export type Graphone = [letter: string, sounds: string[]];

/** A lexicon's spellings lined up with their sounds. Each word lists its graphones, numbered from 1. */
export interface Alignments {
  graphones: Graphone[];
  words: number[][];
}

/** One word's graphones. */
export type Path = readonly number[];

export interface SpelledWord {
  letters: string[];
  sounds: string[];
}

const ESTIMATION_WORDS = 2000;
const ROUNDS = 6;

/** Favors one sound for each letter. Without it, "cat" may be learned as c = [kæ] with a silent a. */
const EXTRA_SOUND_WEIGHT = 0.1;

/**
 * Every way to line up one word. For each letter, first sound and number of sounds it holds a graphone, or −1 where no
 * alignment passes.
 */
interface Lattice {
  letters: number;
  sounds: number;
  graphones: Int32Array;
}

function numbering<Key>(): ((key: Key) => number) & { keys: Key[] } {
  const numbers = new Map<Key, number>();
  const keys: Key[] = [];
  const numberOf = (key: Key): number => {
    let number = numbers.get(key);
    if (number === undefined) numbers.set(key, (number = keys.push(key) - 1));
    return number;
  };
  return Object.assign(numberOf, { keys });
}

/** Calls `visit` for each arc in order, from cell to cell of the grid of letters by sounds. */
function eachArc(
  { letters, sounds, graphones }: Lattice,
  visit: (from: number, to: number, graphone: number) => void,
  backward = false,
): void {
  const spans = graphones.length / (letters * (sounds + 1));
  for (let step = 0; step < graphones.length; step++) {
    const arc = backward ? graphones.length - 1 - step : step;
    if (graphones[arc] < 0) continue;
    const from = Math.floor(arc / spans);
    visit(from, from + sounds + 1 + (arc % spans), graphones[arc]);
  }
}

function startCells({ letters, sounds }: Lattice): Float64Array {
  return new Float64Array((letters + 1) * (sounds + 1)).fill(1, 0, 1);
}

/** One round of expectation maximization: each graphone's expected share of the lexicon's letters. */
function reestimate(lattices: Lattice[], weights: Float64Array): Float64Array {
  const expected = new Float64Array(weights.length);
  for (const lattice of lattices) {
    const [before, after] = [startCells(lattice), startCells(lattice).reverse()];
    eachArc(lattice, (from, to, graphone) => (before[to] += before[from] * weights[graphone]));
    const total = before[before.length - 1];
    if (total === 0) continue;
    const collect = (from: number, to: number, graphone: number): void => {
      after[from] += weights[graphone] * after[to];
      expected[graphone] += (before[from] * weights[graphone] * after[to]) / total;
    };
    eachArc(lattice, collect, true);
  }
  const letters = expected.reduce((sum, count) => sum + count, 0);
  return expected.map((count) => count / (letters || 1));
}

function bestPath(lattice: Lattice, weightOf: (graphone: number) => number): number[] | undefined {
  const best = startCells(lattice);
  const [cameFrom, cameBy] = [new Int32Array(best.length), new Int32Array(best.length)];
  eachArc(lattice, (from, to, graphone) => {
    const weight = best[from] * weightOf(graphone);
    // The margin breaks ties the same way in every word, so that ll is always l and then a silent letter.
    if (weight < best[to] * 0.999999 || weight === 0) return;
    best[to] = weight;
    cameFrom[to] = from;
    cameBy[to] = graphone;
  });
  if (best[best.length - 1] === 0) return undefined;
  const path: number[] = [];
  for (let cell = best.length - 1; cell > 0; cell = cameFrom[cell]) path.push(cameBy[cell]);
  return path.reverse();
}

/**
 * Learns which sounds each letter stands for, with no knowledge of the script, and lines up every word that can be.
 * Bisani and Ney (2008), Speech Communication 50(5), 434–451.
 */
export function align(words: readonly SpelledWord[]): Alignments {
  const total = (part: keyof SpelledWord): number => words.reduce((sum, word) => sum + word[part].length, 0);
  // A letter takes up to two sounds in an alphabet, and more in a script of syllables.
  const longest = Math.min(4, Math.max(2, Math.round((2 * total('sounds')) / (total('letters') || 1))));
  const [letterNumber, runNumber, graphoneNumber] = [numbering<string>(), numbering<string>(), numbering<number>()];
  const graphoneOf = (graphone: number): Graphone => {
    const key = graphoneNumber.keys[graphone];
    return [letterNumber.keys[key % 2 ** 14], runNumber.keys[Math.floor(key / 2 ** 14)].split(' ').slice(1)];
  };

  const latticeOf = ({ letters, sounds }: SpelledWord): Lattice => {
    const graphones = new Int32Array(letters.length * (sounds.length + 1) * (longest + 1)).fill(-1);
    const numbers = letters.map(letterNumber);
    for (let start = 0; start <= sounds.length; start++) {
      for (let [end, run] = [start, '']; end <= Math.min(start + longest, sounds.length); run += ` ${sounds[end++]}`) {
        const key = runNumber(run) * 2 ** 14;
        const last = letters.length - 1 - Math.ceil((sounds.length - end) / longest);
        for (let place = Math.ceil(start / longest); place <= last; place++) {
          graphones[(place * (sounds.length + 1) + start) * (longest + 1) + end - start] = graphoneNumber(
            key + numbers[place],
          );
        }
      }
    }
    return { letters: letters.length, sounds: sounds.length, graphones };
  };

  const priorOf = (graphone: number): number => EXTRA_SOUND_WEIGHT ** Math.abs(graphoneOf(graphone)[1].length - 1);
  const lattices = spacedSample(words, ESTIMATION_WORDS).map(latticeOf);
  const priors = Float64Array.from(graphoneNumber.keys, (_, graphone) => priorOf(graphone));
  let weights = priors;
  for (let round = 0; round < ROUNDS; round++)
    weights = reestimate(lattices, weights).map((share, index) => share * Math.sqrt(priors[index]));

  const used = numbering<number>();
  const unseen = 1e-9;
  const weightOf = (graphone: number): number =>
    graphone < weights.length ? weights[graphone] + unseen * priors[graphone] : unseen / 10;
  const paths = words.map((word) => bestPath(latticeOf(word), weightOf)?.map((graphone) => used(graphone) + 1));
  return { words: paths.filter((path) => path !== undefined), graphones: used.keys.map(graphoneOf) };
}
