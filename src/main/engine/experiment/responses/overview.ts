import { range } from 'd3-array';
import { capitalized } from '../../../../shared/format';
import { hasResponses, REPLACED, type ResponsesSection, restorableReasons } from '../../../../shared/project/responses';
import type { Overview } from '../../../../shared/ratings/views';
import { type Field, type Table, tableOf } from '../../../../shared/table';
import { ruleLabels } from '../../../../shared/ratings/labels';
import { countsOf, momentsBy } from '../../indexes';
import { oncePer } from '../../memoize';
import { typedTexts } from '../heard/verdicts';
import { infoOf, taskOf } from '../tasks';
import { levelsOf } from '../by-item/columns';
import { agreementInGroups, groupsOfParticipants, isPerParticipant } from './column-rules';
import { screened } from './exclusions';
import { groupsOf } from './groups';
import { ratingsOnlyIn } from './imports';
import { countWords } from './pairs';

export function overview(responses: ResponsesSection): Overview | null {
  if (!hasResponses(responses)) return null;
  const { level, imports, scales, settings, trials, items } = responses;
  const { given } = screened(responses);
  const counts = countsOf(trials.aside, REPLACED + 1);
  return {
    task: infoOf(taskOf(responses)),
    level,
    ratings: given.row.length,
    participants: new Set(given.participant).size,
    items: countWords(given),
    imports: ratingsOnlyIn(responses).map((own, index) => ({ ...imports[index], own })),
    hasFormerIds: responses.formerIds.length > 0,
    aside: restorableReasons
      .map((reason, index) => ({ reason, count: counts[index + 1] }))
      .filter(({ count }) => count > 0),
    scales,
    settings,
    groupColumns: trials.columns.flatMap(({ name, values }) =>
      name === settings.group || (isPerParticipant(given, values) && levelsOf({ name, values }).length > 0) ? name : [],
    ),
    groups: groupsOf(responses),
    hasTyped: !!typedTexts(responses),
    hasFillers: items.role.some((role) => role === 'filler' || role === 'anchor'),
  };
}

export const participantsTable = oncePer((responses: ResponsesSection): Table => {
  const { given, caught } = screened(responses);
  const { n, mean, sd } = momentsBy(given.participant, given.participantCount, given.rating);
  const agreement = agreementInGroups(responses, given);
  const rules = [...caught].map(([rule, { participants }]) => ({
    label: ruleLabels[rule],
    participants: new Set(participants),
  }));
  const { noun, holds } = taskOf(responses);
  const means = {
    rating: { key: 'mean', label: 'Mean', format: 'number', digits: 2, help: 'The mean of their ratings.' },
    choice: { key: 'chose_left', label: 'Chose left', format: 'percent', help: 'How often they chose the left word.' },
    decision: {
      key: 'correct',
      label: 'Correct',
      format: 'percent',
      help: 'The share of their answers that were correct.',
    },
  } as const;
  const fields: (Field<number> | false)[] = [
    {
      key: 'participant',
      label: 'Participant',
      help: 'The participant’s code.',
      of: (who) => responses.participants[who],
    },
    !!responses.settings.group && {
      key: 'group',
      label: 'Group',
      help: 'Their group.',
      of: (who) => groupsOfParticipants(responses)[who],
    },
    {
      key: `${noun}s`,
      label: capitalized(`${noun}s`),
      format: 'integer',
      help: `How many ${noun}s they gave.`,
      of: (who) => n[who],
    },
    { ...means[holds], of: (who) => mean[who] },
    holds === 'rating' && {
      key: 'sd',
      label: 'SD',
      format: 'number',
      digits: 2,
      help: 'The standard deviation of their ratings.',
      of: (who) => sd[who],
    },
    holds !== 'decision' && {
      key: 'agreement',
      label: 'r with others',
      format: 'r',
      help: 'Their correlation with the item means of the others in their group.',
      of: (who) => agreement[who],
    },
    {
      key: 'excluded',
      label: 'Excluded',
      help: 'The rules that exclude them.',
      of: (who) => rules.flatMap(({ label, participants }) => (participants.has(who) ? label : [])).join('; '),
    },
  ];
  const present = range(n.length).filter((who) => n[who] > 0);
  return tableOf(
    { id: 'participants', title: 'Participants' },
    present,
    fields.filter((field) => field !== false),
  );
});
