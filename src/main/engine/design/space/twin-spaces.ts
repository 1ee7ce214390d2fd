import { cross } from 'd3-array';
import type { Description, Shape } from '../../../../shared/design/description';
import { cached } from '../../memoize';
import { type Candidate, templateOf } from '../candidate';
import type { Scores } from '../scores';
import { writtenAs } from '../spelling/written';
import { passingScreen, sourceOf, spaceRequest, supplyFor } from './source';
import { type Space, spaceFor } from './space';

const SAMPLE_PER_TEMPLATE = 500;
const ENOUGH_ALIKE = 30;

const patternOf = (word: Candidate): string => templateOf(word) + word.word.stress.join('');

/**
 * Gives the places to seek a real word's twin in, each wider than the last. First come the plain words that have its
 * number of letters, if it `isWritten`, or else its CV template and stress. Then come words made to be like it, from the
 * parts of stems and then from any, which alone suit a word that `isAffixed`.
 */
export function twinSpaces(
  description: Description,
  scores: Scores,
  isWritten: boolean,
): (real: Candidate, isAffixed: boolean) => Generator<Space> {
  const { lexicon } = scores;
  const kindOf = (word: Candidate): string => (isWritten ? `${writtenAs(lexicon, word).length}` : patternOf(word));
  const open = { ...description.shape, stress: undefined, template: undefined, length: undefined };
  const plainSpaces = new Map<string, Space>();
  const plainLike = (real: Candidate): Space =>
    cached(plainSpaces, `${real.syllables.length} ${kindOf(real)}`, () => {
      const plain = { ...description, twins: undefined, shape: { ...open, syllables: real.syllables.length } };
      const supply = supplyFor(scores, plain);
      const kind = kindOf(real);
      const isAlike = (word: Candidate): boolean => kindOf(word) === kind;
      const candidates = passingScreen(lexicon, supply.candidates, plain).filter(isAlike);
      const vary: Space['vary'] = (...given) => supply.vary(...given).filter((word) => isWritten || isAlike(word));
      return { ...supply, candidates, forPercentiles: () => candidates, vary };
    });

  return function* (real, isAffixed) {
    if (description.candidates) {
      yield sourceOf(lexicon, description);
      return;
    }
    const { segments, stress, spelling = '' } = real.word;
    const syllables = real.syllables.length;
    const spaceWith = (likeness: Partial<Shape>) => (): Space =>
      spaceFor(lexicon, {
        ...spaceRequest(description),
        shape: { ...open, syllables, stress: stress.join('') || undefined, ...likeness },
        size: syllables > 1 || isWritten ? SAMPLE_PER_TEMPLATE : undefined,
      });
    const spellable = { length: { max: spelling.length } };
    // In print, stress does not show.
    const likenesses = isWritten
      ? [spellable, { ...spellable, stress: undefined }]
      : [{ template: templateOf(real) }, { length: segments.length }];
    const { affixes } = description.shape;
    const isPlain = affixes === 'none' && !isAffixed;
    const builds: Shape['affixes'][] = affixes !== 'none' ? [affixes] : isPlain ? ['none', 'allowed'] : ['allowed'];
    const makers = cross(likenesses, builds, (likeness, build) => spaceWith({ ...likeness, affixes: build }));
    // The first space sets the scale of the scores, which takes more than a few words.
    const scant: Space[] = [];
    let isFound = false;
    for (const make of isPlain ? [() => plainLike(real), ...makers] : makers) {
      const space = make();
      if (space.candidates.length < ENOUGH_ALIKE) scant.push(space);
      else yield* [space, ...scant.splice(0)];
      isFound ||= space.candidates.length >= ENOUGH_ALIKE;
    }
    if (!isFound) yield* [spaceWith({})(), ...scant];
  };
}
