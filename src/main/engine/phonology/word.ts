import { cached } from '../memoize';
import type { Alphabet, Form, Lexicon, Segment } from './types';

/** A Map key for a sequence of segments. Like their numbers, it holds within one thread only. */
export function soundKey(segments: readonly Segment[]): string {
  return String.fromCharCode(...segments);
}

export function segmentsIn(key: string): Segment[] {
  const segments = new Array<Segment>(key.length);
  for (let place = 0; place < key.length; place++) segments[place] = key.charCodeAt(place);
  return segments;
}

/** The places of a word's nuclei. */
export function nucleiOf(alphabet: Alphabet, segments: readonly Segment[]): number[] {
  const places: number[] = [];
  for (let place = 0; place < segments.length; place++) if (alphabet.isNucleus(segments[place])) places.push(place);
  return places;
}

/** Computes once for a lexicon and all its filtered versions, so the result must not depend on the filters. */
export function oncePerLanguage<Value>(compute: (lexicon: Lexicon) => Value): (lexicon: Lexicon) => Value {
  const values = new WeakMap<readonly Form[], Value>();
  return (lexicon) => cached(values, lexicon.allForms, () => compute(lexicon));
}
