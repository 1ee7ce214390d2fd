import { cross, greatest, max, sum } from 'd3-array';
import { addCount, inner } from '../../collections';
import { cached, oncePer } from '../../memoize';
import { buildsOf, stemsOf } from '../affixes';
import type { Form, Lexicon, Word } from '../types';
import { oncePerLanguage } from '../word';
import { type Chunked, chunked, letterKindsOf, soundChunks } from './chunks';
import { outliner, writtenStress } from './written-stress';

/** A spelling put together from those that real words give a word's parts. It has not been read back. */
export interface Draft {
  text: string;
  /** The letters before the first vowel. */
  onset: string;
  /** The share of writers who would choose it. */
  share: number;
  /** How often real words give its least reliable vowel the intended sound, from 0 to 1. */
  vowelClarity: number;
  /** The share of readers who would stress the intended syllable. */
  stressClarity: number;
}

interface Option {
  letters: string;
  share: number;
  clarity: number;
}

interface PartSpeller {
  draft(word: Word): Draft[];
  onsets(sound: string): string[];
  /** The best `vowelClarity` that a part can have at a place, counted from 1, in words of this stress. */
  clarity(stress: readonly number[], place: number, sound: string): number;
}

/** A way to spell a part that fewer of its words have is an exception. */
const USUAL_SHARE = 0.15;
/**
 * How many words' worth of weight goes to a spelling's pattern, beside its own words. "izz" is clear, since i before
 * two consonants is nearly always [ɪ]; "alm" is not, though "napalm" has it.
 */
const DOUBT = 1.7;
/** The context of a monosyllable's rhyme, which readers take from as few as two words. */
const MONOSYLLABLE = '101';
/**
 * A spelling may stand before a letter only if it fits this well. g for [dʒ] before a does not, since only "margarine"
 * has it.
 */
const LEAST_FIT = 0.25;
const MOST_DRAFTS = 4;

/** By whether a part has the main stress, how many syllables follow it, and how many the word has. */
const CONTEXTS = cross([0, 1], [0, 1, 2]).flatMap(([isStressed, fromEnd]) =>
  [1, 2, 3].map((syllables) => [`${isStressed}${fromEnd}${syllables}`, `${isStressed}${Math.min(fromEnd, 1)}:`]),
);
const FIRST_ONSET = ['^'];

/** A part's spelling depends on its place and on the main stress, as readers cannot see any other. The closer context is first. */
function contextsOf(stress: readonly number[], place: number, syllables: number): string[] {
  if (place === 0) return FIRST_ONSET;
  const isStressed = place > stress.length || stress[place - 1] === 1;
  return CONTEXTS[(isStressed ? 9 : 0) + 3 * Math.min(syllables - place, 2) + Math.min(syllables, 3) - 1];
}

/** The last sound and letter of a part and the first letter of the next, as one number. */
const jointOf = (sound: string, letters: string, next: string): number =>
  (sound.charCodeAt(sound.length - 1) + 1 || 0) +
  1024 * ((letters.charCodeAt(letters.length - 1) % 1024 || 0) + 1024 * (next.charCodeAt(0) % 1024));

/** From 0 to 1: whether a sound is spelled so before the next letter, as /k/ is with c before a but not before e. */
type Fit = (sound: string, letters: string, next: string) => number;

function learnFits(words: readonly Chunked[]): Fit {
  const joints = new Map<number, number>();
  for (const { sounds, letters } of words) {
    for (let place = 0; place < sounds.length - 1; place++)
      addCount(joints, jointOf(sounds[place], letters[place], letters[place + 1]));
  }
  const [SOUND, LETTER, NEXT] = [1023, 1023 << 10, 1023 << 20];
  const [bySound, byLetter, byNext] = [SOUND, SOUND | LETTER, SOUND | NEXT].map((mask) => {
    const totals = new Map<number, number>();
    for (const [joint, count] of joints) addCount(totals, joint & mask, count);
    return (joint: number) => totals.get(joint & mask)!;
  });
  const fits = new Map(
    [...joints].map(([joint, seen]) => [
      joint,
      Math.min(1, seen / ((byLetter(joint) * byNext(joint)) / bySound(joint))),
    ]),
  );
  return (sound, letters, next) => fits.get(jointOf(sound, letters, next)) ?? 0;
}

/** An unstressed vowel matters less. */
const weighed = (clarity: number, stress: number): number => (stress === 0 ? Math.sqrt(clarity) : clarity);

function learnParts(lexicon: Lexicon, forms: readonly Form[]): PartSpeller {
  const words = chunked(lexicon, forms);
  const outlineOf = outliner(letterKindsOf(lexicon).vowels, true);
  const builds = forms === lexicon.allForms ? undefined : buildsOf(lexicon);
  /** How many words have each spelling, by context and then by sound. */
  const ways = new Map<string, Map<string, Map<string, number>>>();
  for (const { word, sounds, letters } of words) {
    const end = builds?.get(word) === 'seeming' ? sounds.length - 1 : sounds.length;
    for (let place = 0; place < end; place++) {
      for (const context of contextsOf(word.stress, place, sounds.length - 1))
        addCount(inner(inner(ways, context), sounds[place]), letters[place]);
    }
  }
  const waysOf = (context: string, sound: string): [string, number][] => [...(ways.get(context)?.get(sound) ?? [])];
  const counts = new Map<string, number>();
  for (const [context, bySound] of ways) {
    for (const [sound, spellings] of bySound) {
      for (const [letters, count] of spellings) {
        addCount(counts, `${context} ${letters}`, count);
        if (addCount(counts, `${context} ${letters} ${sound[0]}`, count) > count) continue;
        addCount(counts, `${context}~${outlineOf(letters)}`);
        addCount(counts, `${context}~${outlineOf(letters)} ${sound[0]}`);
      }
    }
  }
  const countOf = (key: string): number => counts.get(key) ?? 0;
  const stressShare = writtenStress(words, letterKindsOf(lexicon).vowels);
  const fitOf = learnFits(words);

  const usualWays = (context: string, sound: string): Option[] => {
    const seen = waysOf(context, sound);
    const total = sum(seen, ([, count]) => count);
    const clarityOf = (letters: string): number => {
      const [own, outline] = [`${context} ${letters}`, `${context}~${outlineOf(letters)}`];
      const doubt = context === MONOSYLLABLE ? 0 : DOUBT;
      const prior = (countOf(`${outline} ${sound[0]}`) - 1) / countOf(outline);
      return (countOf(`${own} ${sound[0]}`) + doubt * prior) / (countOf(own) + doubt);
    };
    return seen
      .map(([letters, count]) => ({ letters, share: count / total, clarity: context === '^' ? 1 : clarityOf(letters) }))
      .filter(({ share }) => share >= USUAL_SHARE);
  };
  /** A cluster has one spelling, which suits the most vowels. One that few words have is spelled sound by sound. */
  const clusterWays = (sound: string): Option[] => {
    const reach = ({ letters, share }: Option, last = sound.slice(-1)): number =>
      share + sum(letterKindsOf(lexicon).vowels, (vowel) => Math.round(fitOf(last, letters, vowel)));
    const best = greatest(usualWays('^', sound), (option) => reach(option));
    if (best && ways.get('^')!.get(sound)!.get(best.letters)! > 1) return [{ ...best, share: 1 }];
    const singles = [...sound].map((each, place) =>
      greatest(usualWays('^', each), (option) => (place === sound.length - 1 ? reach(option) : option.share)),
    );
    return singles.every(Boolean)
      ? [{ letters: singles.map((each) => each!.letters).join(''), share: 1, clarity: 1 }]
      : [];
  };
  const options = new Map<string[], Map<string, Option[]>>();
  const optionsFor = (contexts: string[], sound: string): Option[] =>
    cached(inner(options, contexts), sound, () =>
      contexts[0] === '^' && sound.length > 1
        ? clusterWays(sound)
        : (contexts.map((context) => usualWays(context, sound)).find(({ length }) => length > 0) ?? []),
    );

  const draft = (word: Word): Draft[] => {
    const sounds = soundChunks(lexicon.alphabet, word);
    let partials = [{ letters: [] as string[], share: 1, merit: 1, vowelClarity: 1 }];
    // From the right, since a consonant's spelling depends on the letter after it.
    for (let place = sounds.length - 1; place >= 0; place--) {
      const longer: typeof partials = [];
      for (const option of optionsFor(contextsOf(word.stress, place, sounds.length - 1), sounds[place])) {
        for (const { letters, share, merit, vowelClarity } of partials) {
          const fit = letters.length === 0 ? 1 : fitOf(sounds[place], option.letters, letters[0]);
          if (fit < LEAST_FIT) continue;
          longer.push({
            letters: [option.letters, ...letters],
            share: share * option.share * fit,
            merit: merit * option.share * fit * option.clarity ** 4,
            vowelClarity: Math.min(vowelClarity, weighed(option.clarity, word.stress[place - 1])),
          });
        }
      }
      if (longer.length === 0) return [];
      partials = longer.length > 1 ? longer.sort((a, b) => b.merit - a.merit).slice(0, MOST_DRAFTS) : longer;
    }
    const total = partials.reduce((all, { share }) => all + share, 0);
    const stressed = word.stress.length > 1 ? word.stress.indexOf(1) : -1;
    return partials.map(({ letters, share, vowelClarity }) => ({
      text: letters.join(''),
      onset: letters[0],
      share: share / total,
      // Without stress, a vowel letter's readings in strong and weak syllables cannot be told apart.
      vowelClarity: lexicon.hasStress || sounds.length <= 2 ? vowelClarity : 1,
      stressClarity: stressed < 0 ? 1 : stressShare(letters, stressed),
    }));
  };
  return {
    draft,
    onsets: (sound) => waysOf('^', sound).flatMap(([letters, count]) => (count > 1 ? letters : [])),
    clarity: (stress, place, sound) =>
      max(optionsFor(contextsOf(stress, place, stress.length), sound), ({ clarity }) =>
        weighed(clarity, stress[place - 1]),
      ) ?? 0,
  };
}

const learned = oncePerLanguage((lexicon) => oncePer((forms: readonly Form[]) => learnParts(lexicon, forms)));

/**
 * Spells a word from its parts, the best way first, a hundred times as fast as `spell`. So every candidate can be
 * screened by its letters, and a rhyme or cluster is spelled alike in every word. Empty if no real word has some part.
 */
export function draftSpellings(lexicon: Lexicon, word: Word, models: readonly Form[] = stemsOf(lexicon)): Draft[] {
  return lexicon.hasSpellings ? learned(lexicon)(models).draft(word) : [];
}

/** The ways in which stems spell a first onset, as "sc" and "sk". */
export function onsetSpellings(lexicon: Lexicon, sound: string): string[] {
  return learned(lexicon)(stemsOf(lexicon)).onsets(sound);
}

/** The share of readers who must give a spelling its vowels, and its stress. */
const CLEAR = 0.66;

export function isClear({ vowelClarity, stressClarity }: Draft): boolean {
  return vowelClarity >= CLEAR && stressClarity >= CLEAR;
}

/** Whether a vowel and the consonants after it can be spelled so that readers know the vowel. */
export function hasClearSpelling(lexicon: Lexicon, stress: readonly number[], place: number, sound: string): boolean {
  return learned(lexicon)(stemsOf(lexicon)).clarity(stress, place, sound) >= CLEAR;
}
