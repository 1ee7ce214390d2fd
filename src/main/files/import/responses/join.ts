import { InputError } from '../../../../shared/errors';
import { counted, listed } from '../../../../shared/format';
import { asWritten } from '../../../../shared/platform-text';
import {
  cellsNamed,
  hasResponses,
  type KeptColumn,
  reasons,
  type ResponsesSection,
  restorableReasons,
} from '../../../../shared/project/responses';
import type { Choices } from '../../../../shared/ratings/choices';
import type { Account, Preview } from '../../../../shared/ratings/views';
import { type WaveQuestion, waveQuestions } from '../../../../shared/ratings/waves';
import type { Cell } from '../../../../shared/table';
import { shareOf } from '../../../engine/collections';
import { countsOf } from '../../../engine/indexes';
import { cached } from '../../../engine/memoize';
import { groupsOfParticipants } from '../../../engine/experiment/responses/column-rules';
import { mergeWave, type Wave } from '../../../engine/experiment/responses/merge';
import { countedAsides } from '../../../engine/experiment/responses/observations';
import { taskOf } from '../../../engine/experiment/tasks';
import { codeOf } from './platform';
import {
  codedColumns,
  codeFor,
  type Codes,
  earlierCodesFor,
  hashOf,
  idHider,
  isUniqueId,
  namesSomeoneUnder,
  plainFileName,
  quotedIdHider,
} from './privacy';

/** What the reader made of some files. The participants still have the ids that the files give them. */
export interface Reading extends Pick<Account, 'source' | 'platform' | 'participantColumn' | 'unit'> {
  wave: Wave;
  /** For each of the wave's trials, its row in the common table. */
  rows: ArrayLike<number>;
  /** By row of the common table, 0 if it gave a rating, and otherwise 1 + the index in `reasons`. */
  outcomes: Uint8Array;
  notices: string[];
}

/** Apart from `codes`, nothing in it holds an id. */
export interface JoinedWave extends Pick<Reading, 'wave' | 'outcomes' | 'notices'> {
  responses: ResponsesSection;
  account: Account;
  questions: WaveQuestion[];
  codes: Codes;
}

export function fitOf(responses: ResponsesSection, wave?: Wave): Preview['fit'] {
  if (!wave || !hasResponses(responses)) return undefined;
  const holds = (task = responses.task): string => taskOf({ task }).holds;
  if (wave.level !== responses.level || holds(wave.task) !== holds()) return 'incompatible';
  const known = new Set(responses.items.name.map((name) => name.toLowerCase()));
  return shareOf(wave.items.name.filter(Boolean), (name) => known.has(name.toLowerCase())) > 0.5
    ? 'continues'
    : 'unrelated';
}

function withLabelsAsWritten({ name, values }: KeptColumn): KeptColumn {
  if (!values.some((value) => typeof value === 'string')) return { name, values };
  const written = new Map<string, string>();
  return {
    name,
    values: values.map((value) => (typeof value === 'string' ? cached(written, value, () => asWritten(value)) : value)),
  };
}

/** The groups that several people share, or that the project has. They are no ids, though an id can hold one: korean_ana. */
function sharedGroups({ group, trials }: Wave, before: ResponsesSection): Set<Cell> {
  const cells = cellsNamed(trials.columns, group) ?? [];
  const firstOf = new Map<Cell, number>();
  const isShared = (cell: Cell, trial: number): boolean =>
    cached(firstOf, cell, () => trials.participant[trial]) !== trials.participant[trial];
  const isName = namesSomeoneUnder(group ?? '');
  const shared = [...new Set(cells.filter(isShared))].filter((cell) => !isName(cell));
  return new Set([...shared, ...(group ? groupsOfParticipants(before) : [])]);
}

/** An institution can look up the numbers that it gave out, however short they are. */
const ISSUED = /sona|student|matri[ck]/i;

function codedWave({ wave, participantColumn }: Reading, before: ResponsesSection): { wave: Wave; codes: Codes } {
  const { salt, participants: earlier } = before;
  const { trials, items } = wave;
  const known = new Set(earlier);
  const isIssued = (id: string): boolean => /^\d{3,}$/.test(id) && ISSUED.test(participantColumn) && !known.has(id);
  const participants = wave.participants.map(
    (id) =>
      (known.size > 0 && earlierCodesFor(id, salt).find((code) => known.has(code))) ||
      (isIssued(id) ? hashOf : codeFor)(id, salt),
  );
  const tookPart = countsOf(trials.participant, participants.length);
  const all = wave.participants.map((id, who): Codes[0] => [id, participants[who]]);
  const codes = all.filter(([id, code], who) => tookPart[who] && id !== code);
  const ids = all.filter(([id, code]) => id !== code);
  const hide = idHider(ids, salt);
  const [plain, shared] = [trials.columns.map(withLabelsAsWritten), sharedGroups(wave, before)];
  // Groups from file names go in the column that the project has for groups.
  const group = wave.group === 'group' ? before.settings.group || wave.group : wave.group;
  const columns = codedColumns(plain, ids, salt, trials.participant).map((coded, at) => {
    const { name, values } = plain[at];
    if (!group || name !== wave.group) return coded;
    return { name: group, values: values.map((cell, trial) => (shared.has(cell) ? cell : coded.values[trial])) };
  });
  return {
    codes,
    wave: {
      ...wave,
      participants,
      group,
      uniqueCodes: new Set(codes.flatMap(([id, code]) => (isUniqueId(id) ? [code] : []))),
      files: wave.files?.map(idHider(ids, salt, true)),
      scales: wave.scales.map((scale) => ({ ...scale, name: hide(scale.name) })),
      items: { ...items, columns: codedColumns(items.columns.map(withLabelsAsWritten), ids, salt) },
      trials: { ...trials, columns },
    },
  };
}

/** The one way into a project's ratings: it codes the participants, and adds what is new. Means and trials do not mix. */
export function joinWave(before: ResponsesSection, reading: Reading, choices: Choices): JoinedWave | undefined {
  if (fitOf(before, reading.wave) === 'incompatible') return undefined;
  const { wave, codes } = codedWave(reading, before);
  const { responses, isKnown, record, questions, notices } = mergeWave(
    before,
    { ...wave, platform: reading.platform },
    choices,
  );
  const outcomes = reading.outcomes.slice();
  for (let trial = isKnown.indexOf(1); trial >= 0; trial = isKnown.indexOf(1, trial + 1))
    outcomes[reading.rows[trial]] = codeOf('known');
  let added = 0;
  for (let trial = 0; trial < isKnown.length; trial++)
    if (!isKnown[trial] && reading.outcomes[reading.rows[trial]] === 0) added++;
  const counts = countsOf(outcomes, reasons.length + 1);
  const { participant } = wave.trials;
  const people = countsOf(participant, wave.participants.length).filter(Boolean).length;
  // One person's file is often named after them, whatever code stands inside it.
  const isOnePerson = wave.level === 'trials' && people === 1;
  const account: Account = {
    source: isOnePerson
      ? `Results of ${wave.participants[participant[0]]}`
      : idHider(codes, before.salt, true)(reading.source),
    platform: reading.platform,
    participantColumn: reading.participantColumn,
    unit: reading.unit,
    total: outcomes.length,
    added,
    leftOut: reasons.map((reason, index) => ({ reason, count: counts[index + 1] })).filter(({ count }) => count > 0),
    ...record,
    isMixed: false,
  };
  const unnamed = wave.level === 'means' ? 'Item means' : `Results of ${counted(people, 'participant')}`;
  const stored = { ...account, source: plainFileName(account.source) ?? unnamed };
  const putBack = restorableReasons.filter((reason) => (choices.putBack ?? before.settings.putBack).includes(reason));
  const isNews = isKnown.includes(0) || record.changed.length > 0;
  return {
    responses: {
      ...responses,
      imports: isNews ? [...before.imports, isOnePerson ? account : stored] : before.imports,
      settings: { ...before.settings, putBack, group: wave.group ?? before.settings.group },
    },
    ...{ account, outcomes, wave, questions, codes },
    notices: [
      ...reading.notices.map(quotedIdHider(codes, before.salt)),
      ...notices,
      ...(before.settings.group && !wave.group && isNews ? ['The new participants have no group yet.'] : []),
    ],
  };
}

/** How many of these codes are in the results. A survey's preview, typed in as “test”, gets a code and is nobody. */
export function codesInUse(codes: Codes, { participants, trials, settings }: ResponsesSection): number {
  if (codes.length === 0) return 0;
  const counts = countedAsides(settings);
  const isCounted = new Uint8Array(participants.length);
  trials.participant.forEach((who, trial) => (isCounted[who] ||= Number(counts[trials.aside[trial]] ?? false)));
  const inUse = new Set(participants.filter((_, who) => isCounted[who]));
  return new Set(codes.flatMap(([, code]) => (inUse.has(code) ? [code] : []))).size;
}

/** For an import with nobody to ask: it stops at an open question with its flag, and says what each answer did. */
export function refuseOpenQuestions({ questions }: JoinedWave): string[] {
  return questions.map(({ about, text, answer, usual }) => {
    const { ask, flag, answers } = waveQuestions[about];
    const taken = answers.find(({ value }) => value === (answer ?? usual));
    if (taken) return `${text} ${taken.effect}`;
    const flags = answers.map(({ value, label }) => `${flag} ${value} (${label.toLowerCase()})`);
    throw new InputError(`${text} ${ask} Say so with ${listed(flags, 'or')}.`);
  });
}

/** Why a wave of this task cannot join the responses. */
export function whyApart(responses: ResponsesSection, task: string): string {
  const [had, given] = [taskOf(responses), taskOf({ task })];
  return had.holds === given.holds
    ? 'Item means and single ratings cannot be mixed.'
    : `One experiment cannot hold both ${had.noun}s and ${given.noun}s.`;
}
