import { sum } from 'd3-array';
import { counted, formatCount, listed, quoted } from '../../../../shared/format';
import { GROUP } from '../../../../shared/project/response';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { cached, oncePer } from '../../memoize';
import { levelsOf } from '../by-item/columns';
import { groupsOfParticipants } from './column-rules';
import { screened } from './exclusions';

export interface Group {
  name: string;
  participants: number;
}

/** The groups that still have participants after the exclusions. Empty unless there are two or more. */
export const groupsOf = oncePer((responses: ResponsesSection): Group[] => {
  if (!responses.settings.group) return [];
  const values = [...new Set(screened(responses).kept.participant)].map((who) => groupsOfParticipants(responses)[who]);
  // `levelsOf` takes a column whose values all differ for ids. The added null lets groups of one person through.
  const levels = levelsOf({ name: '', values: [...values, null] });
  return levels.map((name) => ({ name, participants: values.filter((group) => group === name).length }));
});

const narrowed = oncePer((_: ResponsesSection) => new Map<string, ResponsesSection>());

/** The responses with everyone outside a group excluded, so that whatever works on responses works by group. */
export function inGroup(responses: ResponsesSection, group: string): ResponsesSection {
  const { settings } = responses;
  const outside = { column: settings.group, test: 'isNot' as const, values: [group], isWhole: false };
  const exclusions = { ...settings.exclusions, byValue: [...(settings.exclusions.byValue ?? []), outside] };
  return cached(narrowed(responses), group, () => ({ ...responses, settings: { ...settings, exclusions } }));
}

/** For the methods. */
export function groupsSentence(responses: ResponsesSection): string {
  const groups = groupsOf(responses);
  if (groups.length === 0) return '';
  const others = new Set(screened(responses).kept.participant).size - sum(groups, ({ participants }) => participants);
  const sizes = groups.map(({ name, participants }) => `${quoted(name)} (n = ${formatCount(participants)})`);
  const rest = others > 0 ? `; the group of ${counted(others, 'more participant')} was not known` : '';
  return `The analyzed participants formed ${formatCount(groups.length)} groups${responses.settings.group === GROUP ? '' : ` by ${quoted(responses.settings.group)}`}: ${listed(sizes)}${rest}.`;
}
