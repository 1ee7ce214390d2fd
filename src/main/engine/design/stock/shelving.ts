import { ignoreProgress } from '../../../../shared/progress';
import { descriptionSchema } from '../../../../shared/design/description';
import { modelsSection } from '../../../../shared/project/models';
import { recipeOf } from '../../models/score-names';
import { recipeKey } from '../../models/scorers';
import type { Lexicon } from '../../phonology/types';
import { cellsFor } from '../planning/cells';
import { gatherCandidates } from '../planning/gathering';
import { Scores } from '../scores';
import { oddnessIn } from '../screening/oddness';
import { passingScreen, sourceOf } from '../space/source';
import { distinct, percentileBase } from '../space/space';
import { bestSpelling, isWellSpelled } from '../spelling/spellings';
import type { Shelf } from './stock';

/** The scores that take long, and that most designs use. */
const STOCKED_SCORES = ['log_gnm', 'gnm'];
/** Where the words are too many to list, a shelf holds those that are found in searching for this design. */
const GRID = {
  factors: ['log_gnm', 'bigram'].map((model) => ({
    name: model,
    model,
    levels: { low: [5, 40], high: [60, 95] },
  })),
  itemsPerCell: 100,
  match: ['length'],
};

export function fillShelf(lexicon: Lexicon, syllables: number): Shelf {
  const description = descriptionSchema.parse({ ...GRID, shape: { syllables } });
  const scores = new Scores(lexicon, modelsSection.parse({}), ignoreProgress);
  const space = sourceOf(lexicon, description);
  const base = percentileBase(lexicon, space);
  const words = space.sampled
    ? gatherCandidates(space, cellsFor(description, scores, base), description, scores).filter(
        (word) => oddnessIn(lexicon)(word) < 1 && isWellSpelled(lexicon, word, description),
      )
    : passingScreen(lexicon, space.candidates, description);
  const all = distinct([...words, ...base]);
  const rows = new Map(all.map(({ key }, row) => [key, row]));
  return {
    stress: [...words[0].word.stress],
    sampled: space.sampled,
    keys: all.map(({ key }) => key),
    spellings: words.map((word) => bestSpelling(lexicon, word, description) ?? null),
    oddness: words.map(oddnessIn(lexicon)),
    base: base.map(({ key }) => rows.get(key)!),
    scores: Object.fromEntries(
      STOCKED_SCORES.map((id) => [recipeKey(lexicon, recipeOf(scores.models, id)), scores.of(id, all)]),
    ),
  };
}
