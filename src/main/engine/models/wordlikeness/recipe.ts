import { median } from 'd3-array';
import { logistic } from '../../../../shared/numbers';

/** The eight free parameters of wordlikeness. The initial onset, the final coda and the vowel tier count in full. */
export interface Recipe {
  /** The weight of the rest of the word's syllables, of its trigrams and of the rarity of its segments. */
  inside: number;
  consonantTier: number;
  /** The cost of a number of syllables and a stress that no real word has. */
  shape: number;
  /** The log odds of a typical real word's well-formedness. */
  offset: number;
  /** How fast well-formedness falls with the log of the cost. */
  steepness: number;
  /** The weight of the word's cohesion, beside its `log_gnm`. */
  cohesion: number;
  /** The sum of those two at which familiarity is a half. */
  midpoint: number;
  /** How fast familiarity rises with that sum. */
  slope: number;
}

/** What `npm run validate` chooses from all the data sets. It is the same for every language. */
export const RECIPE: Recipe = {
  inside: 0.44,
  consonantTier: 1.4,
  shape: 16.71,
  offset: 1.38,
  steepness: 3.91,
  cohesion: 0.08,
  midpoint: -1.31,
  slope: 0.81,
};

/** A word's surprisal, split into the parts that the recipe weighs differently. */
export type Surprisals = Record<'full' | 'inside' | 'vowelTier' | 'consonantTier' | 'shape', number>;

/** All that the recipe sees of a word. */
export interface Measures extends Surprisals {
  /** Its `log_gnm`. */
  support: number;
  /** The log of how much likelier its segments are together than apart: side by side, and on the tiers. */
  cohesion: number;
}

export interface Judgment {
  cost: number;
  wellFormedness: number;
  familiarity: number;
  score: number;
}

export function weightOf(recipe: Recipe, kind: keyof Surprisals): number {
  return kind === 'full' || kind === 'vowelTier' ? 1 : recipe[kind];
}

/**
 * The score is the mean of two halves. Well-formedness tells "blick" from "bnick": it stays high until a word costs
 * more than the sample of `real` words do. Familiarity ranks the legal words: it stays low until a word comes close to
 * real ones. In a small lexicon, where closeness is mostly noise, it stays low for all and so matters little.
 */
export function judgeBy(
  recipe: Recipe,
  real: readonly Surprisals[],
): { typicalCost: number; judge: (word: Measures) => Judgment } {
  const costOf = ({ full, inside, vowelTier, consonantTier, shape }: Surprisals): number =>
    full + vowelTier + recipe.inside * inside + recipe.consonantTier * consonantTier + recipe.shape * shape;
  const typicalCost = Math.max(1, median(real, costOf) ?? 0);

  function judge(word: Measures): Judgment {
    const cost = costOf(word);
    const wellFormedness = logistic(recipe.offset - recipe.steepness * Math.log(Math.max(0, cost) / typicalCost));
    const familiarity = logistic(recipe.slope * (word.support + recipe.cohesion * word.cohesion - recipe.midpoint));
    return { cost, wellFormedness, familiarity, score: (wellFormedness + familiarity) / 2 };
  }
  return { typicalCost, judge };
}
