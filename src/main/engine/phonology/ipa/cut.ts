import { oncePer } from '../../memoize';
import { joinStrayMarks, PRIMARY, SECONDARY, segmentName, unitsOf } from './normalize';

/** What decides where one segment ends and the next begins. */
export interface Cutting {
  /** The most letters that a segment can have. */
  longest: number;
  isSegment: (name: string) => boolean;
  /** Whether these letters are read together where they meet, with or without a space between them. */
  joins(name: string, isSpaced: boolean): boolean;
  /** The segments that these letters stand for, if they are not one. */
  partsOf(name: string): readonly string[] | undefined;
  /** Which of ʰ, ⁿ and ˀ stay with a vowel, rather than lean on the consonant after it. */
  vowelMarks: string;
}

/** Letters may be joined across a space, as "t ʃ" is into tʃ, but never across a break, as in "t.ʃ". */
export const SPACE = ' ';
export const BREAK = '.';

/** Syllable, morpheme and phrase boundaries, which separate segments and say nothing else here. */
const BREAKS = /[.\-‿·|‖↗↘]+|([ˈˌ])/u;

export const USUAL_AFFRICATE = /^[ⁿᶮᶯ]?(?:t\p{M}*ː?[ʃɕʂ]|d\p{M}*ː?[ʒʑʐ]|ʈʂ|ɖʐ)[\p{M}\p{Lm}]*$/u;
export const USUAL_DIPHTHONG = /^(?:[aeɔ]ɪ|[aoə]ʊ|ɔʏ)$/;

export function isStressMark(name: string): boolean {
  return name === PRIMARY || name === SECONDARY;
}

function piecesOfToken(token: string, { isSegment }: Cutting, isSpaced: boolean): string[] {
  if (isSpaced && isSegment(segmentName(token))) return [token];
  if (token === '+' && isSpaced) return [BREAK];
  const runs: string[] = [];
  // "ka.ˈta" splits into "ka", undefined for the dot, "", "ˈ" and "ta".
  for (const run of token.split(BREAKS) as (string | undefined)[]) {
    if (run === undefined) runs.push(BREAK);
    else if (isStressMark(run) || (isSpaced && run && isSegment(segmentName(run)))) runs.push(run);
    else if (run) for (const unit of unitsOf(run)) runs.push(unit);
  }
  // The space after several segments, as in "kat ʃa", ends a word or a syllable.
  return isSpaced && runs.filter((piece) => !isStressMark(piece)).length > 1 ? [BREAK, ...runs, BREAK] : runs;
}

/**
 * Splits normalized IPA as it is written, without deciding what is a segment: "ˈt͡sa.ts" gives ˈ, t͡s, a, a break, t
 * and s. Letters stay together only if they are tied or stand between spaces. `known` remembers the tokens of a long
 * list.
 */
export function piecesOf(ipa: string, cutting: Cutting, isSpaced: boolean, known?: Map<string, string[]>): string[] {
  // An asterisk marks a form as reconstructed or as ill formed.
  const bare = ipa[0] === '*' && !cutting.isSegment('*') ? ipa.slice(1) : ipa;
  const mended = joinStrayMarks(bare, cutting.isSegment, cutting.vowelMarks);
  if (!isSpaced && !BREAKS.test(mended)) return unitsOf(mended);
  const pieces: string[] = [];
  for (const token of mended.split(' ')) {
    if (token === '') continue;
    if (pieces.length > 0) pieces.push(SPACE);
    let read = isSpaced ? known?.get(token) : undefined;
    if (!read) {
      read = piecesOfToken(token, cutting, isSpaced);
      if (isSpaced) known?.set(token, read);
    }
    for (const piece of read) pieces.push(piece);
  }
  return pieces;
}

/**
 * A node in a tree of runs of pieces. That of t leads by ʃ to that of tʃ, which has `segments` if the two are read
 * together.
 */
interface Run {
  name: string;
  isSpaced: boolean;
  segments?: readonly string[];
  longer: Map<string, Run>;
}

const NONE: readonly string[] = [];

/** A lexicon asks about the same few thousand runs millions of times. */
const runsOf = oncePer((_cutting: Cutting): Run => ({ name: '', isSpaced: false, longer: new Map() }));

function extended(run: Run, piece: string, cutting: Cutting): Run {
  const isSpaced = run.isSpaced || piece === SPACE;
  const name = piece === SPACE ? run.name : segmentName(run.name + piece);
  const isJoined = piece !== SPACE && (run.name === '' || cutting.joins(name, isSpaced));
  const longer = {
    name,
    isSpaced,
    segments: isJoined ? (cutting.partsOf(name) ?? [name]) : undefined,
    longer: new Map(),
  };
  run.longer.set(piece, longer);
  return longer;
}

/** Joins pieces by longest match into the names of segments, with the stress marks in their places. */
export function joinPieces(pieces: readonly string[], cutting: Cutting): string[] {
  const names: string[] = [];
  const root = runsOf(cutting);
  for (let start = 0, end = 1; start < pieces.length; start = end++) {
    if (pieces[start] === SPACE) continue;
    if (isStressMark(pieces[start])) names.push(pieces[start]);
    let run = root;
    let segments: readonly string[] = NONE;
    for (let next = start, letters = 0; next < pieces.length && letters < cutting.longest; next++) {
      const piece = pieces[next];
      if (piece === BREAK || isStressMark(piece)) break;
      if (piece !== SPACE) letters++;
      run = run.longer.get(piece) ?? extended(run, piece, cutting);
      if (run.segments) {
        segments = run.segments;
        end = next + 1;
      }
    }
    for (const name of segments) names.push(name);
  }
  return names;
}

export function cutIpa(ipa: string, cutting: Cutting, isSpaced = ipa.includes(' ')): string[] {
  return joinPieces(piecesOf(ipa, cutting, isSpaced), cutting);
}
