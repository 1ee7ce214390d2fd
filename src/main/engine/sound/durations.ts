import type { Sections } from '../../../shared/project';
import type { Design } from '../../../shared/project/designs';
import { recordingsOf } from '../../../shared/project/recordings';
import type { ResponsesSection } from '../../../shared/project/responses';
import { inTask } from '../stimuli/trial';

const DURATION = 'duration_ms';

function durationsOf(design: Design, { recordings }: Sections<'recordings'>): Map<string, number> {
  return new Map(
    recordingsOf(recordings, design).flatMap(({ id, durationMs }) => (durationMs ? [[id, durationMs]] : [])),
  );
}

/** A design for its balance table, with the duration of its recordings as one more score. */
export function withDurations(design: Design, sections: Sections<'recordings'>): Design {
  const durations = durationsOf(design, sections);
  if (durations.size === 0) return design;
  const { stimuli } = design;
  const realIds = new Map(stimuli.realWords.map(({ twin, id }) => [twin, id]));
  const twinValues = stimuli.twin.map((twin) => durations.get(realIds.get(twin) ?? '') ?? null);
  const score = {
    name: DURATION,
    label: 'Duration (ms)',
    tone: 'neutral' as const,
    values: stimuli.id.map((id) => durations.get(id) ?? null),
    twinValues: twinValues.some(Boolean) ? twinValues : undefined,
  };
  return { ...design, stimuli: { ...stimuli, scores: [...stimuli.scores, score] } };
}

/**
 * Gives the items that were heard a column of durations. A stored duration is kept if the word is recorded again, since
 * participants heard the old recording.
 */
export function withDurationColumn(
  responses: ResponsesSection,
  sections: Sections<'designs' | 'recordings'>,
): ResponsesSection {
  const { items } = responses;
  const heard = sections.designs.list.filter((design) => inTask(design, responses).delivery.presentation !== 'text');
  const byDesign = new Map(heard.map((design) => [design.id, durationsOf(design, sections)]));
  const old = items.columns.find(({ name }) => name === DURATION);
  const values = items.stimulus.map(
    (id, item) => old?.values[item] ?? byDesign.get(items.design[item])?.get(id) ?? null,
  );
  if (values.every((value) => value === null)) return responses;
  const columns = [...items.columns.filter((column) => column !== old), { name: DURATION, values }];
  return { ...responses, items: { ...items, columns } };
}
