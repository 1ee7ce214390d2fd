import { extent } from 'd3-array';
import type { Reference } from '../../../shared/findings';
import { counted, formatCount, listed, quoted } from '../../../shared/format';
import { roundsToPass } from '../../../shared/participant';
import type { Delivery } from '../../../shared/project/delivery';
import { mainPhrases, wordingOf } from '../../../shared/project/wording';
import { deLeeuw2023, woods2017 } from '../references/procedure';
import { unevennessOf } from './list-tables';
import type { Schedule } from './schedule';
import type { Trial } from './trial';

/** Puts a verb in a text's tense: `verb('ran', 'run')` is “ran” in a paper, and “will run” in a preregistration. */
export type Tense = (past: string, base?: string) => string;
export const PAST: Tense = (past) => past;
export const FUTURE: Tense = (_, base = 'be') => `will ${base}`;

/** How many such trials a list has: “40 trials”, or “39 to 40 trials”. */
function perList({ orders }: Schedule, noun: string, counts: (trial: Trial) => boolean = () => true): string {
  const [least = 0, most = 0] = extent(orders, ([order]) => order.filter(counts).length);
  return `${least < most ? `${formatCount(least)} to ` : ''}${counted(most, noun)}`;
}

function taskSentence(schedule: Schedule, { presentation }: Delivery, isReadyMade: boolean, verb: Tense): string {
  // Text is the default, and another platform may have played sounds that Blafe never had.
  const met = {
    text: isReadyMade ? verb('read', 'read') : `${verb('were')} given`,
    audio: verb('heard', 'hear'),
    both: verb('heard and read', 'hear and read'),
  }[presentation];
  const { procedure, pairing = 'mixed' } = schedule;
  if (procedure === 'rating') return `Participants ${met} one item at a time and ${verb('rated', 'rate')} it.`;
  if (procedure === 'heard')
    return `Participants ${met} one item at a time, ${verb('typed', 'type')} it, and then ${verb('rated', 'rate')} it.`;
  if (procedure === 'decision') {
    const words = perList(schedule, 'real word', ({ item }) => !!item.isReal);
    const nonwords = perList(schedule, 'nonword', ({ item }) => !item.isReal);
    return `In a lexical decision task, participants ${met} ${words} and ${nonwords}, and ${verb('classed', 'class')} each as a word or a nonword. Each real word was in the same list as its matched nonword.`;
  }
  const pairs = {
    frames: 'Each test item was paired with every other item of its frame.',
    foils: 'Each test item was paired with foils, which were the same for every condition.',
    mixed: 'The test items were paired with each other at random, each equally often.',
  }[pairing];
  return `In a forced choice task, participants ${met} two items at a time and ${verb('chose', 'choose')} the better word. ${pairs}`;
}

function listSentences(schedule: Schedule, { listMethod }: Delivery): string[] {
  const { pairing, orders } = schedule;
  const count = orders.length / (pairing ? 2 : 1);
  const method =
    listMethod === 'latin'
      ? 'by a Latin square, so that each list held every frame once'
      : 'with each condition dealt among them and the lists matched on mean scores';
  return [
    count > 1 && `The test ${pairing ? 'pairs' : 'items'} were divided into ${count} lists ${method}.`,
    unevennessOf(schedule) && 'They did not divide evenly, so the lists differed in their counts by condition.',
    pairing &&
      'The order within pairs was balanced within each condition, and counterbalanced by a second version of each list in which every pair was reversed.',
  ].filter((sentence) => typeof sentence === 'string');
}

function readyMadeSentences(schedule: Schedule, settings: Delivery, verb: Tense): string[] {
  const { procedure, practice, orders } = schedule;
  const { presentation, headphoneRounds, attentionChecks, breakEvery, pauseMs, timeLimitMs, maxRun } = settings;
  const wording = wordingOf(settings.wording);
  const [left, right] = settings.keys.map((key) => key.toUpperCase());
  const isHeard = presentation !== 'text';
  const scale = `on a scale from 1 (${quoted(wording.lowLabel)}) to ${settings.scalePoints} (${quoted(wording.highLabel)})`;
  const answer = {
    rating: scale,
    heard: scale,
    choice: `with a button or the keys ${left} and ${right}`,
    decision: `with a button or the keys ${left} (nonword) and ${right} (word), within ${formatCount(timeLimitMs)} ms of the item’s ${isHeard ? 'end' : 'onset'}`,
  }[procedure];
  const conditions = new Set(
    orders[0][0].filter(({ role, item }) => role === 'test' || item.isReal).map(({ condition }) => condition),
  );
  const hasBreaks = breakEvery > 0 && orders.some(([order]) => order.length > breakEvery);
  const extras = [
    attentionChecks > 0 && counted(attentionChecks, 'attention check'),
    hasBreaks && `a break after every ${counted(breakEvery, 'trial')}`,
    settings.questionnaire.some(({ text }) => text.trim()) && 'a closing questionnaire',
  ].filter((clause) => typeof clause === 'string');
  return [
    `The experiment ${verb('ran', 'run')} in a web browser on jsPsych (de Leeuw et al., 2023).`,
    isHeard &&
      headphoneRounds > 0 &&
      `Participants ${verb('took', 'take')} a headphone check after Woods et al. (2017), with a pass mark of ${roundsToPass(headphoneRounds)} out of ${headphoneRounds}.`,
    `The question ${verb('was')} ${quoted(wording[mainPhrases[procedure].question])} Answers ${verb('were')} given ${answer}.`,
    `Each participant ${verb('had', 'have')} ${practice.length > 0 ? `${counted(practice.length, 'practice trial')} and then ` : ''}${perList(schedule, 'trial')} in a random order${conditions.size > 1 ? `, with at most ${maxRun} of one condition in a row` : ''}.`,
    pauseMs > 0 &&
      `A blank of ${formatCount(pauseMs)} ms${procedure === 'decision' ? ' and a fixation cross of the same length' : ''} ${verb('preceded', 'precede')} each trial.`,
    procedure === 'decision' && `Times ${verb('were')} measured from the item’s onset.`,
    extras.length > 0 && `The session ${verb('also had', 'also have')} ${listed(extras)}.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** Of an experiment on another platform, Blafe knows only the task and the lists. */
export function procedureMethods(
  schedule: Schedule,
  settings: Delivery,
  isReadyMade: boolean,
  verb = PAST,
): { text: string; references: Reference[] } {
  const hasHeadphones = settings.presentation !== 'text' && settings.headphoneRounds > 0;
  const sentences = [
    taskSentence(schedule, settings, isReadyMade, verb),
    ...listSentences(schedule, settings),
    ...(isReadyMade ? readyMadeSentences(schedule, settings, verb) : []),
  ];
  return {
    text: sentences.join(' '),
    references: isReadyMade ? [deLeeuw2023, ...(hasHeadphones ? [woods2017] : [])] : [],
  };
}
