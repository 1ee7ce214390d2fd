import { membersBy } from '../../indexes';
import type { Observations } from './observations';

/** A file that lists the chosen word first does not say which side it was on. */
export const hasSides = ({ rating }: Observations): boolean => rating.includes(0);

/**
 * If a file always lists the chosen word first, every other pair is swapped. Otherwise “chose left” would always be 1.
 */
export function withSides(observations: Observations): Observations {
  const { item, other, rating } = observations;
  if (!other || hasSides(observations)) return observations;
  return {
    ...observations,
    item: item.map((left, trial) => (trial % 2 ? other[trial] : left)),
    other: other.map((right, trial) => (trial % 2 ? item[trial] : right)),
    rating: rating.map((_, trial) => 1 - (trial % 2)),
  };
}

/** The words of each trial: its item, and then for choices all the second words. */
export function wordsIn({ item, other }: Observations): Uint32Array {
  return other ? twice(item, other) : item;
}

export const countWords = (trials: Observations): number => new Set(wordsIn(trials)).size;

function twice(first: Uint32Array, second = first): Uint32Array {
  const both = new Uint32Array(2 * first.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** A choice becomes two rows, each saying whether its word was chosen. Trials of one word stay as they are. */
export function wordByWord(observations: Observations): Observations {
  const { other, row, participant, rating, ...rest } = observations;
  if (!other) return observations;
  return {
    ...rest,
    row: twice(row),
    participant: twice(participant),
    item: wordsIn(observations),
    rating: new Float64Array(2 * row.length).map((_, at) =>
      at < row.length ? rating[at] : 1 - rating[at - row.length],
    ),
  };
}

/**
 * Sorts the words into teams 1 and −1, putting rivals on opposite teams where it can. `sets` counts the sets of words
 * that no choice connects.
 */
function walk(choices: Observations): { team: Int8Array; sets: number } {
  const words = wordsIn(choices);
  const placesOf = membersBy(words, choices.itemCount);
  const team = new Int8Array(choices.itemCount);
  let sets = 0;
  for (const start of words) {
    if (team[start]) continue;
    sets++;
    team[start] = 1;
    const reached = [start];
    for (const word of reached) {
      for (const place of placesOf[word]) {
        const rival = words[(place + choices.row.length) % words.length];
        if (team[rival]) continue;
        team[rival] = -team[word];
        reached.push(rival);
      }
    }
  }
  return { team, sets };
}

/** How many sets the words fall into that no choice connects. */
export const comparedSets = (choices: Observations): number => walk(choices).sets;

/**
 * For each choice, 1 if the left word is its “A” and −1 if the right one is. Where test words meet foils, or pairs are
 * fixed, every word is always an A or always a B, so that one random effect can stand for it on both sides.
 */
export function sidesOfA(choices: Observations): number[] {
  const { item, other = item } = choices;
  const { team } = walk(choices);
  return Array.from(item, (left, trial) => Math.sign(team[left] - team[other[trial]] || other[trial] - left) || 1);
}
