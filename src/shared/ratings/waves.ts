import { z } from 'zod';

/** The user's answers about files that do not simply continue the ratings before them. */
export const waveChoices = z.object({
  /** What a code means that is already there with other ratings. */
  sameCode: z.enum(['same', 'different', 'corrected']).optional(),
  /** Whether ratings with another range are on the scale of those before them. */
  otherScale: z.enum(['same', 'apart']).optional(),
  /** Whether their good end is that of the ratings before them. */
  direction: z.enum(['same', 'opposite']).optional(),
});

export type WaveChoices = z.infer<typeof waveChoices>;

/**
 * A question about how new files join the stored ratings. It stays listed once answered, so that the answer can change.
 */
export interface WaveQuestion {
  about: keyof WaveChoices;
  text: string;
  answer?: string;
  /** The answer that the command line assumes, where the codes are surely each one person's. */
  usual?: string;
}

interface Wording<Value> {
  ask: string;
  flag: string;
  answers: { value: Value; label: string; effect: string }[];
}

export const waveQuestions: { [About in keyof WaveChoices]-?: Wording<NonNullable<WaveChoices[About]>> } = {
  sameCode: {
    ask: 'Whose are the new ratings?',
    flag: '--same-code',
    answers: [
      { value: 'different', label: 'Another person', effect: 'They are other people, and are numbered apart.' },
      { value: 'same', label: 'A second session', effect: 'They are the same people, and all ratings are kept.' },
      { value: 'corrected', label: 'A correction', effect: 'The later ratings replace the earlier ones.' },
    ],
  },
  otherScale: {
    ask: 'Were they given on the same scale?',
    flag: '--other-scale',
    answers: [
      { value: 'apart', label: 'Another scale', effect: 'They are kept apart, and one scale is analyzed at a time.' },
      { value: 'same', label: 'The same scale', effect: 'They are pooled as they are.' },
    ],
  },
  direction: {
    ask: 'Does their scale run the same way?',
    flag: '--direction',
    answers: [
      { value: 'opposite', label: 'The other way', effect: 'They are turned round before they are pooled.' },
      { value: 'same', label: 'The same way', effect: 'They are pooled as they are.' },
    ],
  },
};
