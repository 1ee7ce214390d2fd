import { group, max, mean, median, range } from 'd3-array';
import type { Exclusions, ResponsesSection } from '../../../../shared/project/responses';
import { oncePer } from '../../memoize';
import { heardByTrial, isMisheard, typedTexts } from '../heard/verdicts';
import { type Caught, participantsWhere, trialsByParticipant } from './caught';
import { agreementInGroups, caughtBySpread, caughtByValue, timeLimits } from './column-rules';
import { itemIdentities, type Observations, observationsOf, subset } from './observations';
import { wordByWord } from './pairs';
import { oriented } from './transform';

export type Rule = keyof Exclusions;

const givenResponses = oncePer((responses: ResponsesSection) => observationsOf(responses));

function failsChecks(responses: ResponsesSection, rule: NonNullable<Exclusions['failedChecks']>): boolean[] {
  const given = wordByWord(observationsOf(responses, true));
  const { item, rating } = oriented(given, responses.scales[responses.settings.scale]);
  const { labels } = itemIdentities(responses.items);
  const checks = new Map(rule.checks.map((check) => [check.item, check]));
  return trialsByParticipant(given).map((trials) => {
    const [low, high] = ['low', 'high'].map((end) =>
      mean(trials, (trial) => (responses.items.anchor[item[trial]] === end ? rating[trial] : undefined)),
    );
    const failed = trials.filter((trial) => {
      const check = checks.get(labels[item[trial]]);
      return check && (given.rating[trial] < check.min || given.rating[trial] > check.max);
    });
    return failed.length > rule.allowed || (low !== undefined && high !== undefined && high <= low);
  });
}

function caughtByHand(responses: ResponsesSection, observations: Observations, entries: Exclusions['byHand']): Caught {
  const [participants, items] = (['participant', 'item'] as const).map((kind) => {
    const named = new Set(entries.filter((entry) => entry.kind === kind).map(({ name }) => name));
    const names = kind === 'participant' ? responses.participants : responses.items.name;
    const indexes = range(names.length).filter((index) => named.has(names[index]));
    return new Set(kind === 'item' ? indexes.map((index) => itemIdentities(responses.items).first[index]) : indexes);
  });
  const { other = observations.item } = observations;
  const trials = range(entries.length > 0 ? observations.row.length : 0).filter(
    (trial) =>
      participants.has(observations.participant[trial]) ||
      items.has(observations.item[trial]) ||
      items.has(other[trial]),
  );
  return { participants: [...participants], items: [...items], trials };
}

/** What each of the given rules would catch. */
export function applyRules(responses: ResponsesSection, rules: Exclusions): Map<Rule, Caught> {
  const observations = givenResponses(responses);
  const { unusualTime, sameAnswer, failedChecks, tooManyMissing, lowAgreement, lowAccuracy } = rules;
  const { byValue = [], byHand } = rules;
  const caught = new Map<Rule, Caught>();
  const catchPeople = (rule: Rule, fails: (trials: number[], who: number) => boolean): void => {
    caught.set(rule, participantsWhere(observations, fails));
  };
  for (const [rule, limit] of Object.entries(timeLimits(rules)))
    caught.set(rule as Rule, caughtByValue(responses, observations, limit));
  if (unusualTime) caught.set('unusualTime', caughtBySpread(responses, observations, unusualTime));
  if (sameAnswer) {
    const commonest = (trials: number[]): number =>
      max(group(trials, (trial) => observations.rating[trial]).values(), ({ length }) => length) ?? 0;
    const fails = (trials: number[]): boolean =>
      trials.length > 2 && commonest(trials) / trials.length >= sameAnswer.share;
    catchPeople('sameAnswer', fails);
  }
  if (failedChecks) {
    const fails = failsChecks(responses, failedChecks);
    catchPeople('failedChecks', (_, who) => fails[who]);
  }
  if (tooManyMissing) {
    // With lists nobody sees every item, so the yardstick is what the median participant rated.
    const usual = median(trialsByParticipant(observations), ({ length }) => length || undefined) ?? 0;
    catchPeople('tooManyMissing', ({ length }) => (usual - length) / usual > tooManyMissing.share);
  }
  if (lowAgreement) {
    const agreement = agreementInGroups(responses, observations);
    catchPeople('lowAgreement', (_, who) => agreement[who] < lowAgreement.below);
  }
  if (lowAccuracy) {
    const fails = (trials: number[]): boolean =>
      (mean(trials, (trial) => observations.rating[trial]) ?? 1) < lowAccuracy.below;
    catchPeople('lowAccuracy', fails);
  }
  if (byValue.length > 0) {
    const each = byValue.map((rule) => caughtByValue(responses, observations, rule));
    const all = (part: keyof Caught): number[] => [...new Set(each.flatMap((one) => one[part]))];
    caught.set('byValue', { participants: all('participants'), items: [], trials: all('trials') });
  }
  if (byHand.length > 0) caught.set('byHand', caughtByHand(responses, observations, byHand));
  if (rules.misheard && typedTexts(responses)) {
    const heard = heardByTrial(responses);
    const trials = range(observations.row.length).filter((trial) => isMisheard(heard[observations.row[trial]]));
    caught.set('misheard', { participants: [], items: [], trials });
  }
  return caught;
}

export interface Screening {
  given: Observations;
  caught: Map<Rule, Caught>;
  kept: Observations;
}

/** The ratings before and after the rules that are on. */
export const screened = oncePer((responses: ResponsesSection): Screening => {
  const given = givenResponses(responses);
  const caught = applyRules(responses, responses.settings.exclusions);
  const excluded = new Uint8Array(given.row.length);
  for (const { trials } of caught.values()) for (const trial of trials) excluded[trial] = 1;
  return { given, caught, kept: subset(given, (trial) => !excluded[trial]) };
});
