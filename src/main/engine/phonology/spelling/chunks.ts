import { spellingKey } from '../dictionary';
import type { Alphabet, Form, Lexicon, Word } from '../types';
import { oncePerLanguage, soundKey } from '../word';
import type { Path } from './align';
import { lettersOf } from './letters';
import { alignmentsOf } from './speller';

/** A real word cut before each vowel, in its sounds and its letters alike: "r|abb|it". The first chunk may be empty. */
export interface Chunked {
  word: Form;
  sounds: string[];
  letters: string[];
}

export function soundChunks(alphabet: Alphabet, { segments }: Word): string[] {
  const key = soundKey(segments);
  const chunks: string[] = [];
  let cut = 0;
  for (let place = 0; place < segments.length; place++)
    if (alphabet.isNucleus(segments[place])) chunks.push(key.slice(cut, (cut = place)));
  chunks.push(key.slice(cut));
  return chunks;
}

export const letterKindsOf = oncePerLanguage((lexicon) => lettersOf(lexicon.alphabet, alignmentsOf(lexicon)));

export function chunked(lexicon: Lexicon, forms: readonly Form[]): Chunked[] {
  const { graphones, words } = alignmentsOf(lexicon);
  const { nuclei, vowels } = letterKindsOf(lexicon);
  const isSilentVowel = (graphone: number): boolean =>
    graphones[graphone - 1][1].length === 0 && vowels.has(graphones[graphone - 1][0]);
  const textOf = (path: Path, from = 0, to = path.length): string => {
    let text = '';
    for (let place = from; place < to; place++) text += graphones[path[place] - 1][0];
    return text;
  };
  const bySpelling = new Map(forms.map((form) => [spellingKey(form.spellings[0] ?? ''), form]));
  return words.flatMap((path) => {
    const word = bySpelling.get(textOf(path));
    if (!word) return [];
    const cuts = [0];
    path.forEach((graphone, place) => {
      if (nuclei[graphone] === 0) return;
      // In "touch" the u has the sound, and the o goes with it.
      let cut = place;
      while (cut > 0 && isSilentVowel(path[cut - 1])) cut--;
      cuts.push(cut);
    });
    const sounds = soundChunks(lexicon.alphabet, word);
    if (sounds.length !== cuts.length || sounds.length === 1) return [];
    return { word, sounds, letters: cuts.map((cut, place) => textOf(path, cut, cuts[place + 1])) };
  });
}
