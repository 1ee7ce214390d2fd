import type { Preregistration } from '../../../../shared/api/paper';
import { paragraphOf } from '../../../../shared/findings';
import { capitalized, listed } from '../../../../shared/format';
import { ruleOfCheck } from '../../../../shared/participant';
import type { Intent } from '../../../../shared/project/plan';
import type { Exclusions, ResponsesSection } from '../../../../shared/project/responses';
import { usualExclusions } from '../../../../shared/ratings/labels';
import type { DesignInTask } from '../../stimuli/trial';
import type { Rule } from '../responses/exclusions';
import { describeExclusion } from '../responses/screening-sentences';

type Offer = Preregistration['rules'][number];

const NOBODY = { participants: [], items: [], trials: [] };

/** “participants who gave the same answer throughout”, for each rule that is on. */
function inWords(responses: ResponsesSection, exclusions: Exclusions): string[] {
  const withRules = { ...responses, settings: { ...responses.settings, exclusions } };
  return (Object.keys(exclusions) as Rule[])
    .filter((rule) => rule !== 'byHand' && exclusions[rule])
    .flatMap((rule) => describeExclusion(withRules, rule, NOBODY, (_, noun) => `${noun}s`));
}

export function plannedExclusions(responses: ResponsesSection, { exclusions, otherExclusions }: Intent): string[] {
  const rules = inWords(responses, exclusions);
  const stated =
    rules.length > 0 ? `We will exclude ${listed(rules)}.` : !otherExclusions && 'No participant will be excluded.';
  return paragraphOf(stated, otherExclusions);
}

/** The rules that can be set before any responses are seen, and that suit the design. */
export function offeredRules(
  responses: ResponsesSection,
  { exclusions }: Intent,
  { delivery, procedure, stimuli }: DesignInTask,
): Offer[] {
  const { byValue = [] } = exclusions;
  const offer = (alone: Partial<Exclusions>, isOn: boolean, toggled: Partial<Exclusions>): Offer => ({
    label: capitalized(inWords(responses, { byHand: [], ...alone })[0]),
    isOn,
    toggled: { ...exclusions, ...toggled },
  });
  const ofRule = (rule: Rule): Offer => {
    const setting = { [rule]: exclusions[rule] ?? { ...usualExclusions, misheard: true }[rule] };
    return offer(setting, !!exclusions[rule], exclusions[rule] ? { [rule]: undefined } : setting);
  };
  const ofCheck = (column: string): Offer => {
    const rule = ruleOfCheck(column);
    const rest = byValue.filter((other) => other.column !== column);
    const isOn = rest.length < byValue.length;
    return offer({ byValue: [rule] }, isOn, { byValue: isOn ? rest : [...rest, rule] });
  };
  return [
    delivery.attentionChecks > 0 && ofCheck('attention_failed'),
    delivery.presentation !== 'text' && delivery.headphoneRounds > 0 && ofCheck('sound_check_failed'),
    procedure !== 'decision' && stimuli.role.includes('anchor') && ofRule('failedChecks'),
    ...(procedure === 'decision' ? [ofRule('lowAccuracy')] : [ofRule('sameAnswer'), ofRule('lowAgreement')]),
    ofRule('tooManyMissing'),
    procedure === 'heard' && ofRule('misheard'),
  ].filter((rule) => rule !== false);
}
