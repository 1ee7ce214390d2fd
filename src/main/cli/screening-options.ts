import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../shared/errors';
import { quoted, someNames } from '../../shared/format';
import { TIME } from '../../shared/project/response';
import type { Exclusions, ResponseSettings, ValueRule } from '../../shared/project/responses';
import { answerInWords } from '../../shared/ratings/labels';
import type { ScreeningView } from '../../shared/ratings/views';
import { keyOf } from '../files/import/vocabulary';
import { ON_COMMAND_LINE, repeatable, wholeNumber } from './options';
import { note, type Session } from './session';

interface Correction {
  participant: string;
  item: string;
  answer: string;
  reason: string;
}

export interface ScreeningOptions {
  exclude?: ValueRule[];
  excludeParticipants?: ValueRule[];
  time?: string;
  minTime?: number;
  maxTime?: number;
  timeSd?: number;
  minAccuracy?: number;
  correct?: Correction[];
}

const TESTS = { '=': 'is', '!=': 'isNot', '<': 'below', '>': 'above' } as const;

/** Two values for one column are alternatives: L1!=English and L1!=Korean leave both. */
function rulesOf(isWhole: boolean): (text: string, earlier?: ValueRule[]) => ValueRule[] {
  return (text, earlier = []) => {
    const [, column, sign, value] = /^(.+?)\s*(!=|[=<>])\s*(.*)$/s.exec(text) ?? [];
    const test = TESTS[sign as keyof typeof TESTS];
    const isLimit = test === 'below' || test === 'above';
    if (!column || value.startsWith('=') || (isLimit && (!value || Number.isNaN(Number(value)))))
      throw new InvalidArgumentError('Give a column, one of = != < >, and a value, as in "L1!=English" or "age>60".');
    const same = isLimit ? undefined : earlier.find((rule) => rule.column === column && rule.test === test);
    const values = [...(same?.values ?? []), value];
    return [...earlier.filter((rule) => rule !== same), { column, test, values, isWhole }];
  };
}

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

function correctionOf(text: string): Correction {
  const [, participant, item, answer, reason] = /^(.*?),\s*([^,]+?)=([^,]+)(?:,\s*(.+))?$/s.exec(text) ?? [];
  if (item) return { participant, item, answer: answer.trim(), reason: reason ?? ON_COMMAND_LINE };
  throw new InvalidArgumentError('Give the participant, item, answer and reason, as in "p07,blafe=6,a typing slip".');
}

export function addScreeningOptions(command: Command): Command {
  return command
    .option('--exclude <test>', 'exclude by a column, as in "L1!=English" or "age>60"; can be repeated', rulesOf(false))
    .option('--exclude-participants <test>', 'exclude whoever has any such trial; can be repeated', rulesOf(true))
    .option('--min-time <time>', 'exclude shorter times, in the unit of their column (decisions: ms)', positive)
    .option('--max-time <time>', 'exclude longer times', positive)
    .option('--time-sd <n>', 'exclude times further than this many SDs from the participant’s mean', positive)
    .option('--min-accuracy <percent>', 'exclude participants with fewer correct decisions', wholeNumber(1, 100))
    .option(
      '--correct <who,item=answer,reason>',
      'correct one response, and record that; can be repeated',
      repeatable(correctionOf),
    );
}

const valueRules = ({ exclude = [], excludeParticipants = [] }: ScreeningOptions): ValueRule[] => [
  ...exclude,
  ...excludeParticipants,
];
const limitsTime = ({ minTime, maxTime, timeSd }: ScreeningOptions): boolean => !!(minTime ?? maxTime ?? timeSd);
const namesByHand = ({ column, test }: ValueRule): boolean => test === 'is' && /^(participant|item)$/.test(column);

/** The columns that must be imported for these options to work. */
export function columnsScreened(options: ScreeningOptions): string[] {
  const rules = valueRules(options).filter((rule) => !namesByHand(rule));
  return [...rules.map(({ column }) => column), ...(limitsTime(options) ? [TIME] : [])];
}

function withKnownColumn(rule: ValueRule, { columns }: ScreeningView): ValueRule {
  const found = columns.find(({ name }) => keyOf(name) === keyOf(rule.column));
  if (!found)
    throw new InputError(
      `There is no column ${quoted(rule.column)} to exclude by, besides those of the response itself.`,
    );
  const { name, values, isNumeric } = found;
  if (rule.test === 'below' || rule.test === 'above') {
    if (!isNumeric) throw new InputError(`${quoted(name)} holds text, so it cannot be ${rule.test} a number.`);
  } else if (values.length > 0 && !isNumeric) {
    const absent = rule.values.find(
      (value) => value && !values.some((one) => one.toLowerCase() === value.toLowerCase()),
    );
    if (absent) throw new InputError(`${quoted(name)} is never ${quoted(absent)}. It is ${someNames(values, 20)}.`);
  }
  return { ...rule, column: name };
}

async function byHandOf(session: Session, rules: ValueRule[], view: ScreeningView): Promise<Exclusions['byHand']> {
  const entries: Exclusions['byHand'] = [];
  for (const { column, values } of rules) {
    const kind = column === 'item' ? 'item' : 'participant';
    for (const value of values) {
      const name =
        kind === 'item'
          ? view.items.find(({ name, label }) => [name, label].includes(value))?.name
          : (await session.call('ratings.responsesOf', { participant: value })).participant;
      if (name === undefined) throw new InputError(`There is no item ${quoted(value)} to exclude.`);
      entries.push({ kind, name, reason: ON_COMMAND_LINE });
    }
  }
  return entries;
}

/** A choice is named by either word or by “blafe/bnafe”, and the second of two trials by “blafe#2”. */
async function corrected(session: Session, given: Correction): Promise<ResponseSettings['corrections'][number]> {
  const { holds } = (await session.call('ratings.task', {})).current;
  const { participant, trials } = await session.call('ratings.responsesOf', { participant: given.participant });
  const [, item, nth] = /^(.+?)(?:#(\d+))?$/s.exec(given.item) ?? [];
  const found = trials.filter(({ items }) => [...items, items.join('/'), items.toReversed().join('/')].includes(item));
  const one = nth || found.length === 1 ? found[Number(nth ?? 1) - 1] : undefined;
  if (!one) {
    const remedy = found.length > 1 ? ` Say which, as in ${item}#2.` : '';
    throw new InputError(`${quoted(participant)} has ${found.length || 'no'} responses to ${quoted(item)}.${remedy}`);
  }
  const answers = holds === 'rating' ? [] : [0, 1].map((number) => answerInWords(holds, one.items, number));
  const rating = holds === 'rating' ? Number(given.answer) : answers.indexOf(given.answer);
  if (holds === 'rating' ? Number.isNaN(rating) : rating < 0)
    throw new InputError(
      `${quoted(given.answer)} is no answer there. Give ${answers.map(quoted).join(' or ') || 'a number'}.`,
    );
  return { trial: one.trial, rating, reason: given.reason };
}

/** Turns on the rules, makes the corrections, and says on standard error what they did. */
export async function applyScreening(session: Session, options: ScreeningOptions): Promise<void> {
  const { minTime, maxTime, timeSd, minAccuracy, correct = [] } = options;
  const rules = valueRules(options);
  if (rules.length + correct.length === 0 && !limitsTime(options) && !minAccuracy) return;
  const [overview, view] = [await session.call('ratings.overview', {}), await session.call('ratings.screening', {})];
  const isNamed = ({ name }: { name: string }): boolean => keyOf(name) === keyOf(options.time ?? TIME);
  const column = (view.timeColumns.find(isNamed) ?? view.timeColumns.find(({ isTime }) => isTime))?.name ?? '';
  if (limitsTime(options) && !column) throw new InputError('No column seems to hold times. Name it with --time.');
  if (minAccuracy && overview?.task.holds !== 'decision')
    throw new InputError('Only a lexical decision has an accuracy.');
  const exclusions: Exclusions = {
    ...(minAccuracy && { lowAccuracy: { below: minAccuracy / 100 } }),
    ...(minTime && { tooFast: { column, below: minTime } }),
    ...(maxTime && { tooSlow: { column, above: maxTime } }),
    ...(timeSd && { unusualTime: { column, sd: timeSd } }),
    byValue: rules.filter((rule) => !namesByHand(rule)).map((rule) => withKnownColumn(rule, view)),
    byHand: await byHandOf(session, rules.filter(namesByHand), view),
  };
  const corrections = [];
  for (const one of correct) corrections.push(await corrected(session, one));
  await session.call('ratings.update', { settings: { ...overview?.settings, exclusions, corrections } });
  const { summary, kept } = await session.call('ratings.screening', {});
  if (kept === 0) throw new InputError(`${summary} Nothing is left. Check the limits, and the unit of the times.`);
  note(summary);
}
