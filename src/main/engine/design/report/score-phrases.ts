import type { Design } from '../../../../shared/project/designs';
import { phraseOf } from '../../../../shared/score/definition';

/** A design's score in the middle of a sentence. The user's own scores have their names as labels. */
export function scorePhrase({ stimuli }: Design, name: string): string {
  const label = stimuli.scores.find((score) => score.name === name)?.label;
  return label ? phraseOf({ kind: label === name ? 'variant' : 'model', label }) : name;
}
