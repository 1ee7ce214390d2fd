import { greatest, groups, rollup } from 'd3-array';
import { hintsAtRating, keyOf, namesOtherNumber } from '../../vocabulary';
import { CLEAR_LEAD, MAX_LABEL, most, PATTERN } from '../thresholds';

/** A text cut into the item and the wording around it. */
export interface Cut {
  item: string;
  /** The text with … for the item; empty if the item is all of it. */
  wording: string;
  /** The same for all texts with this wording. */
  key: string;
}

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’_.-][\p{L}\p{M}\p{N}]+)*/gu;
const SET_OFF = /\[([^[\]]+)\]|[“"„«‘「]\s?([^“”"„«»‘’「」]+?)\s?[”"“»’」]/g;
/** A word with a hint after it, as in “blafe (rhymes with safe)”. */
const HINTED = /^(\S+) (\(.*\)|\[.*\]|\/.*\/)$/;
/** One segment, such as “IH1”, “ˈaɪ” or “t͡ʃʰ”. */
const SEGMENT = /^(\P{Ll}{1,3}|[ˈˌ]?(.[\p{M}\p{Lm}]*){1,2}|\S{1,3}[\u0361\u035c]\S{1,5})$/u;

/** One word, or one transcription with spaces between its segments. */
export function isOneWord(text: string): boolean {
  if (text === '' || text.length > 2 * MAX_LABEL) return false;
  return !/\s/.test(text) || text.split(/\s+/).every((part) => SEGMENT.test(part));
}

/** “Word 3 of 40: …” and “Word 4 of 40: …” have one key, since a wording's first number often only counts. */
export function cutOf(item: string, wording = ''): Cut {
  return { item: item.trim(), wording, key: wording.replace(/\d+/, '').split('…').map(keyOf).join('…') };
}

/** Every way to take an item out of a text, the largest pieces first. `spread` counts the texts that have a word. */
function cutsOf(text: string, spread: Map<string, number>): Cut[] {
  if (isOneWord(text) && !/.\[|「/.test(text)) {
    // As in rating_blafe and blafe.rt.
    const word = text.replace(/^\[(.+)\]$/, '$1');
    const pieces = word.split(/[_.]/);
    const measure = pieces.findIndex((piece) => piece.length > 1 && (hintsAtRating(piece) || namesOtherNumber(piece)));
    const rest = pieces.toSpliced(measure, 1).join('_');
    return [measure >= 0 && /\p{L}/u.test(rest) ? cutOf(rest, `${pieces[measure]} …`) : cutOf(word)];
  }
  const setOff = [...text.matchAll(SET_OFF)].map(({ 0: { length }, 1: bracketed, 2: inQuotes, index }) =>
    cutOf(bracketed ?? inQuotes, `${text.slice(0, index)}…${text.slice(index + length)}`),
  );
  const parts = text.includes(' - ') ? text.split(' - ') : [];
  const rare = groups(text.match(WORD) ?? [], (word) => word.toLowerCase())
    .filter(([word]) => /\p{L}/u.test(word))
    .sort(([a], [b]) => (spread.get(a) ?? 0) - (spread.get(b) ?? 0));
  return [
    ...setOff.reverse(),
    ...parts.map((part, index) => cutOf(part, parts.with(index, '…').join(' - '))),
    ...rare.slice(0, PATTERN).map(([word, spellings]) => {
      const wording = text.replace(WORD, (other) => (spellings.includes(other) ? '…' : other));
      return cutOf(spellings.includes(word) ? word : spellings[0], wording);
    }),
  ];
}

/** The ways to take all of a text but its first or last part for the item, which can then be a phrase. */
function framesOf(text: string): Cut[] {
  const ends = [/^(.+? - )(.+)$/, /^(.+?[:?.!] )(.+)$/, /^(.+[:?.!] )(.+)$/].flatMap((pattern) => {
    const [, before, item] = pattern.exec(text) ?? [];
    return item ? [cutOf(item, `${before}…`)] : [];
  });
  const last = text.lastIndexOf(' - ');
  return last > 0 ? [cutOf(text.slice(0, last), `…${text.slice(last)}`), ...ends] : ends;
}

/** For each text, the cut whose wording is shared by the most items, and their number. */
function widest(cuts: Cut[][]): { cut?: Cut; reach: number }[] {
  const sizeOf = (group: Cut[]): number => new Set(group.map(({ item }) => item)).size;
  const sizes = rollup(cuts.flat(), sizeOf, ({ key }) => key);
  const reachOf = ({ key }: Cut): number => sizes.get(key) ?? 0;
  return cuts.map((options) => {
    const cut = greatest(options, reachOf);
    return cut && reachOf(cut) > 1 ? { cut, reach: reachOf(cut) } : { reach: 0 };
  });
}

/**
 * Finds the item in each text as the piece in which it differs from the most others: in brackets, in quotes, between
 * dashes, inside a sentence or after a prompt. A text that shares its wording with no other has no cut.
 */
export function findItems(texts: readonly string[]): (Cut | undefined)[] {
  const tidied = texts.map((text) => text.replace(/\s+/g, ' ').replace(/^\d+[.)] |^ | $/g, ''));
  const used = tidied.flatMap((text) => [...new Set(text.toLowerCase().match(WORD))]);
  const spread = new Map(groups(used, String).map(([word, { length }]) => [word, length]));
  const areHinted = tidied.length > PATTERN && most(tidied, (text) => HINTED.test(text));
  const hinted = (text: string): Cut[] => (areHinted && HINTED.test(text) ? [cutOf(text.split(' ')[0], '… (…)')] : []);
  const pieces = widest(tidied.map((text) => [...cutsOf(text, spread), ...hinted(text)]));
  const frames = widest(tidied.map(framesOf));
  // After “Rate: ”, “how good is blafe” could be the item. It is not if “Rate: how good is …” fits most texts too.
  const isExplained = rollup(
    frames.keys(),
    (members) => most(members, (text) => CLEAR_LEAD * pieces[text].reach >= frames[text].reach),
    (text) => frames[text].cut?.key,
  );
  const keys = new Set(pieces.map(({ cut }) => cut?.key));
  return frames.map(({ cut }, text) =>
    cut && (!isExplained.get(cut.key) || (!pieces[text].cut && keys.has(cut.key))) ? cut : pieces[text].cut,
  );
}
