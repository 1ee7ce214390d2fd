import { sum } from 'd3-array';
import { counted, formatPercent, formatR, listed } from '../../../../shared/format';
import { recordedChecks } from '../../../../shared/participant';
import { cellsNamed, type ResponsesSection, type ValueRule } from '../../../../shared/project/responses';
import { describeTest } from '../../../../shared/ratings/labels';
import { taskOf } from '../tasks';
import type { Caught } from './caught';
import { caughtByValue, isPerParticipant, timeLimits } from './column-rules';
import { type Rule, screened } from './exclusions';

/** "2 participants with “age” above 60" */
export function describeValueRule(responses: ResponsesSection, rule: ValueRule, count = counted): string {
  const { participants, trials } = caughtByValue(responses, screened(responses).given, rule);
  const check = recordedChecks.find(({ column }) => column === rule.column);
  if (check && rule.test === 'above' && rule.values[0] === '0')
    return `${count(participants.length, 'participant')} who ${check.failure}`;
  const who =
    participants.length > 0 || rule.isWhole
      ? count(participants.length, 'participant')
      : count(trials.length, taskOf(responses).noun);
  return `${who} with ${rule.isWhole ? 'any ' : ''}${describeTest(rule)}`;
}

/** What a rule excluded, to follow "We excluded". A preregistration passes a `count` that gives the bare plural. */
export function describeExclusion(
  responses: ResponsesSection,
  rule: Rule,
  { participants, items, trials }: Caught,
  count: typeof counted,
): string | string[] {
  const rules = responses.settings.exclusions;
  const { noun, holds } = taskOf(responses);
  const people = count(participants.length, 'participant');
  switch (rule) {
    case 'tooFast':
    case 'tooSlow':
    case 'byValue': {
      const tests = rule === 'byValue' ? rules.byValue : timeLimits(rules)[rule];
      return [tests ?? []].flat().map((test) => describeValueRule(responses, test, count));
    }
    case 'unusualTime': {
      const { column, sd } = rules.unusualTime ?? {};
      const times = cellsNamed(responses.trials.columns, column) ?? [];
      const far = `with “${column}” more than ${sd} SD from`;
      if (isPerParticipant(screened(responses).given, times)) return `${people} ${far} the mean`;
      return `${count(trials.length, noun)} ${far} the participant’s mean${holds === 'decision' ? ' on correct trials' : ''}`;
    }
    case 'sameAnswer':
      return `${people} who gave the same answer ${rules.sameAnswer?.share === 1 ? 'throughout' : `on at least ${formatPercent(rules.sameAnswer?.share ?? 1, 0)} of the trials`}`;
    case 'failedChecks':
      return `${people} who failed the anchors or attention checks`;
    case 'tooManyMissing':
      return `${people} with more than ${formatPercent(rules.tooManyMissing?.share ?? 0, 0)} of the ${noun}s missing`;
    case 'lowAgreement':
      return `${people} whose ${noun}s correlated below r = ${formatR(rules.lowAgreement?.below ?? 0)} with the ${responses.settings.group ? 'item means of the others in their group' : 'others’ item means'}`;
    case 'lowAccuracy':
      return `${people} with under ${formatPercent(rules.lowAccuracy?.below ?? 0, 0)} of their answers correct`;
    case 'misheard':
      return `${count(trials.length, noun)} of words that were misheard`;
    case 'byHand': {
      const who = [participants.length > 0 && people, items.length > 0 && counted(items.length, 'item')].filter(
        (part) => part !== false,
      );
      return `${listed(who) || 'nothing'} by hand (${[...new Set(rules.byHand.map(({ reason }) => reason))].join('; ')})`;
    }
  }
}

/** What the methods say about corrections and exclusions. */
export function screeningSentences(responses: ResponsesSection): string {
  const { given, kept, caught } = screened(responses);
  const { corrections, exclusions } = responses.settings;
  const count = (number: number, noun: string): string => (number > 0 ? counted(number, noun) : `no ${noun}s`);
  const columns = [...responses.trials.columns, ...responses.items.columns].map(({ name }) => name);
  // A rule that was planned before the import can name a column that the responses turn out not to have.
  const lacking = (exclusions.byValue ?? []).filter(({ column }) => !columns.includes(column));
  const unapplied = lacking.map((rule) => describeValueRule(responses, rule, count));
  const described = [...caught]
    .flatMap(([rule, what]) => describeExclusion(responses, rule, what, count))
    .filter((text) => !unapplied.includes(text));
  const [idle, excluded] = [true, false].map((is) => described.filter((text) => text.startsWith('no ') === is));
  const overlaps = sum(caught.values(), ({ trials }) => trials.length) > given.row.length - kept.row.length;
  const reasons = [...new Set(corrections.map(({ reason }) => reason))].join('; ');
  return [
    corrections.length > 0 &&
      `We corrected ${counted(corrections.length, taskOf(responses).noun)} by hand (${reasons}).`,
    excluded.length > 0 && `We excluded ${listed(excluded)}${overlaps ? '; some met more than one criterion' : ''}.`,
    idle.length > 0 && `There were ${listed(idle)}.`,
    lacking.length > 0 &&
      `The data did not allow the planned exclusion of ${listed(unapplied.map((text) => text.replace(/^no /, '')))}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
