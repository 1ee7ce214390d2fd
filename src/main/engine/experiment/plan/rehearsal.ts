import { range } from 'd3-array';
import { fixedScales, GROUP, TIME } from '../../../../shared/project/response';
import { responsesSection, type ResponsesSection } from '../../../../shared/project/responses';
import type { Schedule } from '../../stimuli/schedule';
import { type DesignInTask, wordsOf } from '../../stimuli/trial';
import { matchDesigns } from '../responses/match';
import { taskOf } from '../tasks';

/**
 * Responses in the shape that the design will give, with the same answer throughout. The analyses and the model that
 * Blafe proposes for them are the ones that it will propose for the real responses, so the plan is written once.
 */
export function rehearsal(
  design: DesignInTask,
  { orders }: Schedule,
  { task, settings }: ResponsesSection,
  groups: string[],
): ResponsesSection {
  const { holds } = taskOf({ task });
  // Two people on each list in each group, since a random effect takes repeated items.
  const perGroup = 2 * orders.length;
  const people = range(perGroup * Math.max(1, groups.length));
  const trials = people.flatMap((who) => orders[who % orders.length][0].map((trial) => ({ ...trial, who })));
  const ids = [...new Set(trials.flatMap(wordsOf).map(({ id }) => id))];
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const [blanks, zeros] = [ids.map(() => ''), trials.map(() => 0)];
  const responses = responsesSection.parse({
    task,
    participants: people.map(String),
    scales: [
      holds === 'rating'
        ? { name: 'rating', kind: 'ordinal', min: 1, max: design.delivery.scalePoints }
        : fixedScales[holds],
    ],
    items: {
      name: ids,
      spelling: blanks,
      transcription: blanks,
      role: ids.map(() => 'test'),
      anchor: blanks,
      design: blanks,
      stimulus: blanks,
    },
    trials: {
      participant: trials.map(({ who }) => who),
      item: trials.map(({ item }) => indexes.get(item.id)),
      other: trials.flatMap(({ other }) => (other ? indexes.get(other.id) : [])),
      scale: zeros,
      aside: zeros,
      rating: trials.map(() => 1),
      columns: [
        { name: TIME, values: trials.map(() => 500) },
        { name: GROUP, values: trials.map(({ who }) => groups[Math.floor(who / perGroup)] ?? null) },
      ],
    },
    settings: { measure: settings.measure, group: groups.length > 1 ? GROUP : '' },
  });
  return { ...responses, items: matchDesigns(responses.items, { list: [design] }) };
}
