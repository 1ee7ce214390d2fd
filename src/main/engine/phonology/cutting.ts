import { cached, oncePer } from '../memoize';
import { type Cutting, USUAL_AFFRICATE, USUAL_DIPHTHONG } from './ipa/cut';
import { lettersIn, withoutTones } from './ipa/normalize';
import type { Alphabet, Habits } from './types';

/** What a chart says about segments, before a lexicon has been read. */
export interface Segments {
  /** The most letters that one has. */
  longest: number;
  isSegment: (name: string) => boolean;
  /** Whether these letters are one segment where nothing says otherwise. */
  isUsuallyOne(name: string): boolean;
}

/** The segments of the chart in something that it lacks as a whole, such as k͡s, or a˥ where a tone has its own row. */
function segmentsWithin(name: string, isSegment: Segments['isSegment']): string[] | undefined {
  const parts: string[] = [];
  for (let rest = name; rest !== '';) {
    let end = rest.length;
    while (end > 0 && !isSegment(rest.slice(0, end))) end--;
    if (end === 0) return undefined;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return parts;
}

/** The one way of cutting, for a lexicon's entries and for the words that are typed later. */
export function cuttingOf(segments: Segments, { sequences, vowelMarks }: Habits): Cutting {
  const answers = new Map<string, boolean>();
  const isSegment = (name: string): boolean => cached(answers, name, () => segments.isSegment(name));
  return {
    longest: segments.longest,
    isSegment,
    joins(name, isSpaced) {
      const sequence = sequences?.get(withoutTones(name));
      if (!sequence) return !isSpaced && segments.isUsuallyOne(name);
      // Where the lexicon writes two segments, a ʊ̯, a typed "aʊ" is joined here so that `partsOf` can give it those
      // two.
      if (sequence.cut === 'two') return USUAL_DIPHTHONG.test(name) && sequence.isMarked;
      return isSegment(name) && (sequence.cut === 'one' || (sequence.isPlainOne && !isSpaced));
    },
    partsOf(name) {
      const sequence = sequences?.get(withoutTones(name));
      if (sequence?.cut === 'two') return name === withoutTones(name) ? sequence.parts : lettersIn(name);
      return sequences && !isSegment(name) ? segmentsWithin(name, isSegment) : undefined;
    },
    vowelMarks,
  };
}

/** What is one segment under a chart. The inventory decides first: "tʃ" is t + ʃ in a language that has t and no tʃ. */
export function inventorySegments({ known, hasSegment }: Alphabet): Segments {
  const isUsual = (name: string): boolean => USUAL_AFFRICATE.test(name) || USUAL_DIPHTHONG.test(name);
  return {
    longest: Math.max(2, ...[...known.keys()].map((name) => lettersIn(name).length)),
    isSegment: hasSegment,
    isUsuallyOne: (name) => known.has(name) || (isUsual(name) && !known.has(name[0]) && hasSegment(name)),
  };
}

export const inventoryCutting = oncePer((alphabet: Alphabet) =>
  cuttingOf(inventorySegments(alphabet), alphabet.habits),
);

/** Pairs that are affricates in some languages and clusters in others. */
const POSSIBLE_AFFRICATE = /^ⁿ?(ts|dz|pf|tɬ|dɮ|kx|qχ|kp|ɡb)[\p{M}\p{Lm}]*$/u;
const POSSIBLE_AFFRICATE_START =
  /^[ˈˌ]?(t(?: |\u0361)?[sɬ]|d(?: |\u0361)?[zɮ]|p(?: |\u0361)?f|k(?: |\u0361)?[xp]|q(?: |\u0361)?χ|ɡ(?: |\u0361)?b)/u;
const MIN_INITIAL_SHARE = 0.003;

/** Where there is no inventory yet, letters are one segment if they usually are or if, like German ts, they start words. */
export function usualCompounds(words: readonly string[]): (name: string) => boolean {
  const initial = new Map<string, number>();
  for (const word of words) {
    const start = POSSIBLE_AFFRICATE_START.exec(word)?.[1].replace(/ |\u0361/, '');
    if (start) initial.set(start, (initial.get(start) ?? 0) + 1);
  }
  return (name) => {
    const pair = POSSIBLE_AFFRICATE.exec(name)?.[1];
    if (pair) return name.includes('ʼ') || (initial.get(pair) ?? 0) > MIN_INITIAL_SHARE * words.length;
    return USUAL_AFFRICATE.test(name) || USUAL_DIPHTHONG.test(name);
  };
}
