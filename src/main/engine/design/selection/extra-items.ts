import { mode, sort } from 'd3-array';
import type { Description, Shape } from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { formatCount } from '../../../../shared/format';
import type { Candidate } from '../candidate';
import { fillSlots, type SelectionJob } from './job';
import { blankEntry, type Entry, withinRoom } from '../items/entry';
import type { Slot } from './problem';
import { Selection } from './selection';
import { passingScreen } from '../space/source';
import { spaceFor } from '../space/space';

const SAMPLE_FOR_ANCHORS = 1500;
const ANCHOR_MODEL = 'trigram';

interface Kind extends Pick<Entry, 'role' | 'anchor'> {
  count: number;
  pool: () => readonly Candidate[];
}

/**
 * Extra items have as many syllables as the test items, but none of their constraints, so they hide what is being
 * tested. High anchors are the likeliest such words, and low anchors the least likely of those with an unattested onset.
 */
function kindsOf(description: Description, tests: readonly Entry[], { scores }: SelectionJob): Kind[] {
  const { fillers, practice, anchors, shape } = description;
  const syllables = mode(tests, ({ candidate }) => candidate.syllables.length);
  const stress = shape.stress?.length === syllables ? shape.stress : undefined;
  const plain: Shape = {
    ...shape,
    syllables,
    stress,
    template: undefined,
    length: undefined,
    require: [],
    onsets: 'attested',
  };
  const wordsOf = (like: Shape, size?: number): Candidate[] => {
    const stocked = scores.stock?.spaceFor({ ...description, shape: like, factors: [], frames: 'none' });
    return passingScreen(
      scores.lexicon,
      (stocked ?? spaceFor(scores.lexicon, { shape: like, size })).candidates,
      description,
    );
  };
  const length = mode(tests, ({ candidate }) => candidate.key.length);
  const extreme = (words: Candidate[], sign: number): Candidate[] => {
    // A short low anchor could be likelier than the test items, and a long high one less likely.
    const apt = words.filter(({ key }) => sign * (key.length - length) >= 0);
    const candidates = apt.length >= 30 * anchors ? apt : words;
    const values = scores.of(ANCHOR_MODEL, candidates);
    // The score is taken per segment. Otherwise the shortest and the longest words would win.
    const order = sort(candidates.keys(), (place) => (sign * values[place]) / (candidates[place].key.length + 1));
    return order.slice(0, Math.max(30 * anchors, candidates.length / 50)).map((place) => candidates[place]);
  };
  return [
    { role: 'anchor', anchor: 'high', count: anchors, pool: () => extreme(wordsOf(plain), -1) },
    {
      role: 'anchor',
      anchor: 'low',
      count: anchors,
      pool: () => extreme(wordsOf({ ...plain, onsets: 'unattested' }, SAMPLE_FOR_ANCHORS), 1),
    },
    { role: 'practice', anchor: '', count: practice, pool: () => wordsOf(plain) },
    { role: 'filler', anchor: '', count: fillers, pool: () => wordsOf(plain) },
  ];
}

/** Anchors, practice items and fillers, unlike each other and unlike the test items. */
export function chooseExtras(description: Description, tests: readonly Entry[], job: SelectionJob): Entry[] {
  const places = kindsOf(description, tests, job).flatMap(({ role, anchor, count, pool }) => {
    const earlier = job.kept.filter((entry) => entry.role === role && entry.anchor === anchor);
    const kept = withinRoom(
      earlier.map((entry) => [entry]),
      count,
    ).flat();
    const staying = (place: number): Entry | undefined => (kept[place]?.isLeaving ? undefined : kept[place]);
    const isFull = kept.length >= count && !kept.some(({ isLeaving }) => isLeaving);
    const options = (isFull ? [] : pool()).map((candidate) => ({ items: [{ candidate, cell: 0, values: [] }] }));
    return Array.from({ length: count }, (_, place) => {
      const entry = staying(place);
      const slot: Slot = {
        options,
        locked: Boolean(entry),
        choice: entry && { items: [{ candidate: entry.candidate, cell: 0, values: [] }] },
      };
      return { slot, entry: entry ?? { ...blankEntry, role, anchor, levels: [] } };
    });
  });
  if (places.length === 0) return [];
  const selection = new Selection(
    places.map(({ slot }) => slot),
    [],
    tests.map(({ candidate }) => candidate),
    (candidate) => job.scores.oddness(candidate),
  );
  const unfilled = fillSlots(selection, { ...job, mending: true });
  return places.map(({ slot, entry }) => {
    if (slot.choice) return { ...entry, candidate: slot.choice.items[0].candidate };
    const { role } = places.find((place) => place.slot === unfilled)?.entry ?? entry;
    const filled = places.filter((place) => place.entry.role === role && place.slot.choice).length;
    throw new InputError(
      `Only ${formatCount(filled)} ${role} items can be had beside the test items. Ask for fewer, or allow rarer parts.`,
    );
  });
}
