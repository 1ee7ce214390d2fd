import { quoted, someNames } from '../../../../shared/format';
import { REPLACED, type ResponsesSection, restorableReasons } from '../../../../shared/project/responses';
import type { WaveChoices, WaveQuestion } from '../../../../shared/ratings/waves';
import type { Cell } from '../../../../shared/table';
import { membersBy } from '../../indexes';
import { cached } from '../../memoize';
import type { Wave } from './merge';

/** The project's trials, and then the wave's, in one numbering. */
export type AllTrials = Record<'participant' | 'item' | 'scale' | 'rating' | 'aside' | 'other', number[]> & {
  /**
   * The times of lexical decisions, and otherwise empty. They tell apart two people who both got every answer right.
   */
  time: Cell[];
};

export interface MergedParticipants {
  participants: string[];
  /** By trial of the wave, the trial that it repeats, or −1 if it is new. */
  repeated: Int32Array;
  questions: WaveQuestion[];
}

/** What one code gave in one file and one submission. */
interface Submission {
  code: string;
  file: number;
  trials: number[];
}

const FIRST_OF_RESPONSE = restorableReasons.indexOf('preview') + 1;

/** Makes “P01”, “p1” and “P_1” one code, and “7” and “7.0” another. */
export const codeKey = (code: string): string =>
  code.replace(/^(\D*?)[ _-]?0*(\d+)(?:\.0)?$/, (_, word: string, number: string) => word.toLowerCase() + number);

function submissionsOf({ trials, participants }: Wave, offset: number): Submission[] {
  const { source, submission, participant } = trials;
  const submissions = new Map<string, Submission>();
  let current: Submission | undefined;
  for (let trial = 0; trial < participant.length; trial++) {
    const last = trial - 1;
    if (
      !current ||
      participant[trial] !== participant[last] ||
      source[trial] !== source[last] ||
      submission?.[trial] !== submission?.[last]
    ) {
      const [code, when] = [participants[participant[trial]], submission?.[trial] ?? 0];
      current = cached(submissions, `${source[trial]} ${when} ${code}`, () => ({
        code,
        file: source[trial],
        trials: [],
      }));
    }
    current.trials.push(offset + trial);
  }
  return [...submissions.values()];
}

/**
 * Groups the trials that ask the same thing: the same item, scale (or rival, in a choice) and phase, such as practice.
 */
function byQuestion({ item, other, scale, aside }: AllTrials, trials: number[]): Map<number, number[]> {
  const asked = new Map<number, number[]>();
  for (const trial of trials) {
    const phase = aside[trial] < FIRST_OF_RESPONSE ? aside[trial] : 0;
    const key = ((other[trial] ?? scale[trial]) * 2 * item.length + item[trial]) * FIRST_OF_RESPONSE + phase;
    if (!asked.get(key)?.push(trial)) asked.set(key, [trial]);
  }
  return asked;
}

/**
 * Pairs each incoming trial with the stored trial that it is a copy of. Empty if any answer differs, or if under half
 * of the trials pair up.
 */
function repeatsOf(all: AllTrials, incoming: number[], present: number[]): [number, number][] {
  const agree = (a: number, b: number): boolean => all.rating[a] === all.rating[b] && all.time[a] === all.time[b];
  // A cumulative export mostly repeats a response row for row, which is quick to see.
  const isSame = (earlier: number, place: number): boolean =>
    all.item[earlier] === all.item[incoming[place]] &&
    all.scale[earlier] === all.scale[incoming[place]] &&
    all.other[earlier] === all.other[incoming[place]] &&
    agree(earlier, incoming[place]) &&
    all.aside[earlier] === all.aside[incoming[place]];
  if (present.length === incoming.length && present.every(isSame))
    return incoming.map((trial, place) => [trial, present[place]]);

  const before = byQuestion(all, present);
  const pairs: [number, number][] = [];
  for (const [key, trials] of byQuestion(all, incoming)) {
    const waiting = before.get(key) ?? [];
    const expected = pairs.length + Math.min(trials.length, waiting.length);
    for (const trial of trials) {
      const match = waiting.findIndex((other) => agree(other, trial));
      if (match >= 0) pairs.push([trial, waiting.splice(match, 1)[0]]);
    }
    if (pairs.length < expected) return [];
  }
  // Two people with different lists can well agree on the few anchors that the lists share.
  return 2 * pairs.length >= Math.min(incoming.length, present.length) ? pairs : [];
}

/**
 * Sets `all.participant` for the wave's trials. Under a code that is already in use, copies of stored trials are
 * skipped, and other ratings raise a question.
 */
export function mergeParticipants(
  before: ResponsesSection,
  wave: Wave,
  all: AllTrials,
  { sameCode }: WaveChoices,
): MergedParticipants {
  const indexes = new Map(before.participants.map((name, index) => [name, index]));
  const trialsOf = membersBy(before.trials.participant, indexes.size);
  const submissions = submissionsOf(wave, before.trials.rating.length);
  const usualLength = submissions.map(({ trials }) => trials.length).sort((a, b) => a - b)[
    (submissions.length - 1) >> 1
  ];
  /** By file and code, the participant that the file added. The reader has already checked that this is one person. */
  const broughtBy = new Map<string, number>();
  const offset = before.trials.rating.length;
  const repeated = new Int32Array(wave.trials.rating.length).fill(-1);
  const conflicts = new Map<string, { overlaps: boolean }>();
  const firstTyped = new Map(before.participants.toReversed().map((code) => [codeKey(code), code]));
  const retyped = new Map<string, string>();
  const nameOf = (code: string, copy: number): string => (copy === 1 ? code : `${code} (${copy})`);
  const current = (who: number): number[] => trialsOf[who].filter((trial) => all.aside[trial] !== REPLACED);
  const hasResponses = (trials: number[]): boolean => trials.some((trial) => all.aside[trial] === 0);

  /**
   * The participant who gets new ratings under a code in use, or undefined for a new person. `continued` is the one
   * whose stored trials the rest of the submission repeats.
   */
  function ownerOf(code: string, fresh: number[], first: number, continued?: number): number | undefined {
    if (code.startsWith('#')) return continued;
    const who = continued ?? first;
    const present = current(who);
    const asked = byQuestion(all, fresh);
    const again = [...byQuestion(all, present)].flatMap(([key, trials]) => (asked.has(key) ? trials : []));
    const overlaps = hasResponses(again);
    const isFinished =
      continued !== undefined && present.length + fresh.length <= usualLength && (!overlaps || submissions.length > 1);
    const isNextPart = !overlaps && wave.uniqueCodes?.has(code);
    if (isFinished || isNextPart || !hasResponses(fresh) || !hasResponses(present)) return who;
    if (wave.level === 'trials' || overlaps) conflicts.set(code, { overlaps });
    if (sameCode === 'corrected' || wave.level === 'means') for (const trial of again) all.aside[trial] = REPLACED;
    return sameCode === 'different' && wave.level === 'trials' ? undefined : who;
  }

  for (const submission of submissions) {
    const { code: given, file } = submission;
    // “p1” is checked against a stored “P01” as if it were that code.
    const code = indexes.has(given) ? given : cached(firstTyped, codeKey(given), () => given);
    if (code !== given) retyped.set(given, code);
    let fresh = submission.trials;
    let continued: number | undefined;
    const brought = broughtBy.get(`${file} ${given}`);
    let copy = 1;
    for (
      let who = indexes.get(code);
      who !== undefined && brought === undefined;
      who = indexes.get(nameOf(code, ++copy))
    ) {
      const pairs = repeatsOf(all, fresh, current(who));
      if (pairs.length === 0) continue;
      for (const [trial, earlier] of pairs) {
        repeated[trial - offset] = earlier;
        // A response that was unfinished may be finished by now, and one that was submitted may be rejected.
        if (restorableReasons[all.aside[trial] - 1] !== 'unfinished') all.aside[earlier] = all.aside[trial];
      }
      fresh = fresh.filter((trial) => repeated[trial - offset] < 0);
      continued = who;
    }
    if (fresh.length === 0) continue;
    const first = indexes.get(code);
    const who =
      brought ??
      (first === undefined ? undefined : ownerOf(code, fresh, first, continued)) ??
      indexes.set(code === given ? nameOf(code, copy) : given, indexes.size).size - 1;
    if ((first === undefined || code !== given) && !wave.mayShareCodes) broughtBy.set(`${file} ${given}`, who);
    for (const trial of fresh) all.participant[trial] = who;
    if (who === trialsOf.length) trialsOf.push(fresh);
    else for (const trial of fresh) trialsOf[who].push(trial);
  }

  const codes = [...conflicts.keys()];
  const what = [...conflicts.values()].some(({ overlaps }) => overlaps)
    ? 'other ratings to the same items'
    : 'ratings to other items';
  const alike = [...retyped].find(([, code]) => conflicts.has(code))?.map(quoted);
  const question: WaveQuestion = {
    about: 'sameCode',
    text: `${someNames(codes, 4)} already gave ${what}.${alike ? ` ${alike[0]} may be ${alike[1]}, typed differently.` : ''}`,
    answer: sameCode,
    usual: codes.every((code) => wave.uniqueCodes?.has(code)) ? 'same' : undefined,
  };
  return {
    participants: [...indexes.keys()],
    repeated,
    questions: codes.length > 0 && wave.level === 'trials' ? [question] : [],
  };
}
