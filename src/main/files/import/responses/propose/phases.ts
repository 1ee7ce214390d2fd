import { quoted, someNames } from '../../../../../shared/format';
import type { Reason } from '../../../../../shared/project/responses';
import { shareOf } from '../../../../engine/collections';
import * as words from '../../vocabulary';
import { saysYes, valence } from '../answers';
import {
  allRows,
  byValue,
  cell,
  type Field,
  type DataFrame,
  type Rows,
  sampleOf,
  valuesIn,
  wordingOf,
} from '../fields';
import { codeOf, type Export } from '../platform';
import { MAX_LABEL, MINOR, most, PATTERN } from '../thresholds';
import { isOneWord } from '../wide/template';

const sortsTrials = (field: Field): boolean => words.namesGrouping(wordingOf(field));

/** Columns with a few short values, which can say what kind of trial a row is. */
function labelColumns({ fields }: DataFrame): Field[] {
  const holdsContent = (heading: string): boolean =>
    [words.namesWord, words.namesParticipant].some((names) => names(heading)) ||
    (words.namesSomethingPersonal(heading) && !/screen|sheet/i.test(heading)) ||
    /^(stim|item|respons|answer|value|sentence)\w*$/i.test(heading);
  const isKind = (field: Field): boolean => sortsTrials(field) && !/^answer/i.test(wordingOf(field));
  return fields.filter(
    (field) =>
      field.values.length <= MAX_LABEL && !field.isDerived && (isKind(field) || !holdsContent(wordingOf(field))),
  );
}

function phaseOf(field: Field, text: string): Reason | undefined {
  const heading = words.wordsOf(wordingOf(field));
  if (/^(is )?(practi[cs]e|training|catch|attention check)( trial)?$/.test(heading) && (text === '1' || saysYes(text)))
    return words.saysCheck(heading) ? 'check' : 'practice';
  if (text.length > MAX_LABEL) return undefined;
  const isPractice = words.saysPractice(text) || (sortsTrials(field) && words.suggestsPractice(text));
  if (isPractice && !words.deniesPractice(text)) return 'practice';
  if (!sortsTrials(field)) return undefined;
  if (words.saysCheck(text)) return 'check';
  // A condition can be called "feedback" or "pause".
  return words.saysNoTrial(text) && !words.namesCondition(heading) ? 'notRating' : undefined;
}

/** By row, why the platform's marks or the researcher's labels leave it out. The notices name each label. */
export function markRows(table: Export, person: Field): { marks: Uint8Array; notices: string[] } {
  const { frame, reasonAt } = table;
  const marks = new Uint8Array(frame.length);
  if (reasonAt) marks.forEach((_, row) => (marks[row] = codeOf(reasonAt(row))));
  const rows = sampleOf(allRows(frame));
  const notices: string[] = [];
  for (const field of table.layout === 'participants' ? [] : labelColumns(frame)) {
    const labels = field.values.filter((text) => phaseOf(field, text));
    if (labels.length === 0) continue;
    // “Training” is also a name for a condition, which takes up more of the rows than a warm-up does.
    const isCondition = (text: string): boolean =>
      words.suggestsPractice(text) &&
      !words.saysPractice(text) &&
      shareOf(rows, (row) => cell(field, row) === text) > (words.namesCondition(wordingOf(field)) ? MINOR : 1 / 2);
    const conditions = labels.filter(isCondition);
    const markAt = byValue(field, (text) => (conditions.includes(text) ? 0 : codeOf(phaseOf(field, text))));
    // “training” on all of someone's rows names their group, and not a phase.
    const hasOthers = new Set(rows.filter((row) => !markAt(row) && field.codes[row]).map((row) => person.codes[row]));
    const isPhase =
      !most(rows, (row) => field.codes[row] > 0) || rows.some((row) => markAt(row) && hasOthers.has(person.codes[row]));
    const practice = labels.filter(
      (text) => isPhase && phaseOf(field, text) === 'practice' && !conditions.includes(text),
    );
    const rowsWith = (texts: string[]): string => `Rows where ${quoted(field.name)} is ${someNames(texts)}`;
    if (practice.length > 0) notices.push(`${rowsWith(practice)} are taken for practice.`);
    if (conditions.length > 0) notices.push(`${rowsWith(conditions)} are too many for practice, and are kept.`);
    if (isPhase) marks.forEach((mark, row) => (marks[row] = mark || markAt(row)));
  }
  return { marks, notices };
}

const CHECK = /attention.?check|^attn.?\d|^please (select|choose|pick|mark)\b/i;
const CATCH = /^catch\D?(\d+)/i;
const ORDER = /\b(select|choose|pick|answer|press|click|mark|rate this)\b(.+)/i;

/**
 * “Please select 7” is an attention check. Among single words, “How old are you?” is a question about something else.
 * Marks both, and names those that were answered.
 */
export function markStrayItems(marks: Uint8Array, item: Field, rated: Rows, { layout }: Export): string[] {
  const areWords = most(valuesIn(item, rated), isOneWord);
  // Catch trials are numbered from the start, and catch22 alone is an item.
  const countsCatches = item.values.some((text) => Number(CATCH.exec(text)?.[1]) <= PATTERN);
  const reasonOf = (text: string): Reason | undefined => {
    const isSentence = areWords && !isOneWord(text) && (text.split(' ').length >= PATTERN || /[?!.:]$/.test(text));
    const answer = ((isSentence || (areWords && / \d/.test(text))) && ORDER.exec(text)?.[2]) || '';
    const namesAnswer = /\d|\b(very|option|one|seven)\b/.test(answer) || !Number.isNaN(valence(answer));
    if (isOneWord(text) && /\d/.test(text) && words.saysPractice(text)) return 'practice';
    if (namesAnswer || CHECK.test(text) || (countsCatches && CATCH.test(text))) return 'check';
    return isSentence && (!layout || (layout === 'participants' && text.endsWith('?'))) ? 'notRating' : undefined;
  };
  const markAt = byValue(item, (text) => codeOf(reasonOf(text)));
  if (!item.values.some(reasonOf)) return [];
  for (let row = 0; row < marks.length; row++) marks[row] ||= markAt(row);
  const strays = valuesIn(item, rated).filter(reasonOf);
  return strays.length > 0 ? [`Instructions or other questions, not taken for items: ${someNames(strays)}.`] : [];
}

/** What the researcher's labels say that a row's item is for. */
export function findRoles(frame: DataFrame): (row: number) => 'test' | 'filler' | 'anchor' {
  const roleOf = (text: string): 'filler' | 'anchor' | undefined =>
    words.saysFiller(text) ? 'filler' : /^anchor/i.test(text) ? 'anchor' : undefined;
  const columns = labelColumns(frame)
    .filter((field) => sortsTrials(field) && field.values.some((text) => text && !roleOf(text)))
    .map((field) => byValue(field, roleOf));
  return (row) => columns.map((roleAt) => roleAt(row)).find(Boolean) ?? 'test';
}
