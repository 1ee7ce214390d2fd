import { oncePer } from '../memoize';
import { inventoryCutting } from './cutting';
import { cutIpa } from './ipa/cut';
import { TIE } from './ipa/diacritics';
import { lettersIn, normalizeIpa, PRIMARY, SECONDARY } from './ipa/normalize';
import { syllableStarts } from './syllables';
import type { Alphabet, Lexicon, Segment, Word } from './types';
import { nucleiOf } from './word';

const writings = oncePer((_alphabet: Alphabet): string[] => []);

/** An affricate or diphthong keeps its tie bar if it is foreign, or would be read back as two segments. */
function written(alphabet: Alphabet, segment: Segment): string {
  const write = (ipa: string): string => {
    const name = normalizeIpa(ipa);
    const needsTie = segment >= alphabet.size || cutIpa(name, inventoryCutting(alphabet)).length > 1;
    return needsTie ? lettersIn(name).join(TIE).normalize('NFC') : ipa;
  };
  return (writings(alphabet)[segment] ??= write(alphabet.ipaOf(segment)));
}

/** Whether two segments side by side could be read as something else, as t and ʃ would be read as tʃ. */
function runOn(alphabet: Alphabet, first: Segment, second: Segment): boolean {
  const pair = normalizeIpa(written(alphabet, first) + written(alphabet, second));
  const read = cutIpa(pair, inventoryCutting(alphabet)).map((name) => alphabet.segmentOf(name));
  const startsAnother = [...alphabet.known.keys()].some((name) => name.startsWith(pair) && name !== pair);
  return startsAnother || read.length !== 2 || read[0] !== first || read[1] !== second;
}

/** Remembers a test's answer for each pair of an alphabet's segments. */
function byPair(test: typeof runOn): (alphabet: Alphabet) => (first: Segment, second: Segment) => boolean {
  return oncePer((alphabet: Alphabet) => {
    const known: boolean[][] = [];
    return (first, second) => ((known[first] ??= [])[second] ??= test(alphabet, first, second));
  });
}

const rememberedRunOn = byPair(runOn);

/** IPA that reads back as the same word: stress is marked in longer words, and a dot parts segments that would merge. */
export function toIpa(lexicon: Lexicon, { segments, stress }: Word): string {
  const { alphabet } = lexicon;
  const nuclei = stress.length > 1 ? nucleiOf(alphabet, segments) : [];
  const starts = nuclei.length > 1 ? syllableStarts(lexicon, segments, nuclei) : [];
  const rhotic = alphabet.known.get('ɚ');
  const wouldMerge = rememberedRunOn(alphabet);
  const parts: string[] = [];
  segments.forEach((segment, place) => {
    const level = starts.includes(place) && stress[starts.indexOf(place)];
    if (level) parts.push(level === 1 ? PRIMARY : SECONDARY);
    else if (place > 0 && wouldMerge(segments[place - 1], segment)) parts.push('.');
    const isWeakRhotic = segment === rhotic && stress[nuclei.indexOf(place)] === 0;
    parts.push(isWeakRhotic ? 'ɚ' : written(alphabet, segment));
  });
  return parts.join('');
}

const mergesOverSpace = byPair((alphabet, ...segments) => {
  const pair = segments.map((segment) => normalizeIpa(alphabet.ipaOf(segment)));
  return cutIpa(pair.join(' '), inventoryCutting(alphabet)).join() !== pair.join();
});

/** The chart's own symbols, with spaces between them, and a dot where a space alone would not keep them apart. */
export function toSymbols({ alphabet }: Lexicon, { segments }: Word): string {
  const merges = alphabet.habits.sequences && mergesOverSpace(alphabet);
  const isParted = (place: number): boolean => place > 0 && !!merges?.(segments[place - 1], segments[place]);
  return segments.map((segment, place) => (isParted(place) ? '. ' : '') + alphabet.symbolOf(segment)).join(' ');
}

/** Segments in IPA, without stress. */
export function ipaOfSegments(alphabet: Alphabet, segments: readonly Segment[], separator = ''): string {
  return segments.map((segment) => alphabet.ipaOf(segment)).join(separator);
}

export function spacedIpa(alphabet: Alphabet, segments: readonly Segment[]): string {
  return ipaOfSegments(alphabet, segments, ' ');
}
