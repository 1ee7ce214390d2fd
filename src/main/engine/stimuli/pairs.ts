import { group, groups, range, shuffler, sum } from 'd3-array';
import { conditionOf, type Stimulus } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import { formatCount } from '../../../shared/format';
import type { Delivery, Pairing } from '../../../shared/project/delivery';
import { seededRandom } from '../random';
import { dealLists, hasFrames } from './lists';
import type { Trial } from './trial';

const MAX_PAIRS = 20_000;

type Pair = Required<Trial>;

/** Pairs that go into one list together. The lists are balanced on the frame, levels and scores of `dealtAs`. */
interface Lot {
  dealtAs: Stimulus;
  pairs: Pair[];
}

const withRole = (items: Stimulus[], wanted: Stimulus['role']): Stimulus[] =>
  items.filter(({ role }) => role === wanted);

/** What the items allow, the most controlled first. */
export function possiblePairings(items: Stimulus[]): Pairing[] {
  return [
    ...(hasFrames(withRole(items, 'test')) ? ['frames' as const] : []),
    ...(withRole(items, 'filler').length > 0 ? ['foils' as const] : []),
    'mixed',
  ];
}

export function pairingOf(items: Stimulus[], { pairing }: Pick<Delivery, 'pairing'>): Pairing {
  return pairing ?? possiblePairings(items)[0];
}

/**
 * Pairs two test words, the earlier condition first, so that a pair is always "low vs high" and never "high vs low".
 */
function testPairer(tests: Stimulus[]): (a: Stimulus, b: Stimulus) => Pair {
  const ranks = new Map([...new Set(tests.map(conditionOf))].map((condition, rank) => [condition, rank]));
  const rankOf = (word: Stimulus): number => ranks.get(conditionOf(word)) ?? 0;
  return (a, b) => {
    const [item, other] = rankOf(a) <= rankOf(b) ? [a, b] : [b, a];
    const condition = ranks.size > 1 ? `${conditionOf(item)} vs ${conditionOf(other)}` : '';
    return { item, other, role: 'test', condition };
  };
}

function refuseTooMany(count: number): void {
  if (count <= MAX_PAIRS) return;
  throw new InputError(
    `That would make ${formatCount(count)} pairs, and the most is ${formatCount(MAX_PAIRS)}. Use fewer items, or pair them another way.`,
  );
}

/** Every two words of a frame. */
function withinFrames(tests: Stimulus[]): Lot[] {
  const frames = [...group(tests, ({ frame }) => frame).values()];
  refuseTooMany(sum(frames, ({ length }) => (length * (length - 1)) / 2));
  const pair = testPairer(tests);
  return frames
    .flatMap((frame) => frame.flatMap((a, place) => frame.slice(place + 1).map((b) => pair(a, b))))
    .map((made) => {
      const scores = made.item.scores.map((score, column) => (score ?? 0) + (made.other.scores[column] ?? 0));
      return { dealtAs: { ...made.item, levels: [made.condition], scores }, pairs: [made] };
    });
}

/**
 * Every condition meets the same foils. Word 1 meets foils 1 and 2, word 2 meets 2 and 3, and so on: the overlap puts
 * all the words on one scale.
 */
function againstFoils(tests: Stimulus[], foils: Stimulus[], perWord: number): Lot[] {
  const turns = range(Math.min(perWord, foils.length));
  refuseTooMany(tests.length * turns.length);
  return groups(tests, conditionOf).flatMap(([condition, cell]) =>
    cell.map((item, rank) => ({
      dealtAs: item,
      pairs: turns.map((turn): Pair => ({ item, other: foils[(rank + turn) % foils.length], role: 'test', condition })),
    })),
  );
}

/** The words stand in a random ring, and each meets those at fixed steps ahead. The step of 1 links them all. */
function againstEachOther(tests: Stimulus[], perWord: number): Lot[] {
  refuseTooMany(tests.length * perWord);
  const ring = shuffler(seededRandom(1))([...tests]);
  const pair = testPairer(tests);
  // A step of half the ring or more would give a pair twice.
  const longest = Math.floor((ring.length - 1) / 2);
  if (longest === 0) return ring.slice(1).map((word) => ({ dealtAs: word, pairs: [pair(ring[0], word)] }));
  const count = Math.min(perWord, longest);
  const steps = range(count).map((turn) => 1 + Math.floor((turn * longest) / count));
  return ring.map((word, place) => ({
    dealtAs: word,
    pairs: steps.map((step) => pair(word, ring[(place + step) % ring.length])),
  }));
}

/** Pairs words in their order: a–b, c–d. A fifth word, e, meets a for a second time. */
function inTwos(words: Stimulus[], kind = words): Pair[] {
  return range(0, words.length, 2).map((place) => {
    const item = words[place];
    const other = words[place + 1] ?? kind.find((word) => word !== item);
    if (!other)
      throw new InputError(`A forced choice cannot use a single ${item.role} item. Ask for two or more, or for none.`);
    return { item, other, role: item.role, condition: item.role };
  });
}

const swapped = (pair: Trial): Trial => ({ ...pair, item: pair.other ?? pair.item, other: pair.item });

/**
 * Swaps left and right in half of each condition's pairs. Where either side would do, a word goes to the side that it
 * has had less often.
 */
function withSidesBalanced(pairs: Pair[]): Trial[] {
  const leftLead = new Map<string | Stimulus, number>();
  const lead = (key: string | Stimulus): number => leftLead.get(key) ?? 0;
  let last = -1;
  return pairs.map((pair) => {
    const { condition, item, other } = pair;
    const side = -Math.sign(lead(condition) || lead(item) - lead(other) || last);
    leftLead.set(condition, lead(condition) + side);
    leftLead.set(item, lead(item) + side).set(other, lead(other) - side);
    last = side;
    return side > 0 ? pair : swapped(pair);
  });
}

/** The practice pairs, and each list's pairs. Each list is followed by its mirror image. */
export function choiceTrials(items: Stimulus[], delivery: Delivery): { practice: Trial[]; lists: Trial[][] } {
  const [tests, fillers, anchors] = (['test', 'filler', 'anchor'] as const).map((role) => withRole(items, role));
  const pairing = pairingOf(items, delivery);
  if (!possiblePairings(items).includes(pairing)) {
    const lacking = pairing === 'foils' ? 'fillers to serve as foils' : 'frames';
    throw new InputError(`This design has no ${lacking}. Add some, or pair the words another way.`);
  }
  const lots = {
    frames: () => withinFrames(tests),
    foils: () => againstFoils(tests, fillers, delivery.pairsPerWord),
    mixed: () => againstEachOther(tests, delivery.pairsPerWord),
  }[pairing]();
  if (lots.length === 0) throw new InputError('A forced choice needs at least two test words. Ask for more.');

  const pairsOf = new Map(lots.map(({ dealtAs, pairs }) => [dealtAs, pairs]));
  const met = new Set(lots.flatMap(({ pairs }) => pairs.map(({ other }) => other)));
  const [low, high] = ['low', 'high'].map((end) => anchors.filter(({ anchor }) => anchor === end));
  const everywhere = [
    ...inTwos(
      fillers.filter((filler) => !met.has(filler)),
      fillers,
    ),
    ...inTwos([...low.flatMap((word, place) => [word, ...high.slice(place, place + 1)]), ...high.slice(low.length)]),
  ];
  const lists = dealLists([...pairsOf.keys()], delivery).flatMap((dealt) => {
    const list = withSidesBalanced([...dealt.flatMap((lot) => pairsOf.get(lot) ?? []), ...everywhere]);
    return [list, list.map(swapped)];
  });
  return { practice: inTwos(withRole(items, 'practice')), lists };
}
