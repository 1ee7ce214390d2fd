import { InputError } from '../../../shared/errors';
import { describeUnknown, isUnknown, readAs } from './read-word';
import { featureIndex, inventoryOf } from './features';
import { normalizeIpa } from './ipa/normalize';
import { least } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import type { Alphabet, Lexicon, Segment } from './types';

/** One place of a pattern. */
export interface PatternElement {
  /** The inventory's segments that fit here, ascending. */
  members: readonly Segment[];
  /** Whether a segment fits here. It may be foreign. */
  accepts(segment: Segment): boolean;
  /** Whether the word's edge fits here: true for `#` alone. */
  isEdge: boolean;
  /** Absent for exactly one segment; `?` for one or none, `*` for any number. */
  quantifier?: '?' | '*';
}

export type Pattern = readonly PatternElement[];

const MAX_PATTERN_LENGTH = 1000;

const PART = /\s*(?:(#)|(?:\[([^[\]]*)\]|\{([^{}]*)\})([*₀+?]?)|([^\s#[\]{}]+)|(\S))/gu;
const TEMPLATE = /^(?:[CV][*₀+?]?)+$/;
const MINUS = /[−–—]/g;

type Test = (segment: Segment) => boolean;

function valueTest(alphabet: Alphabet, value: string): Test {
  const [, sign, name] = /^([-+0]?)(.*)$/su.exec(value)!;
  if (!sign) throw new InputError(`“${value}” has no value. Write +${value} or -${value}.`);
  const feature = featureIndex(alphabet.features, name);
  if (feature < 0) {
    const nearest = least(alphabet.features, (known) => distance(name, known));
    throw new InputError(`The chart has no feature “${name}”. The nearest is “${nearest}”.`);
  }
  const valueOf = (segment: Segment): number => alphabet.valuesOf(segment)[feature];
  // A privative feature has no minus, so [-labial] can only mean "not labial".
  const isPrivative = !inventoryOf(alphabet).some((segment) => valueOf(segment) === -1);
  if (sign === '-' && isPrivative) return (segment) => valueOf(segment) !== 1;
  const wanted = sign === '0' ? 0 : sign === '+' ? 1 : -1;
  return (segment) => valueOf(segment) === wanted;
}

function bundleTest(alphabet: Alphabet, bundle: string): Test {
  const isComplement = bundle.trimStart().startsWith('^');
  const text = bundle
    .replace(/^\s*\^/, '')
    .replace(MINUS, '-')
    .replace(/([-+])\s+/g, '$1');
  // A feature's name can hold spaces, so a space ends a value only before the next sign.
  const values = text.split(/[,;]|\s+(?=[-+0])/).map((value) => value.trim());
  const tests = values.filter(Boolean).map((value) => valueTest(alphabet, value));
  return (segment) => tests.every((test) => test(segment)) !== isComplement;
}

/** Segments written out, in IPA or in the symbols of the lexicon or its chart. */
function literalSegments(lexicon: Lexicon, text: string): readonly Segment[] {
  const whole = lexicon.alphabet.known.get(normalizeIpa(text));
  if (whole !== undefined) return [whole];
  const notations = ['ipa', ...lexicon.notations, ...(/^[A-Z\d]+$/.test(text) ? (['arpabet'] as const) : [])] as const;
  const readings = notations.map((notation) => readAs(lexicon, text, notation));
  const word = readings.find((reading) => !isUnknown(reading)) ?? readings[0];
  if (isUnknown(word)) throw new InputError(describeUnknown(lexicon, text, 'ipa', word));
  return word.segments;
}

type Place = [accepts: Test, sign?: string];

/** A template such as VC*V, or segments written out, of which a sign such as * repeats the last. */
function literalPlaces(lexicon: Lexicon, text: string): Place[] {
  const { alphabet } = lexicon;
  if (TEMPLATE.test(text) && !inventoryOf(alphabet).some((segment) => alphabet.symbolOf(segment) === text)) {
    const slots = [...text.matchAll(/([CV])([^CV]?)/g)];
    return slots.map(([, slot, sign]) => [(segment) => alphabet.isNucleus(segment) === (slot === 'V'), sign]);
  }
  // X-SAMPA, DISC and users' own alphabets have segments written ? and +.
  const hasSignsAsSegments = lexicon.notations.some((notation) => notation !== 'ipa' && notation !== 'arpabet');
  const runs = [...text.matchAll(hasSignsAsSegments ? /(.+?)([*₀]|$)/gu : /(.+?)([*₀+?]|$)/gu)];
  return runs.flatMap(([, run, sign]) =>
    literalSegments(lexicon, run).map((literal, index, { length }): Place => [
      (segment) => segment === literal,
      index === length - 1 ? sign : '',
    ]),
  );
}

/** Drops optional elements at either end: "C* V" matches the same words as "V", but would count "stra" four times. */
function trimmed(pattern: PatternElement[]): Pattern {
  const isNeeded = ({ quantifier }: PatternElement): boolean => !quantifier;
  return pattern.slice(Math.max(0, pattern.findIndex(isNeeded)), pattern.findLastIndex(isNeeded) + 1);
}

/**
 * Reads a feature pattern: a sequence of `#` (a word edge), `[+labial,-voice]` (segments with those values), `[]`
 * (any segment), `[^+nasal]` (all but those), `{p, t, k}` (any of those), C, V, and segments written out.
 * After any of these, `*` or `₀` stands for any number of them, `+` for one or more, and `?` for one or none.
 *
 * @example parsePattern(english, '# [+labial] [+round,-syllabic]') // matches the pw of "pwip"
 */
export function parsePattern(lexicon: Lexicon, text: string): Pattern {
  if (text.length > MAX_PATTERN_LENGTH)
    throw new InputError(`A pattern can have up to ${MAX_PATTERN_LENGTH} characters.`);
  const element = (accepts: Test, isEdge = false): PatternElement => {
    const fits = inventoryOf(lexicon.alphabet).map(accepts);
    const members = inventoryOf(lexicon.alphabet).filter((segment) => fits[segment]);
    return { members, accepts: (segment) => fits[segment] ?? accepts(segment), isEdge };
  };
  const elementsOf = ([accepts, sign]: Place, isFirst: boolean): PatternElement[] => {
    const one = element(accepts);
    if (!sign) return [one];
    const many: PatternElement = { ...one, quantifier: sign === '?' ? '?' : '*' };
    return sign !== '+' ? [many] : isFirst ? [many, one] : [one, many];
  };
  const parts = [...text.matchAll(PART)].flatMap(([, edge, bundle, set, sign, literal, stray]): (Place | '#')[] => {
    if (stray) throw new InputError(`The “${stray}” in “${text}” has no partner. Write a class as [+labial,-voice].`);
    if (edge) return ['#'];
    if (bundle !== undefined) return [[bundleTest(lexicon.alphabet, bundle), sign]];
    if (set === undefined) return literalPlaces(lexicon, literal);
    const members = set.split(/[\s,]+/).flatMap((member) => literalSegments(lexicon, member));
    return [[(segment) => members.includes(segment), sign]];
  });
  const pattern = trimmed(
    parts.flatMap((part, index) => (part === '#' ? [element(() => false, true)] : elementsOf(part, index === 0))),
  );
  if (pattern.every(({ isEdge }) => isEdge)) {
    throw new InputError(
      'The pattern has no segments that must be there. Write one such as # [+labial] [+round,-syllabic].',
    );
  }
  if (pattern.slice(1, -1).some(({ isEdge }) => isEdge)) {
    throw new InputError(`“${text}” has a # in the middle. A word edge can only come first or last.`);
  }
  return pattern;
}

function fitsAt(element: PatternElement, segments: readonly Segment[], place: number): boolean {
  if (place >= 0 && place < segments.length) return element.accepts(segments[place]);
  return element.isEdge && place <= segments.length;
}

/** Whether the pattern fits with its first element at `start`. The edges are at −1 and at the word's length. */
function matchesAt(pattern: Pattern, segments: readonly Segment[], start: number): boolean {
  let index = 0;
  for (; index < pattern.length && !pattern[index].quantifier; index++) {
    if (!fitsAt(pattern[index], segments, start + index)) return false;
  }
  if (index === pattern.length) return true;
  // From the first quantifier on, all the places that the match may have reached go forward together.
  let places = new Set([start + index]);
  for (const element of pattern.slice(index)) {
    const next = new Set(element.quantifier ? places : []);
    for (const place of element.quantifier === '*' ? next : places) {
      if (fitsAt(element, segments, place)) next.add(place + 1);
    }
    places = next;
  }
  return places.size > 0;
}

/** At how many places of a word a pattern starts. Occurrences may overlap. */
export function countMatches(pattern: Pattern, segments: readonly Segment[]): number {
  let count = 0;
  for (let start = -1; start < segments.length; start++) if (matchesAt(pattern, segments, start)) count++;
  return count;
}
