import { extent, greatest, group, max } from 'd3-array';
import { someNames } from '../../../../shared/format';
import { MAX_POINTS, type Scale } from '../../../../shared/project/responses';
import { indexesWhere, membersBy } from '../../indexes';
import { taskOf } from '../tasks';
import type { Wave } from './merge';
import { agreement, disagree, noUsage, type Usage, withTrials } from './scale-usage';

/** Trials that were surely rated on one scale and in one direction, such as those of one file. */
export interface Part {
  /** Where they are, as in “in these files”. */
  name: string;
  scale: Scale;
  trials: number[] | Uint32Array;
}

/** The trials of one participant in one file. */
type Rater = number[];

/** Any highest rating above `MAX_POINTS` counts as this: a slider's users stop at 87 or 95, but share a scale. */
const SLIDER = 100;
const RATERS_COMPARED = 30;
/** Over fewer items, one person's range and ranking are much a matter of chance. */
const ENOUGH_ITEMS = 10;

/** The ends that a part's own answers suggest. */
function ownScale(scale: Scale, ratings: number[]): Scale {
  const [low = 0, high = 0] = extent(ratings);
  if (high > MAX_POINTS || low < -MAX_POINTS) return scale;
  const [min, max] = [Math.min(Math.floor(low), 1), Math.ceil(high)];
  const kind = !ratings.every(Number.isInteger) ? 'continuous' : max - min > 1 ? 'ordinal' : 'binary';
  const used = new Set(ratings);
  return max > min ? { ...scale, kind, min, max, labels: scale.labels.filter(([, point]) => used.has(point)) } : scale;
}

/**
 * Splits the raters by a test, the larger set first. One odd rater proves nothing, so they stay together unless each
 * set has two people and a fifth of all.
 */
function divided(raters: Rater[], isApart: (rater: Rater) => boolean): Rater[][] {
  const sets = [...group(raters, isApart).values()].sort((a, b) => b.length - a.length);
  return sets.every(({ length }) => length >= Math.max(2, raters.length / 5)) ? sets : [raters];
}

/** Splits raters who seem to have had different scales, as when several stop at 5, none at 6, and others reach 7. */
function byRange(raters: Rater[], { rating }: Wave['trials']): Rater[][] {
  const topOf = (rater: Rater): number => {
    const top = Math.ceil(rater.reduce((top, trial) => Math.max(top, rating[trial]), 0));
    return top > MAX_POINTS ? SLIDER : top;
  };
  const stopping = group(raters, topOf);
  const highest = max(stopping.keys()) ?? 0;
  const isEnd = (top: number, some: Rater[]): boolean =>
    top < highest &&
    !stopping.has(top + 1) &&
    (some.length > 2 || highest === SLIDER) &&
    some.every(({ length }) => length >= ENOUGH_ITEMS);
  const end = max(stopping, ([top, some]) => (isEnd(top, some) ? top : undefined));
  return end === undefined ? [raters] : divided(raters, (rater) => topOf(rater) <= end);
}

/**
 * Splits raters whose scales seem to run opposite ways. It finds those who clearly oppose one of the first raters, and
 * sorts everyone by agreement with that camp.
 */
function byDirection(raters: Rater[], trials: Wave['trials']): Rater[][] {
  const usageOf = (some: number[]): Usage => withTrials(noUsage(), trials, some);
  const sample = raters.filter((_, index) => index % (Math.floor(raters.length / RATERS_COMPARED) | 1) === 0);
  const usages = sample.map(usageOf);
  const opposing = (usage: Usage): Rater[] => sample.filter((_, index) => disagree(usages[index], usage, 1));
  const opposed = greatest(usages.slice(0, 3).map(opposing), ({ length }) => length) ?? [];
  if (10 * opposed.length < sample.length) return [raters];
  const theirs = usageOf(opposed.flat());
  // A scale that was turned round makes two camps, with hardly anyone between them.
  const between = usages
    .map((usage) => agreement(usage, theirs))
    .filter(({ r, n }) => n < ENOUGH_ITEMS || !(Math.abs(r) > 0.4));
  if (between.length > sample.length / 7) return [raters];
  return divided(raters, (rater) => agreement(usageOf(rater), theirs).r < 0);
}

/**
 * For each scale of a wave, the parts to compare: each file with several people, and all one-person files together.
 * Each is split further if its raters differ in range or direction.
 */
export function partsOf(
  { trials, scales, files = [], participants, level, task = 'rating' }: Wave,
  areEndsGiven: boolean,
): Part[][] {
  const { source, participant, rating } = trials;
  const ofPeople = membersBy(participant, participants.length);
  return scales.map((scale, index): Part[] => {
    const isOnScale = (trial: number): boolean => trials.scale[trial] === index;
    const raters = ofPeople.flatMap((all): Rater[] => {
      const own = scales.length > 1 ? all.filter(isOnScale) : all;
      const isOneFile = own.length > 0 && own.every((trial) => source[trial] === source[own[0]]);
      return isOneFile ? [own] : [...group(own, (trial) => source[trial]).values()];
    });
    const inOrder = raters.sort(([a], [b]) => a - b);
    const byFile = [...group(inOrder, ([first]) => source[first]).values()];
    const isWave = ({ length }: Rater[]): boolean => level === 'means' || length > 1;
    const whole = [...byFile.filter(isWave), byFile.filter((file) => !isWave(file)).flat()];
    const areRatings = scale.kind !== 'magnitude' && taskOf({ task }).holds === 'rating';
    const sets = whole
      .filter(({ length }) => length > 0)
      .flatMap((set) => (areRatings ? byRange(set, trials).flatMap((some) => byDirection(some, trials)) : [set]));
    if (sets.length < 2) return [{ name: 'in these files', scale, trials: indexesWhere(rating.length, isOnScale) }];
    return sets.map((set) => {
      const [some, [[first]]] = [set.flat(), set];
      const isFile = byFile.some((file) => file.length === set.length && file[0] === set[0]);
      const people = set.map(([trial]) => participants[participant[trial]]);
      const name = isFile
        ? `in ${someNames([files[source[first]] ?? 'a file'])}`
        : `in the responses of ${someNames(people, 3)}`;
      const ratings = some.map((trial) => rating[trial]);
      return { name, scale: areEndsGiven ? scale : ownScale(scale, ratings), trials: some };
    });
  });
}
