import { z } from 'zod';
import { citation } from '../../../shared/references';
import { counted } from '../../../shared/format';
import { type Manner, mannerOf } from '../phonology/sonority';
import type { Word } from '../phonology/types';
import { albright2007Onsets } from '../references/phonotactic';
import { defineModel } from './model';

/** The less of a stop's burst and transitions the next segment lets through, the more violations. */
const VIOLATIONS: Record<Manner, number> = { vowel: 0, glide: 1, liquid: 2, nasal: 5, fricative: 5, stop: 5 };

export const sonority = defineModel({
  id: 'sonority',
  label: 'Sonority violations',
  family: 'markedness',
  help: 'How badly an initial stop is followed: 1 by a glide, 2 by a liquid, 5 by a nasal or obstruent, otherwise 0.',
  definition: () =>
    `1 where a glide follows an initial stop, 2 where a liquid does, 5 where a nasal or obstruent does, and otherwise 0 (${citation(albright2007Onsets)}).`,
  references: [albright2007Onsets],
  parameters: z.object({}),
  train({ alphabet }) {
    function score({ segments }: Word): number {
      if (segments.length < 2 || mannerOf(alphabet, segments[0]) !== 'stop') return 0;
      return VIOLATIONS[mannerOf(alphabet, segments[1])];
    }
    return {
      score,
      explain(word) {
        const violations = score(word);
        if (violations === 0) return { summary: 'The word does not start with a stop and another consonant.' };
        const [stop, next] = word.segments;
        const follower = `the ${mannerOf(alphabet, next)} /${alphabet.ipaOf(next)}/`;
        return {
          summary: `Initial /${alphabet.ipaOf(stop)}/ before ${follower}: ${counted(violations, 'violation')}.`,
        };
      },
    };
  },
});
