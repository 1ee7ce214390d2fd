import { capitalized } from '../../../../shared/format';
import { HEARD, HEARD_RIGHTLY } from '../../../../shared/project/heard';
import { LEXICALITY, PAIR, type ResponseKind, TIME } from '../../../../shared/project/response';
import { cellsNamed, type ResponsesSection } from '../../../../shared/project/responses';
import { ruleLabels } from '../../../../shared/ratings/labels';
import { type Cell, type Field, type LazyTable, type Table, tableOf } from '../../../../shared/table';
import { indexesWhere } from '../../indexes';
import { heardByTrial, heardRightly, typedTexts } from '../heard/verdicts';
import { taskOf } from '../tasks';
import { screened } from './exclusions';
import { correctedRatings, countedAsides, itemIdentities } from './observations';
import { analyzedObservations } from './trials';

type Stored = Pick<ResponsesSection, 'participants' | 'scales' | 'items'> & {
  trials: Record<'participant' | 'item' | 'scale', ArrayLike<number>> &
    Pick<ResponsesSection['trials'], 'columns'> & { other?: ArrayLike<number> };
};

type TrialField = Field<number>;

const ADDED_HEADINGS = ['scale', 'role', 'excluded', 'analyzed', 'imported'];

/** The kept column of that name, whether it is the trials' or the items'. */
export function keptField({ trials, items }: Stored, name: string): TrialField {
  const [ofTrials, ofItems] = [trials, items].map(({ columns }) => cellsNamed(columns, name));
  return {
    key: name,
    format: (ofTrials ?? ofItems)?.some((value) => typeof value === 'string') ? 'text' : 'number',
    help: `“${name}”, kept from the export, a design or an items file.`,
    of: ofTrials ? (trial) => ofTrials[trial] : (trial) => ofItems?.[trials.item[trial]] ?? null,
  };
}

/** What a trial of each kind holds, by column. */
export function responseFields(stored: Stored, holds: ResponseKind, ratings: ArrayLike<number>): TrialField[] {
  const { trials, participants, scales } = stored;
  const { labels } = itemIdentities(stored.items);
  const [left, right] = [trials.item, trials.other ?? []].map((items) => (trial: number) => labels[items[trial]]);
  const participant: TrialField = {
    key: 'participant',
    help: 'The participant’s code; empty for item means.',
    of: (trial) => participants[trials.participant[trial]],
  };
  if (holds === 'choice') {
    const pair = keptField(stored, PAIR).of;
    const pairOf = (trial: number): Cell => pair(trial) ?? [left(trial), right(trial)].sort().join('/');
    return [
      participant,
      { key: PAIR, help: 'The pair of words, whichever stood on the left.', of: pairOf },
      { key: 'left', help: 'The word on the left, or the first.', of: left },
      { key: 'right', help: 'The word on the right, or the second.', of: right },
      { key: 'chosen', help: 'The word that was chosen.', of: (trial) => (ratings[trial] ? left : right)(trial) },
    ];
  }
  const item: TrialField = { key: 'item', help: 'The item that was presented.', of: left };
  const number = { format: 'number' as const, of: (trial: number) => ratings[trial] };
  if (holds === 'decision') {
    return [
      participant,
      item,
      { ...keptField(stored, LEXICALITY), help: 'Word or nonword.' },
      { ...number, key: 'correct', help: '1 if the answer was correct, and otherwise 0.' },
      { ...keptField(stored, TIME), help: 'The time to answer, in milliseconds.' },
    ];
  }
  const scale: TrialField = {
    key: 'scale',
    help: 'The question that the rating answers.',
    of: (trial) => scales[trials.scale[trial]].name,
  };
  const rating = { ...number, key: 'rating', help: 'The rating as it was given or corrected.' };
  return [participant, item, rating, ...(scales.length > 1 ? [scale] : [])];
}

export const filledIn = ({ fields, rows, ...about }: LazyTable): Table => tableOf(about, rows, fields);

function heardFields(responses: ResponsesSection): TrialField[] {
  const heard = heardByTrial(responses);
  const help = '1 if that spells the item’s sounds, 0 if not, and empty if it could not be judged.';
  return [
    { ...keptField(responses, HEARD), format: 'text', help: 'What the listener typed.' },
    { key: HEARD_RIGHTLY, format: 'integer', help, of: (trial) => heardRightly(heard[trial]) },
  ];
}

function tableWith(
  responses: ResponsesSection,
  isWanted: (name: string) => boolean,
  added: TrialField[],
  isShown: (trial: number) => boolean,
): LazyTable {
  const { trials, items, settings } = responses;
  const { holds, noun } = taskOf(responses);
  const typed = typedTexts(responses) && isWanted(HEARD) ? heardFields(responses) : [];
  const own = [...responseFields(responses, holds, correctedRatings(responses)), ...typed];
  const roles = { rating: typed.map(({ key }) => key), choice: [PAIR], decision: [LEXICALITY, TIME] }[
    holds
  ] as string[];
  const headings = [...own.map(({ key }) => key), ...ADDED_HEADINGS];
  // A choice has two items, so what describes an item does not describe the trial.
  const kept = [...trials.columns, ...(holds === 'choice' ? [] : items.columns)]
    .filter(({ name }) => (isWanted(name) || name === settings.group) && !roles.includes(name))
    .map(({ name }) => ({ ...keptField(responses, name), key: headings.includes(name) ? `${name}_kept` : name }));
  const counts = countedAsides(settings);
  const shown = indexesWhere(trials.rating.length, (trial) => counts[trials.aside[trial]] && isShown(trial));
  return { id: `${noun}s`, title: capitalized(`${noun}s`), fields: [...own, ...kept, ...added], rows: shown };
}

/** The responses that no rule excludes, on every scale, with the group and the kept columns that are wanted. */
export function givenTable(responses: ResponsesSection, isWanted: (name: string) => boolean): LazyTable {
  const { byHand, ...rules } = responses.settings.exclusions;
  if (byHand.length + Object.keys(rules).length === 0) return tableWith(responses, isWanted, [], () => true);
  const { given, caught } = screened(responses);
  const rows = new Set([...caught.values()].flatMap(({ trials }) => trials.map((trial) => given.row[trial])));
  const people = new Set([...caught.values()].flatMap(({ participants }) => participants));
  const { participant } = responses.trials;
  return tableWith(responses, isWanted, [], (trial) => !rows.has(trial) && !people.has(participant[trial]));
}

/** All the responses with every kept column, and what became of each on the way to the analysis. */
export function codedTable(responses: ResponsesSection): Table {
  const { trials, items, settings } = responses;
  const { given, caught } = screened(responses);
  const excluded = new Array<string>(trials.rating.length).fill('');
  for (const [rule, what] of caught) for (const trial of what.trials) excluded[given.row[trial]] ||= ruleLabels[rule];
  const analyzed = new Array<number | null>(trials.rating.length).fill(null);
  const { row, rating } = analyzedObservations(responses);
  row.forEach((trial, index) => (analyzed[trial] = rating[index]));
  const corrected = new Set(settings.corrections.map(({ trial }) => trial));
  const added: TrialField[] = [
    {
      key: 'role',
      help: 'Test item, filler, practice item or scale anchor.',
      of: (trial) => items.role[trials.item[trial]],
    },
    { key: 'excluded', help: 'The first rule that excludes the response, if any.', of: (trial) => excluded[trial] },
    {
      key: 'analyzed',
      format: 'number',
      of: (trial) => analyzed[trial],
      help: 'The value that is analyzed, after any transform; empty if it is not.',
    },
  ];
  const imported: TrialField = {
    key: 'imported',
    format: 'number',
    of: (trial) => (corrected.has(trial) ? trials.rating[trial] : null),
    help: 'For a corrected response, the number that was imported.',
  };
  const all = (): boolean => true;
  return filledIn(tableWith(responses, all, corrected.size > 0 ? [...added, imported] : added, all));
}
