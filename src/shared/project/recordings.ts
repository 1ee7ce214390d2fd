import { z } from 'zod';
import type { Design } from './designs';

const recording = z.object({
  /** The stimulus. Its id follows from its sounds, so a recording cannot end up on another word. */
  id: z.string(),
  fileName: z.string(),
  base64: z.base64(),
  /** Without the padding. Version 1 kept files as they came, and so has none. */
  durationMs: z.number().optional(),
  /**
   * The ids of the designs that do not play it, having removed it or recorded their own. All others with the word do.
   */
  notFor: z.array(z.string()).default([]),
});

/** Recordings travel inside the project, so that a moved folder cannot break an experiment. */
export const recordingsSection = z.object({ list: z.array(recording).default([]) });

export type Recording = z.infer<typeof recording>;

/** The recordings that a design plays, at most one for each item. */
export function recordingsOf({ list }: { list: Recording[] }, { id: designId, stimuli }: Design): Recording[] {
  const wanted = new Set([...stimuli.id, ...stimuli.realWords.map(({ id }) => id)]);
  return list.filter(({ id, notFor }) => !notFor.includes(designId) && wanted.delete(id));
}
