import { HEARD } from '../../../../shared/project/heard';
import { createHmac } from 'node:crypto';
import { group } from 'd3-array';
import type { KeptColumn, ResponsesSection } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { codeKey } from '../../../engine/experiment/responses/merge-participants';
import { cached, oncePer } from '../../../engine/memoize';
import { anyWord, namesSomethingPersonal, namesStaff } from '../vocabulary';

/** Each id that was coded, with its code. */
export type Codes = [id: string, code: string][];

/** `7`, `p07`, `S12`, `subject_3`, `B`. Five digits can be a student number, and two letters initials or a login. */
const LAB_CODE =
  /^(?:(?:[a-z]|pp|ppt|pt|part|participante?|sub|subj|sbj|subject|ss|id|vp|vpn|proband|rater|speaker|listener)[ _-]?)?\d{1,4}$|^[a-z]$/i;
/** A row's number, or a code that Blafe gave. */
const OWN_CODE = /^(?:#\d{1,4}|P[\da-f]{10})$/;
/** What tells apart two people with one code. */
const COPY = / \(\d{1,3}\)$/;

/** Prolific ids, Mechanical Turk worker ids, email addresses and IP addresses. */
const IDENTIFIER =
  /(?<![\da-zA-Z])(?:[\da-fA-F]{24}|(?=[A-Z]*\d)A[A-Z\d]{11,20})(?![\da-zA-Z])|[\p{L}\p{M}\d_.+'-]{1,64}@[\p{L}\p{M}\d.-]{1,64}\.\p{L}{2,24}|(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)/gu;

/** Columns such as “L1” or “age” are no ids, even if everyone in a small study has a value of their own. */
const NAMES_A_TRAIT =
  /language|sprache|dialect|country|(?<![a-z])(lang|l1|group|gruppe|cond|condition|list|order|version|gender|sex|age)(?![a-z])/i;
const NAMES_A_TIME = /time|dur|zeit|dauer|temps|tiempo|latency|(?<![a-z])(rt|ms)(?![a-z])/i;

export function isPersonal({ name, label = '' }: { name: string; label?: string }): boolean {
  const isSo = (heading: string): boolean => namesSomethingPersonal(heading) || namesStaff(heading);
  return isSo(name) || isSo(label) || /^(md5|participant public)/i.test(name);
}

/** Whether two people cannot have this id by accident. They can have “AB”, “Anna” or “subject_01”. */
export const isUniqueId = (id: string): boolean => /.{8}|\d{5}/.test(id) && !LAB_CODE.test(id);

const namesData =
  anyWord(`results? data ratings? responses? answers? export files? sheet wave lists? pilot exp experiment
  survey study session part batch group task main final raw long wide means first second third spring fall v qualtrics gorilla`);

/** Any word in a file's name can be a person's, so only common words for data, short numbers and the extension stay. */
export function plainFileName(name: string): string | undefined {
  const isPlain = (word: string): boolean => namesData(word) || /^(\d{1,4}|P[\da-f]{10}|\.\w+)$/.test(word);
  const kept = name.replace(/P[\da-f]{10}|\.(csv|tsv|txt|xlsx?|ods|json)$|[\p{L}\p{M}]+|\d+/gu, (word) =>
    isPlain(word) && !/\p{Ll}\p{Lu}/u.test(word) ? word : '…',
  );
  return /^[^\p{L}\d]*(\.\w+)?$/u.test(kept) ? undefined : kept.replace(/…([\s_-]*…)+/g, '…');
}

export function hashOf(id: string, salt: string): string {
  return `P${createHmac('sha256', salt).update(id.toLowerCase()).digest('hex').slice(0, 10)}`;
}

/**
 * What a participant is called in Blafe: a plain lab code as it is, and anything else by a code. The same id always
 * gives the same code under one salt. Forty bits keep thousands of people apart, and countless ids share each code.
 */
export function codeFor(id: string, salt: string): string {
  const [copy = ''] = COPY.exec(id) ?? [];
  const name = id.slice(0, id.length - copy.length).trim();
  if (name === '' || LAB_CODE.test(name) || OWN_CODE.test(name)) return id;
  return hashOf(name.normalize('NFC'), salt) + copy;
}

/** The codes that an id may have in a project of version 1, which coded some lab codes, and some ids only in part. */
export function earlierCodesFor(id: string, salt: string): string[] {
  const inPart = id.replace(/[\da-f]{24}|[\w.+-]{1,64}@[\w-]{1,64}\.[\w.]{2,64}/gi, (part) => hashOf(part, salt));
  return [hashOf(id, salt), codeFor(inPart, salt)];
}

/** Finds a participant by their code or by the id that it stands for. “P07” finds “p7”, if nobody else fits. */
export function participantFinder({ participants, salt }: ResponsesSection): (id: string) => number | undefined {
  const keys = [(id: string) => id, (id: string) => codeKey(id.toLowerCase())];
  const indexes = keys.map((keyOf) => group(participants.keys(), (who) => keyOf(participants[who])));
  return (id) => {
    const codes = [id, codeFor(id, salt), ...earlierCodesFor(id, salt)];
    const found = indexes.flatMap((index, rank) => codes.map((code) => index.get(keys[rank](code))));
    return found.find((some) => some?.length === 1)?.[0];
  };
}

/** Whether a heading has the form of these people's ids, as “Ana Ruiz” has that of “Ben Cole”. */
export function resemblesIds(ids: readonly string[]): (heading: string) => boolean {
  const formOf = (text: string): string =>
    text
      .replace(/\p{Lu}+/gu, 'A')
      .replace(/[\p{Ll}\p{M}]+/gu, 'a')
      .replace(/\d+/g, '1');
  const forms = new Set(ids.filter((id) => codeFor(id, '') !== id).map(formOf));
  return (heading) => forms.has(formOf(heading));
}

/** Runs of letters or of digits, with “AnnaSmith” as two. */
const WORD = /\p{Lu}[\p{Ll}\p{M}]+|[\p{Lu}\p{M}]+(?!\p{Ll})|[\p{L}\p{M}]+|\d+/gu;
const plainly = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const wordsIn = oncePer(([id]: Codes[0]) => (id.replace(COPY, '').match(WORD) ?? []).map(plainly));
const MOST_WORDS = 12;

/**
 * Puts codes in the place of ids within a text, however their words are joined, ordered or accented: “Müller, Anna”
 * is found in anna_muller.csv. With `inPart`, initials, a first name or a surname are enough; without it,
 * the heading “rt” is safe from a participant RT.
 */
export function idHider(codes: Codes, salt: string, inPart = false): (text: string) => string {
  const known = new Map<string, string>();
  let longest = 0;
  for (const coded of codes) {
    const [[id, code], words] = [coded, wordsIn(coded)];
    const isName = words.length <= 4 && !/\d/.test(id);
    const parts = inPart && isName ? words.filter((word) => word.length > 2) : [];
    for (const key of [words.join(''), words.toReversed().join(''), ...parts])
      if (key.length > (inPart ? 0 : 3)) known.set(key, code);
    longest = Math.min(Math.max(longest, words.length), MOST_WORDS);
  }
  return (given) => {
    const text = given.replace(IDENTIFIER, (id) => codeFor(id, salt));
    if (known.size === 0) return text;
    const words = [...text.matchAll(WORD)];
    const keys = words.map(([word]) => plainly(word));
    let [hidden, done] = ['', 0];
    for (let first = 0; first < words.length; first++) {
      for (let end = Math.min(first + longest, words.length); end > first; end--) {
        const code = known.get(keys.slice(first, end).join(''));
        if (!code) continue;
        hidden += text.slice(done, words[first].index) + code;
        done = words[end - 1].index + words[end - 1][0].length;
        first = end - 1;
        break;
      }
    }
    return hidden + text.slice(done);
  };
}

/** For notices, which quote what they take from a file. */
export function quotedIdHider(codes: Codes, salt: string): (notice: string) => string {
  const hide = idHider(codes, salt, true);
  return (notice) => notice.replace(/“[^”]*”|\S+\.[a-z]{3,4}\b/g, hide);
}

/** A few people may have typed one code. */
const MOST_WITH_ONE_CODE = 5;

/** Whether a column is another id: it has one value for each person, and is headed so or tells people apart. */
function identifies({ name, values }: KeptColumn, participant: ArrayLike<number>): boolean {
  const valuesOf = new Map<number, Set<Cell>>();
  let pairs = 0;
  for (let trial = 0; trial < values.length; trial++) {
    if (values[trial] === null) continue;
    const own = cached(valuesOf, participant[trial], () => new Set());
    if (!own.has(values[trial])) pairs++;
    if (own.add(values[trial]).size > MOST_WITH_ONE_CODE) return false;
  }
  if (pairs > 1.5 * valuesOf.size) return false;
  const distinct = [...new Set([...valuesOf.values()].flatMap((own) => [...own]))];
  const isMeasure =
    distinct.every((value) => typeof value === 'number') &&
    (NAMES_A_TIME.test(name) || !distinct.every(Number.isInteger));
  const signs = [isPersonal({ name }), distinct.length > 0.75 * valuesOf.size];
  return isMeasure || NAMES_A_TRAIT.test(name) ? signs.every(Boolean) : signs.some(Boolean);
}

const namesVoice = anyWord('speaker talker voice reader narrator sprecher(in)? locuteur hablante');
/** “Ana Ruiz”, “Ruiz, Ana” or “A. de Vries”. */
const FULL_NAME = /^\p{Lu}[\p{Ll}\p{M}'’.-]*,?( \p{Ll}{2,3})*( \p{Lu}[\p{L}\p{M}'’.-]+)+$/u;
const describesVoice = anyWord('(fe)?male (wo)?man native speaker talker voice english accent\\w* child adult');
const SAYS_NO_NAME = /^(yes|no|true|false|n\/?a|none|(fe)?male)$/i;

/** Whether a cell names someone other than a participant, such as the interviewer or the one who read the words aloud. */
export function namesSomeoneUnder(heading: string): (cell: Cell) => boolean {
  if (namesStaff(heading)) return (cell) => typeof cell === 'string' && !SAYS_NO_NAME.test(cell);
  if (namesVoice(heading)) return (cell) => typeof cell === 'string' && FULL_NAME.test(cell) && !describesVoice(cell);
  return () => false;
}

/** Kept columns without ids in their headings or cells. `participant` is by trial, and absent for items' columns. */
export function codedColumns(
  columns: KeptColumn[],
  codes: Codes,
  salt: string,
  participant?: ArrayLike<number>,
): KeptColumn[] {
  const [hide, hideParts, hideAddresses] = [idHider(codes, salt), idHider(codes, salt, true), idHider([], salt)];
  return columns.map((column) => {
    const { name, values } = column;
    // Where each listener hears one word, what they typed varies as an id does.
    const isId = participant && name !== HEARD && identifies(column, participant);
    if (!isId && !values.some((value) => typeof value === 'string')) return { name: hide(name), values };
    // A participant called “test” does not make a name of the phase “test” that everyone went through.
    const users = new Map<Cell, Set<number>>();
    if (participant && codes.length > 0)
      values.forEach((value, trial) => cached(users, value, () => new Set()).add(participant[trial]));
    const namesSomeone = namesSomeoneUnder(name);
    const coded = (value: Cell): Cell => {
      if (value === null) return value;
      const text = String(value);
      if (isId || namesSomeone(value)) return codeFor(text, salt) === text ? value : codeFor(text, salt);
      if (typeof value === 'number') return value;
      return (users.get(value)?.size ?? Infinity) > Math.max(1, codes.length / 2)
        ? hideAddresses(text)
        : hideParts(text);
    };
    const cells = new Map<Cell, Cell>();
    return { name: hide(name), values: values.map((value) => cached(cells, value, () => coded(value))) };
  });
}
