import { groups } from 'd3-array';
import { findHeadings } from '../../header';
import { refuseCutOff, tableOf } from '../../table';
import { keyOf } from '../../vocabulary';
import { saysNo } from '../answers';
import { byValue, type Field, fieldNamed, type DataFrame, without, wordingOf } from '../fields';
import { hasAll, type Platform } from '../platform';
import type { Asked } from '../wide/headings';
import { melt } from '../wide/melt';
import { answeredQuestions, findQuestions } from '../wide/questions';
import { cutOf } from '../wide/template';

const OWN =
  /^((start|end|recorded)date|status|ipaddress|progress|durationinseconds|finished|response(id|set)|recipient\w+|external(data)?reference|location(latitude|longitude|accuracy)|distributionchannel|userlanguage|name|emailaddress|q(recaptcha|relevantid|ballotbox|url|totalduration)\w*|sc\d+)$/;
const TIMER = /(first click|last click|page submit|click count)$/i;
const DISPLAY_ORDER = /[_ ]DO([_ ]\d|$)|^DO[- ]|\d_DO_|Display Order/i;
const LOOPED = /^(\d+)_(.+)$/;
const LOOP_FIELD = /\[Field-(\d+)\]|\$\{lm:\/\/Field\/(\d+)\}/g;
const EMBEDDED = /\[Field-([^\]]+)\]|\$\{e:\/\/Field\/([^}]+)\}/;

const isNoise = ({ name, label = '' }: Field): boolean =>
  [name, label].some((text) => TIMER.test(text) || DISPLAY_ORDER.test(text)) ||
  (/_TEXT$/.test(name) && / - Text$/.test(label));

/**
 * The rounds of one looped question, such as 1_Q2 “blafe - Rate it” and 2_Q2 “stin - Rate it”. Their texts differ in
 * the loop's first field, if at all: no other is exported.
 */
function cutRounds(rounds: Field[]): Asked[] {
  const parts = rounds.map((field) => wordingOf(field).replace(LOOP_FIELD, '…').split(' - '));
  const differs = (place: number): boolean => parts.some((other) => other.at(place) !== parts[0].at(place));
  const [before, after] = [parts[0].findIndex((_, at) => differs(at)), parts[0].findIndex((_, at) => differs(-1 - at))];
  if (rounds.length < 2 || (before === 0 && after === 0)) return [];
  return rounds.map((field, round) => {
    const first = before < 0 ? [] : parts[round].splice(before, parts[round].length - before - after, '…');
    return { field, ...cutOf(first.join(' - '), parts[round].join(' - ')) };
  });
}

/**
 * The first field names the item if no other round has it (“blafe”, but not “legal”), or if the question shows it as
 * [Field-1].
 */
function loopedQuestions(fields: Field[]): Asked[] {
  const tagOf = ({ name }: Field): string => LOOPED.exec(name)?.[2] ?? '';
  const loops = groups(fields.filter(tagOf), tagOf);
  // 1_Q2_1 to 1_Q2_20 and 2_Q2_1 to 2_Q2_20 are twenty items in two rounds, and not two items.
  const rowsOf = (tag: string): number =>
    loops.filter(([other]) => other.replace(/_\d+$/, '') === tag.replace(/_\d+$/, '')).length;
  const asked = loops.flatMap(([tag, rounds]) => (rowsOf(tag) > rounds.length ? [] : cutRounds(rounds)));
  const renamed = new Map<Asked, string>();
  for (const [, twins] of groups(asked, ({ key, item }) => `${key}\n${item}`)) {
    const tags = new Set(twins.map(({ field }) => tagOf(field)));
    const showsFirst = twins.every(({ field }) =>
      [...wordingOf(field).matchAll(LOOP_FIELD)].every(([, a, b]) => (a ?? b) === '1'),
    );
    if (twins[0].item && tags.size === twins.length && (showsFirst || twins.length === 1)) continue;
    for (const one of twins) {
      const { name } = one.field;
      renamed.set(one, one.item ? `${one.item} #${tags.size > 1 ? name : parseInt(name)}` : name);
    }
  }
  return asked.map((one) => ({ ...one, item: renamed.get(one) ?? one.item }));
}

function findAnswers(frame: DataFrame, fields: Field[]): Asked[] {
  const looped = loopedQuestions(fields);
  const taken = new Set(looped.map(({ field }) => field));
  const unlooped = fields.filter((field) => !taken.has(field));
  // A question that pipes in embedded data has its item in that data's column.
  const others = findQuestions(frame, unlooped).map((one) => {
    const [, short, long] = EMBEDDED.exec(wordingOf(one.field)) ?? [];
    const piped = frame.fields.find(({ name }) => name === (short ?? long));
    return piped ? { ...one, shown: new Map([['(the piped items)', piped]]) } : one;
  });
  return [...answeredQuestions(frame, looped), ...others];
}

export const qualtrics: Platform = {
  name: 'Qualtrics',
  recognize(sheet) {
    const importIds = findHeadings(sheet, ([key = '']) => key.startsWith('importid'));
    const named = findHeadings(sheet, hasAll('startdate', 'enddate', /^(status|responseid|finished)$/));
    const isLegacy = named > 0 && sheet.rows[named - 1].some((name) => keyOf(name) === 'v1');
    const top = importIds >= 2 ? importIds - 2 : isLegacy ? named - 1 : named;
    if (top < 0) return undefined;
    refuseCutOff(sheet);
    const table = tableOf(sheet, top);
    const { header, rows, rowNumbers } = table;
    const start = Math.max(0, header.map(keyOf).indexOf('startdate'));
    const skipped = importIds >= 2 ? 2 : Number(isLegacy || (rows.length > 0 && !/\d/.test(rows[0][start])));
    // The legacy format has V1 to V10 where the names belong, and no spaces around the dash before an item.
    const columns = header.map((name, column) => {
      const label = skipped > 0 ? rows[0][column] : '';
      if (!isLegacy) return [name, label];
      return /^V\d+$/i.test(name) ? [label, name] : [name, label.replace(/(?<=\S)-(?=[^-\s][^-]*$)/, ' - ')];
    });
    return {
      ...{ ...table, rows: rows.slice(skipped), rowNumbers: rowNumbers.slice(skipped) },
      ...{ header: columns.map(([name]) => name), labels: columns.map(([, label]) => label) },
    };
  },
  read(exported) {
    // -99 marks a question that was seen and not answered.
    const frame = { ...exported, fields: exported.fields.map((field) => without(field, '-99')) };
    const isTrial = byValue(fieldNamed(frame, 'Status'), (status) => !/^0?$|\bIP\b/i.test(status));
    const isPreview = byValue(fieldNamed(frame, 'DistributionChannel'), (channel) => /^(preview|test)$/i.test(channel));
    const isUnfinished = byValue(fieldNamed(frame, 'Finished'), (finished) => finished === '0' || saysNo(finished));
    return melt(frame, {
      ...{ submission: fieldNamed(frame, 'ResponseId', 'V1'), time: fieldNamed(frame, 'Duration (in seconds)') },
      ...{ isOwn: ({ name }) => OWN.test(keyOf(name)), isNoise, find: findAnswers },
      reasonAt: (row) => (isTrial(row) || isPreview(row) ? 'preview' : isUnfinished(row) ? 'unfinished' : undefined),
    });
  },
};
