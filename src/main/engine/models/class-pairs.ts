import { range, sum } from 'd3-array';
import type { Progress } from '../../../shared/progress';
import { classesOf, naturalClasses } from '../phonology/natural-classes';
import type { Alphabet, Segment } from '../phonology/types';

/** Stands for the word edge among segments. */
export const EDGE = -1;

/** What is never seen counts as half an occurrence, so that every word has a finite score. */
const UNSEEN = 0.5;

export interface ClassPair {
  /** Numbers of natural classes. The edge is the class after the last. */
  left: number;
  right: number;
  count: number;
  logProbability: number;
}

interface ClassPairOptions {
  /** Picks a class's members by how often they occur, and not equally. */
  weighted: boolean;
  /** Allows only the class pairs that minimal generalization reaches. */
  minimal: boolean;
}

/**
 * Finds the pair of natural classes under which two adjacent segments are most probable (Albright 2007, 10b).
 * `bigrams` is a dense table whose last symbol is the edge.
 */
export function classPairFinder(
  alphabet: Alphabet,
  bigrams: Float64Array,
  { weighted, minimal }: ClassPairOptions,
  progress: Progress,
): (first: Segment, second: Segment) => ClassPair {
  const { size } = alphabet;
  const width = size + 1;
  const classes = naturalClasses(alphabet);
  const members = [...classes.map((each) => Int32Array.from(each.members)), Int32Array.of(size)];
  const total = sum(bigrams);
  const masses = range(width).map((s) => (weighted ? sum(bigrams.subarray(s * width, (s + 1) * width)) : 1));
  // A class whose members never occur would otherwise divide by zero.
  const classMasses = members.map((symbols) => sum(symbols, (symbol) => masses[symbol]) || UNSEEN);
  const massOf = (segment: Segment): number =>
    (segment < size && masses[segment === EDGE ? size : segment]) || (weighted ? UNSEEN : 1);
  const classesWith = (segment: Segment): readonly number[] =>
    segment === EDGE ? [classes.length] : classesOf(alphabet, segment);

  /** For each class, how often each symbol follows it. */
  const followers = members.map((symbols) => {
    const row = new Float64Array(width);
    for (const symbol of symbols) for (let next = 0; next < width; next++) row[next] += bigrams[symbol * width + next];
    return row;
  });

  function countOf(left: number, right: number): number {
    const row = followers[left];
    const symbols = members[right];
    let count = 0;
    for (let i = 0; i < symbols.length; i++) count += row[symbols[i]];
    return count;
  }

  /** Whether the class is the smallest that holds those of its members which pass the test. */
  function isSpannedBy(index: number, isAttested: (segment: Segment) => boolean): boolean {
    if (index === classes.length) return true;
    const { members, description } = classes[index];
    const attested = members.filter(isAttested).map((segment) => alphabet.valuesOf(segment));
    if (attested.length === members.length) return true;
    return attested[0].every((value, f) => value === description[f] || attested.some((other) => other[f] !== value));
  }

  /**
   * Whether minimal generalization reaches the pair: neither class could be narrower and still cover its attested
   * pairs.
   */
  function isReached(left: number, right: number): boolean {
    return (
      isSpannedBy(right, (second) => followers[left][second] > 0) &&
      isSpannedBy(left, (first) => members[right].some((second) => bigrams[first * width + second] > 0))
    );
  }

  /** After one class, the best class for each of `places` segments; `placesIn` says which of them each class holds. */
  function bestRights(left: number, placesIn: readonly Int32Array[], places: number): Int32Array {
    const densities = new Float64Array(places);
    const best = new Int32Array(places).fill(-1);
    // Small classes come last. Going from them up, a tie goes to the more specific.
    for (let right = members.length - 1; right >= 0; right--) {
      const held = placesIn[right];
      const density = held.length && countOf(left, right) / classMasses[right];
      let allowed = minimal ? undefined : true;
      for (let i = 0; i < held.length; i++) {
        if (density <= densities[held[i]] || !(allowed ??= isReached(left, right))) continue;
        densities[held[i]] = density;
        best[held[i]] = right;
      }
    }
    return best;
  }

  const inventoryRights = members.map((_, left) => {
    progress(left / members.length);
    return bestRights(left, members, width);
  });

  function rightsFor(second: Segment): (left: number) => number {
    if (second < size) return (left) => inventoryRights[left][second === EDGE ? size : second];
    const own = new Set(classesWith(second));
    const placesIn = members.map((_, index) => new Int32Array(own.has(index) ? 1 : 0));
    return (left) => bestRights(left, placesIn, 1)[0];
  }

  function find(first: Segment, second: Segment): ClassPair {
    const rightAfter = rightsFor(second);
    const widest = (segment: Segment): number => (segment === EDGE ? classes.length : 0);
    let best = { left: widest(first), right: widest(second), count: 0 };
    const densityOf = ({ left, right, count }: typeof best): number => count / classMasses[left] / classMasses[right];
    for (const left of classesWith(first)) {
      const right = rightAfter(left);
      if (right < 0) continue;
      const pair = { left, right, count: countOf(left, right) };
      if (densityOf(pair) >= densityOf(best)) best = pair;
    }
    const density = densityOf({ ...best, count: best.count || UNSEEN });
    return { ...best, logProbability: Math.log((density / total) * massOf(first) * massOf(second)) };
  }

  const found: ClassPair[][] = [];
  return (first, second) => ((found[first + 1] ??= [])[second + 1] ??= find(first, second));
}
