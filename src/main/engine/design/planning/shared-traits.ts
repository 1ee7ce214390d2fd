import { min, rollup, sum } from 'd3-array';
import { type Description, isTrait, type Trait } from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { counted, formatCount } from '../../../../shared/format';
import { addCount } from '../../collections';
import { oncePer } from '../../memoize';
import type { Alphabet } from '../../phonology/types';
import { type Candidate, stretchesOf, traitOf } from '../candidate';
import type { Item } from '../selection/problem';

/** A kind of word, such as a length of 7, is scarce if it makes up under this share of what all cells can supply. */
const SCARCE = 0.005;
const CHOICE_PER_ITEM = 4;
/** At most one in so many items of a cell should end alike. */
export const ENDINGS = 5;
/** How many times its share of a cell's candidates one kind of word may have. */
const LEEWAY = 1.4;

/** One in so many of a cell's candidates may share a stretch of sounds. */
const FAMILIES = 40;

/**
 * Keeps a cell's `wanted` candidates varied. Each sieve counts the words that it passes, and refuses one whose ending,
 * matched trait or run of sounds is already common enough. Otherwise one cell could get only short words and another
 * only long ones, or "kishopro", "lishopro" and "chishopro". `isGood` is slow, so it is asked last.
 */
export function varietySieve(
  alphabet: Alphabet,
  description: Description,
  sample: readonly Candidate[],
  wanted: number,
  isGood: (word: Candidate, isInside: boolean) => boolean,
): () => (word: Candidate, isInside: boolean) => boolean {
  const traits = description.factors.length > 0 ? description.match.filter(isTrait) : [];
  const traitsOf = (word: Candidate): string[] => traits.map((trait) => trait + traitOf(alphabet, word, trait));
  const shares = rollup(sample.flatMap(traitsOf), ({ length }) => length / sample.length, String);
  const kindsOf = oncePer((word: Candidate) => [
    { kind: word.key.slice(-1), room: (LEEWAY * wanted) / ENDINGS },
    ...traitsOf(word).map((kind) => ({ kind, room: LEEWAY * wanted * (shares.get(kind) ?? 1 / ENDINGS) })),
    ...stretchesOf(word).map((kind) => ({ kind, room: wanted / FAMILIES })),
  ]);
  return () => {
    const counts = new Map<string, number>();
    return (word, isInside) => {
      const kinds = kindsOf(word);
      if (kinds.some(({ kind, room }) => (counts.get(kind) ?? 0) >= room) || !isGood(word, isInside)) return false;
      for (const { kind } of kinds) addCount(counts, kind);
      return true;
    };
  };
}

function sharingTrait(alphabet: Alphabet, trait: Trait, pools: Item[][], size: number): Item[][] {
  const kindOf = ({ candidate }: Item): string | number => traitOf(alphabet, candidate, trait);
  const tallies = pools.map((items) => rollup(items, ({ length }) => length, kindOf));
  const common = [...tallies[0].keys()].map((kind) => ({
    kind,
    count: min(tallies, (tally) => tally.get(kind) ?? 0) ?? 0,
  }));
  const capacity = sum(common, ({ count }) => count);
  if (capacity < size) {
    throw new InputError(
      `The cells cannot be matched on ${trait} with ${counted(size, 'item')} each: their candidates overlap enough for only ` +
        `${formatCount(capacity)}. Ask for fewer items, bring the levels closer together, or stop matching on ${trait}.`,
    );
  }
  const ample = common.filter(({ count }) => count >= SCARCE * capacity);
  const usable =
    sum(ample, ({ count }) => count) >= CHOICE_PER_ITEM * size ? ample : common.filter(({ count }) => count > 0);
  const kinds = new Set(usable.map(({ kind }) => kind));
  return pools.map((items) => items.filter((item) => kinds.has(kindOf(item))));
}

/**
 * Where cells must agree in a trait such as length, keeps the kinds that every cell has plenty of. One cell that took
 * a length that another can hardly supply would leave the search stuck.
 */
export function sharedKindsOnly(alphabet: Alphabet, { match }: Description, pools: Item[][], size: number): Item[][] {
  const traits = pools.length > 1 ? match.filter(isTrait) : [];
  return traits.reduce((narrowed, trait) => sharingTrait(alphabet, trait, narrowed, size), pools);
}
