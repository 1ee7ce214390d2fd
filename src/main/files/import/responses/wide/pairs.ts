import { asksAboutPerson, keyOf, namesGrouping, suggestsItem } from '../../vocabulary';
import { areAnswers } from '../answers';
import { type Field, wordingOf } from '../fields';
import { isWordLike, shownText } from '../item-names';
import { PATTERN } from '../thresholds';
import type { Asked } from './headings';

const WORD = String.raw`[^\s,:;?"“”'|]+`;
const ID = String.raw`w[\da-z]{7}(?:s\d+)?`;
const QUOTE = `["“”']?`;
/** “blafe vs. bnafe”, “Which is better, blafe or bnafe?”, ["blafe","bnafe"], and two of Blafe's ids. */
const PAIRS = [
  String.raw`(?:^|[\s:])${QUOTE}(${WORD})${QUOTE}(?:\s*\|\|?\s*|[\s_](?:vs\.?|versus|or)[\s_])${QUOTE}(${WORD}?)${QUOTE}[?.]?$`,
  String.raw`^\[\s*["']([^"']+)["'],\s*["']([^"']+)["']\s*\]$`,
  String.raw`(?:^|_)(${ID})_(${ID})(?:_|$)`,
].map((pattern) => new RegExp(pattern, 'u'));
const LOOSE_PAIR = /^([^\s_,;/~–-]+)[\s_,;/~–-]+([^\s_,;/~–-]+)$/u;
const LONGEST_TEXT = 500;

/** The two words that one text names. With `isSure`, any mark may stand between them, as in “blafe/bnafe”. */
export function pairIn(text: string, isSure = false): [string, string] | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const shown = shownText(text);
  const match = [...PAIRS, ...(isSure ? [LOOSE_PAIR] : [])].map((pattern) => pattern.exec(shown)).find(Boolean);
  return match && [match[1], match[2]].every((word) => /\p{L}{2}|\d/u.test(word)) ? [match[1], match[2]] : undefined;
}

/** The columns of a survey that each offer two words: named in the heading, or else the two that were answered. */
export function pairQuestions(fields: Field[], answersOf: (field: Field) => Map<string, number>): Asked[] {
  const few = fields.filter((field) => field.values.length <= PATTERN + 1);
  // If all questions get the same two answers, such as “First” and “Second”, those are not the words.
  const headed = few.filter((field) => [field.name, wordingOf(field)].some((text) => pairIn(text)));
  const areLabels = headed.length >= PATTERN && new Set(headed.flatMap(({ values }) => values.slice(1))).size <= 2;
  const found = few.flatMap((field) => {
    const [counts, wording] = [answersOf(field), wordingOf(field)];
    const answers = [...counts.keys()].map(shownText);
    // A column such as word3 says what each person was shown.
    const areWords =
      !areLabels &&
      !suggestsItem(field.name) &&
      !areAnswers(counts) &&
      answers.every((text) => isWordLike(text) && text.length > 1);
    const holdsAnswers = (pair?: string[]): boolean =>
      !!pair && (!areWords || answers.every((text) => pair.map(keyOf).includes(keyOf(text))));
    const named = [field.name, wording].map((text) => pairIn(text, areWords));
    if (answers.length > 2 || asksAboutPerson(wording) || namesGrouping(field.name)) return [];
    const pair = named.find(holdsAnswers) ?? (areWords ? answers : undefined);
    return pair ? [{ field, pair, isNamed: named.some(holdsAnswers) }] : [];
  });
  // “Good or bad?” is asked about item after item, while each pair has words of its own.
  const whole = new Set(found.flatMap(({ pair }) => (pair.length === 2 ? pair.toSorted().join() : [])));
  const rated = fields.filter((field) => !found.some((one) => one.field === field) && areAnswers(answersOf(field)));
  if (whole.size < Math.max(PATTERN, rated.length, found.length / PATTERN)) return [];
  return found.map(({ field, pair, isNamed }) => ({
    ...{ field, key: 'pairs', name: '(the pairs)', wording: '' },
    item: pair.join(isNamed ? '|' : UNORDERED),
  }));
}

/** “blafe||bnafe” is a pair whose order the export does not give. */
export const UNORDERED = '||';
