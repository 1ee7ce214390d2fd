import { addCount } from '../collections';
import { cached } from '../memoize';
import { BREAK, isStressMark, SPACE } from './ipa/cut';
import { TIE } from './ipa/diacritics';
import { isOffglide, lettersIn, segmentName, withoutTones } from './ipa/normalize';
import { FIRST_CODE } from './packing';
import type { Entries } from './types';

/** How often a lexicon writes some letters in each way. */
export interface Tally {
  tied: number;
  /** Untied, and between spaces, as in "tʃ a". */
  grouped: number;
  /** With nothing between them. */
  plain: number;
  /** With nothing between them, and the second marked as a glide. */
  marked: number;
  spaced: number;
  /** Each way of writing them untied, such as "a ʊ̯". */
  writings: Map<string, number>;
}

/** A run of pieces, with the longer runs by the number of their next piece. */
interface Run {
  count: number;
  longer: Run[];
}

function countRuns({ symbols, sounds }: Entries, longest: number): Run {
  const space = symbols.indexOf(SPACE);
  const endsRun = symbols.map((piece) => piece === BREAK || isStressMark(piece));
  const root: Run = { count: 0, longer: [] };
  for (const sound of sounds) {
    for (let start = 0; start < sound.length; start++) {
      let run = root;
      for (let place = start, letters = 0; place < sound.length && letters < longest; place++) {
        const piece = sound.charCodeAt(place) - FIRST_CODE;
        if (endsRun[piece] || (piece === space && place === start)) break;
        run = run.longer[piece] ??= { count: 0, longer: [] };
        run.count++;
        if (piece !== space) letters++;
      }
    }
  }
  return root;
}

/**
 * For each run of up to `longest` letters, how the words write it: t and s may be "t͡s" 90 times and "t s" 4 times.
 * `written` holds the words' `piecesOf`.
 */
export function tallySequences(written: Entries, longest: number): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const add = (pieces: string[], count: number): void => {
    const letters = pieces.filter((piece) => piece !== SPACE);
    const name = segmentName(letters.join(''));
    if (pieces.at(-1) === SPACE || lettersIn(withoutTones(name)).length < 2) return;
    const tally = cached(tallies, withoutTones(name), () => ({
      tied: 0,
      grouped: 0,
      plain: 0,
      marked: 0,
      spaced: 0,
      writings: new Map(),
    }));
    if (letters.length === 1) tally[letters[0].includes(TIE) ? 'tied' : 'grouped'] += count;
    else {
      tally[pieces.includes(SPACE) ? 'spaced' : isOffglide(letters.join('')) ? 'marked' : 'plain'] += count;
      addCount(tally.writings, letters.map((letter) => withoutTones(segmentName(letter))).join(' '), count);
    }
  };
  const visit = ({ longer }: Run, before: string[]): void =>
    longer.forEach((run, piece) => {
      const pieces = [...before, written.symbols[piece]];
      add(pieces, run.count);
      visit(run, pieces);
    });
  visit(countRuns(written, longest), []);
  return tallies;
}
