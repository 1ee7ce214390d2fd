import { z } from 'zod';
import { citation } from '../../../shared/references';
import { featureOf } from '../phonology/features';
import { mannerOf } from '../phonology/sonority';
import type { Alphabet, Segment } from '../phonology/types';
import { spacedIpa } from '../phonology/write-word';
import { albright2007Onsets } from '../references/phonotactic';
import { defineModel } from './model';

/** What is wrong with two segments as an initial cluster; empty if nothing is. */
function clashOf(alphabet: Alphabet, first: Segment, second: Segment): string {
  const has = (segment: Segment, feature: string): boolean => featureOf(alphabet, segment, feature) === 1;
  if (mannerOf(alphabet, first) !== 'stop' || has(first, 'strident')) return '';
  const next = mannerOf(alphabet, second);
  if (has(first, 'labial') && next === 'glide' && (has(second, 'labial') || has(second, 'round'))) {
    return 'a labial stop before a labial glide';
  }
  return has(first, 'coronal') && next === 'liquid' && has(second, 'lateral') ? 'a coronal stop before a lateral' : '';
}

export const ocp = defineModel({
  id: 'ocp',
  label: 'OCP violation',
  family: 'markedness',
  help: 'Whether the word starts with a cluster like pw, bw, tl or dl, whose two consonants share a place.',
  definition: () =>
    `1 for a word that starts with two consonants of one place, such as pw, bw, tl or dl, and otherwise 0 (${citation(albright2007Onsets)}).`,
  references: [albright2007Onsets],
  parameters: z.object({}),
  train({ alphabet }) {
    const known: string[][] = [];
    const clashIn = ([first, second]: readonly Segment[]): string =>
      second === undefined ? '' : ((known[first] ??= [])[second] ??= clashOf(alphabet, first, second));
    return {
      score: ({ segments }) => (clashIn(segments) ? 1 : 0),
      explain({ segments }) {
        const clash = clashIn(segments);
        return {
          summary: clash
            ? `Initial /${spacedIpa(alphabet, segments.slice(0, 2))}/ is ${clash}.`
            : 'The word does not start with a cluster like pw, bw, tl or dl.',
        };
      },
    };
  },
});
