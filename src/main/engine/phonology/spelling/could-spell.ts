import { greatest, group, mode, range, sum } from 'd3-array';
import { spellingKey } from '../dictionary';
import type { Lexicon } from '../types';
import { oncePerLanguage, soundKey } from '../word';
import { letterKindsOf } from './chunks';
import { digraphTest, usualVowelsTest, vowelWeights } from './graphemes';
import { judge } from './judge';
import { faithfulness, sharedVowelTest } from './letters';
import { mutedPairTest } from './plainness';
import { type Beam, type Guess, search, type Step } from './search';
import { SequenceModel } from './sequence-model';
import { alignmentsOf } from './speller';

/**
 * Three letters of context. With more, the model would recognize whole words, and allow "bead" only its own reading.
 */
const ORDER = 3;
const BEAM: Beam = { width: 40, floor: 1e-6 };

/** A reading is plausible down to this fraction of the likeliest one's probability. */
export const PLAUSIBLE = 1 / 50;
/** Stricter for a single vowel letter. Any i can be [aɪ] somewhere, so a loose limit would accept "pim" for [paɪm]. */
const PLAUSIBLE_FOR_VOWEL_LETTER = 1 / 10;

/** Tests spellings against sounds that are known. Sounds are as `soundKey` gives them. */
export interface SpellingTest {
  /** The text's letters, without spaces and punctuation; undefined if no word has one of them. */
  lettersIn(text: string): string[] | undefined;
  couldSpell(letters: string[], sounds: string): boolean;
  /** How else the letters could be read by someone who expects those sounds, the likeliest first. */
  otherReadings(letters: string[], sounds: string): Guess[];
}

function makeSpellingTest(lexicon: Lexicon): SpellingTest {
  const alignments = alignmentsOf(lexicon);
  const { graphones, words } = alignments;
  const kinds = letterKindsOf(lexicon);
  const model = new SequenceModel(words, ORDER);
  const isFaithful = faithfulness(alignments, kinds);
  const isWhole = digraphTest(alignments, kinds);
  const sharesVowel = sharedVowelTest(alignments, kinds);
  const isUsual = usualVowelsTest(alignments, kinds);
  const uses = new Int32Array(graphones.length + 1);
  const isSilent = (graphone = 0): boolean => graphones[graphone - 1]?.[1].length === 0;
  // Counts each letter's sounds, except after a silent letter: "ng" would make [ŋ] the commonest sound of g.
  for (const word of words) word.forEach((graphone, place) => (uses[graphone] += Number(!isSilent(word[place - 1]))));
  const steps = graphones.map(([, sounds], index): Step => {
    return { graphone: index + 1, takes: 1, writes: soundKey(sounds.map((name) => lexicon.alphabet.known.get(name)!)) };
  });
  const byLetter = group(steps, ({ graphone }) => graphones[graphone - 1][0]);
  /** The commonest sound of each consonant letter. */
  const plain = new Map(
    [...byLetter]
      .filter(([letter]) => !kinds.vowels.has(letter))
      .map(([letter, all]) => [letter, greatest(all, ({ graphone, writes }) => (writes ? uses[graphone] : 0))]),
  );
  // A vowel letter that mostly starts words as a consonant, like the y of "yes", may always be that: "byoov".
  for (const letter of kinds.vowels) {
    const first = words.filter(([graphone]) => graphones[graphone - 1][0] === letter).map(([graphone]) => graphone);
    const usual = first.length > 0 ? steps[mode(first) - 1] : undefined;
    if (usual?.writes && kinds.nuclei[usual.graphone] === 0) plain.set(letter, usual);
  }
  const isMuted = mutedPairTest(alignments);
  /** After any consonant, the t of "tch" is silent as it is in "catch": "zeltch". */
  const opensDigraph = (letters: string[], place: number): boolean =>
    place > 0 && !kinds.vowels.has(letters[place - 1]) && isMuted(letters[place] + letters[place + 1]);
  /** That y is silent only after another vowel letter: in "bay", and not in "byoov". */
  const mustSound = (letters: string[], place: number): boolean =>
    kinds.vowels.has(letters[place]) && plain.has(letters[place]) && !kinds.vowels.has(letters[place - 1]);
  const optionsAt = (letters: string[]): Step[][] =>
    letters.map((letter, place) =>
      byLetter
        .get(letter)!
        .filter(({ writes }) => writes || !mustSound(letters, place))
        .filter(
          (step) =>
            step === plain.get(letter) ||
            (!step.writes && (sharesVowel(letters, place) || opensDigraph(letters, place))) ||
            (isFaithful(letters, place, step.graphone) && isWhole(letters, place, step.graphone)),
        ),
    );
  const weights = vowelWeights(alignments, kinds);
  const vowelsOf = (path: number[]): number => sum(path, (graphone) => weights[graphone]);

  // With one more letter of context, this model sees that the e of "pime" ends the word, and so lengthens the i.
  const weigh = judge(alignments, kinds, ORDER + 1);
  const readings = (options: Step[][]): Guess[] =>
    search(model, [...options, []], BEAM)
      .map((guess) => ({ ...guess, probability: weigh(guess) }))
      .sort((a, b) => b.probability - a.probability);

  /** The likeliest way for the letters to give just these sounds. The places are those of a grid of letters by sounds. */
  const pathTo = (options: Step[][], sounds: string): number[] | undefined => {
    const width = sounds.length + 1;
    const grid = range((options.length + 1) * width).map((cell) =>
      (options[Math.floor(cell / width)] ?? [])
        .filter(({ writes }) => sounds.startsWith(writes, cell % width))
        .map((step) => ({ ...step, takes: width + step.writes.length })),
    );
    return search(model, grid, BEAM).at(0)?.path;
  };

  return {
    lettersIn(text) {
      const known = (letter: string): string => (byLetter.has(letter) ? letter : letter.normalize('NFD')[0]);
      const letters = [...spellingKey(text).replace(/[\s\p{P}]/gu, '')].map(known);
      return letters.every((letter) => byLetter.has(letter)) ? letters : undefined;
    },

    /*
     * A consonant letter may always have its commonest sound, or "knout" could never spell [kn]. Each stretch of other
     * letters is weighed on its own, so that a long word is judged no harder than a short one.
     */
    couldSpell(letters, sounds) {
      const options = optionsAt(letters);
      const path = pathTo(options, sounds);
      if (!path) return false;
      const marked = path.map((graphone, place) => (plain.get(letters[place])?.graphone === graphone ? ' ' : '?'));
      return [...marked.join('').matchAll(/\?+/g)].every(({ index, 0: { length } }) => {
        if (isUsual(path.slice(index, index + length))) return true;
        const [first, last] = [index, index + length - 1];
        // The h of "thlem" is silent only if the t is not the first half of "th".
        const reach = (end: number): number => (kinds.vowels.has(letters[end]) ? 0 : 1);
        const isOpen = (place: number): boolean => place >= first - reach(first) && place <= last + reach(last);
        const open = path.map((graphone, place) => (isOpen(place) ? options[place] : [steps[graphone - 1]]));
        // Readings with fewer or weaker vowels are no rivals: "gitpes" may spell [ɡɪtpɛs], though most readers would
        // drop its e.
        const rivals = readings(open).filter((guess) => vowelsOf(guess.path) >= vowelsOf(path));
        const found = rivals.find(({ output }) => output === sounds);
        const least = length === 1 && kinds.vowels.has(letters[index]) ? PLAUSIBLE_FOR_VOWEL_LETTER : PLAUSIBLE;
        return !!found && found.probability >= least * rivals[0].probability;
      });
    },

    otherReadings(letters, sounds) {
      const own = letters.map((letter) => plain.get(letter));
      const isCluster = (first?: Step, second?: Step): boolean =>
        !!first && !!second && sounds.includes(first.writes + second.writes);
      const options = optionsAt(letters).map((all, place) =>
        isCluster(own[place], own[place + 1]) ? [own[place]!] : all,
      );
      return readings(options).filter(({ output }) => output !== sounds);
    },
  };
}

export const spellingTestOf = oncePerLanguage(makeSpellingTest);
