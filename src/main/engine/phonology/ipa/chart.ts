import type { FeatureValue } from '../types';
import { diacritics, NONSYLLABIC, otherTones, prefixes, toneBundle, tones } from './diacritics';
import { type Bundle, letters } from './letters';
import { lettersIn } from './normalize';

/** A segment's specified features. */
export type Values = ReadonlyMap<string, FeatureValue>;

/** Every language's chart has these, underspecified as they are in the tables of letters. */
export const coreFeatures = (
  'syllabic consonantal approximant sonorant continuant nasal voice spread labial round coronal anterior strident ' +
  'lateral dorsal high low back tense diphthong rhotic'
).split(' ');

/** These join a language's chart, in this order and before any others, only where they tell two segments apart. */
export const finerFeatures = (
  'long constricted aspirated nasalized reduced affricate implosive click labialized palatalized velarized ' +
  'pharyngealized retroflex palatal uvular pharyngeal dental labiodental trill tap central breathy creaky fortis ' +
  'highTone lowTone midTone rising falling extremeTone highEnd lowEnd midEnd extremeEnd peaking dipping sustained ' +
  'offglide frontGlide roundGlide highGlide lowGlide tenseGlide onglide triphthong rhotacized overlong halfLong ' +
  'extraShort preaspirated preglottalized doubleClosure lateralRelease nasalRelease unreleased linguolabial apical ' +
  'laminal advanced retracted raised lowered advancedRoot retractedRoot moreRound lessRound centralized devoiced ' +
  'voiced lenis semivowel'
).split(' ');

function valuesIn(...bundles: Bundle[]): Map<string, FeatureValue> {
  const values = bundles.join(' ').match(/\S+/g) ?? [];
  return new Map(values.map((value) => [value.slice(1), value[0] === '+' ? 1 : -1]));
}

interface Letter {
  base: Bundle;
  marks: Bundle;
  has(feature: string): boolean;
  text: string;
}

/**
 * The features of a mark before a letter. One that usually follows, as in ˤɑ at the start of a word, counts as an
 * onglide.
 */
function prefixBundle(mark: string): Bundle {
  return prefixes.get(mark) ?? `${diacritics.get(mark)} +onglide`;
}

function readLetter(text: string): Letter | undefined {
  const characters = [...text];
  const before = characters.length > 1 && /\p{Lm}/u.test(characters[0]) && diacritics.has(characters[0]);
  const prefix = before ? prefixBundle(characters.shift()!) : '';
  const base = letters.get(characters.shift() ?? '');
  if (!base || characters.some((mark) => !diacritics.has(mark) && !tones.has(mark) && !otherTones.has(mark))) {
    return undefined;
  }
  const levels = characters.flatMap((mark) => tones.get(mark) ?? []);
  const marks = [prefix, ...characters.map((mark) => diacritics.get(mark) ?? otherTones.get(mark))];
  if (levels.length > 0) marks.push(toneBundle(levels));
  if (text.includes('ːː')) marks.push('+overlong');
  const values = valuesIn(base);
  return { base, marks: marks.join(' '), has: (feature) => values.get(feature) === 1, text };
}

function diphthong(vowels: Letter[]): Bundle {
  const hasOnglide = vowels[0].text.includes(NONSYLLABIC);
  const [head, glide] = hasOnglide ? [vowels[1], vowels[0]] : [vowels[0], vowels[vowels.length - 1]];
  const glideFeatures = ['round', 'high', 'low', 'tense'].filter((feature) => glide.has(feature));
  // As in most accounts of English, eɪ and oʊ pattern with the plain tense vowels.
  const isNarrow = head.has('tense') && !head.has('high') && !head.has('low') && head.has('back') === glide.has('back');
  return [
    head.base,
    ...vowels.map(({ marks }) => marks),
    '+syllabic +offglide',
    isNarrow ? '' : '+diphthong',
    glide.has('back') ? '' : `+frontGlide ${head.text[0] === 'a' ? '-back' : ''}`,
    ...glideFeatures.map((feature) => `+${feature}Glide`),
    hasOnglide ? '+onglide' : '',
    vowels.length > 2 ? '+triphthong' : '',
  ].join(' ');
}

/** Affricates, prenasalized consonants, double closures such as kp, and clicks with their accompaniment. */
function complexConsonant([first, ...rest]: Letter[]): Bundle | undefined {
  const second = rest[0];
  const tail = rest.length === 1 ? `${second.base} ${second.marks}` : complexConsonant(rest);
  if (!tail) return undefined;
  const isStop = (letter: Letter): boolean => !letter.has('continuant') && !letter.has('nasal');
  const sharesPlace = ['labial', 'coronal', 'dorsal'].some((place) => first.has(place) && second.has(place));
  if (first.has('nasal') && !second.has('sonorant')) return `${tail} ${first.marks} +nasal +nasalized`;
  if (rest.length > 1) return undefined;
  if (first.has('click') || second.has('click')) {
    const [click, back] = first.has('click') ? [first, second] : [second, first];
    const added = ['voice', 'nasal', 'uvular', 'constricted', 'spread'].filter((feature) => back.has(feature));
    const release = back.has('continuant') ? '+affricate' : '';
    return [click.base, click.marks, back.marks, release, ...added.map((feature) => `+${feature}`)].join(' ');
  }
  if (isStop(first) && second.has('continuant') && !second.has('sonorant') && sharesPlace) {
    return `${tail} ${first.marks} -continuant +affricate`;
  }
  const isDouble = first.has('dorsal') && second.has('labial') && !first.has('continuant') && !second.has('continuant');
  return isDouble ? `${first.base} ${first.marks} ${tail} +doubleClosure` : undefined;
}

function bundleOf(parts: Letter[]): Bundle | undefined {
  if (parts.length === 1) return `${parts[0].base} ${parts[0].marks}`;
  const vowels = parts.filter((part) => part.has('syllabic')).length;
  if (vowels === parts.length) return diphthong(parts);
  if (vowels === 0) return complexConsonant(parts);
  // Aligners write the diphthongs as aj and aw.
  const endsInGlide = parts.length === 2 && parts[0].has('syllabic') && parts[1].has('high');
  return endsInGlide ? `${diphthong(parts)} +consonantalGlide` : undefined;
}

/** The built-in chart: the features of any one segment in normalized IPA, or undefined if it is not one. */
export function ipaValues(segment: string): Values | undefined {
  const parts = lettersIn(segment).map(readLetter);
  if (parts.length === 0 || parts.length > 3 || parts.includes(undefined)) return undefined;
  const bundle = bundleOf(parts as Letter[]);
  return bundle === undefined ? undefined : valuesIn(bundle);
}

const letterOrder = new Map([...letters.keys()].map((letter, place) => [letter, place]));

/** Sorts segments as the IPA chart does: consonants by manner and place, then vowels. */
export function compareIpa(a: string, b: string): number {
  const placeOf = (ipa: string): number =>
    [...ipa].map((character) => letterOrder.get(character)).find((place) => place !== undefined) ?? letters.size;
  return placeOf(a) - placeOf(b) || (a < b ? -1 : 1);
}
