import type { Caution } from '../../../../shared/api/analysis';
import { capitalized, counted, listed, quoted } from '../../../../shared/format';
import type { ParameterValue, Variant } from '../../../../shared/project/models';
import type { ScoreDescription } from '../../../../shared/score/description';
import { phraseOf } from '../../../../shared/score/definition';
import { VOWEL_TIER } from '../../phonology/tier';
import { harmonicFeatures, isDisharmonic } from '../../phonology/vowel-harmony';
import { sides } from './comparison';
import type { Analysis } from './prepare';
import type { Score } from './study';

/** The models that judge a cluster by its place in the syllable, and a syllable by its stress. */
export const SYLLABLE_MODELS = ['onset_rhyme', 'wordlikeness'];
const HARMONY_MODELS = ['maxent', 'wordlikeness'];

export const isSyllableRemedy = ({ model, isPartlyLexical }: ScoreDescription): boolean =>
  SYLLABLE_MODELS.includes(model) && !isPartlyLexical;

export const offerToUse = (score: ScoreDescription): Caution['offers'][number] => ({
  label: `Use ${phraseOf(score)}`,
  changes: { phonotactic: score.id },
});

/** The score with one more option set, if its model has that option. */
function variantOf(score: Score, option: string, value: ParameterValue, suffix: string): Variant | undefined {
  if (!(option in score.parameters)) return undefined;
  return { name: `${score.name}_${suffix}`, model: score.model, parameters: { ...score.parameters, [option]: value } };
}

/** A score is blind to stress if it gives one value to all the items that differ in nothing else. */
function stressCaution({ plan, study, stressGroups }: Analysis): Caution | undefined {
  const isBlind = ({ values }: Score): boolean =>
    stressGroups.every((rows) => rows.every((row) => values[row] === values[rows[0]]));
  const blind = sides.filter((side) => isBlind(study[side]));
  if (stressGroups.length === 0 || blind.length === 0) return undefined;
  const { lexicon, items, phonotactic } = study;
  const variants = blind.flatMap((side) => {
    const variant = lexicon.hasStress && variantOf(study[side], 'stress', true, 'stress');
    return variant ? [[side, variant] as const] : [];
  });
  const others = plan.scores.filter(
    (score) => isBlind(phonotactic) && isSyllableRemedy(score) && !isBlind(study.score(score.id)),
  );
  const label = `Let ${variants.length > 1 ? 'both scores' : 'it'} see stress`;
  return {
    kind: 'warning',
    text:
      `${counted(stressGroups.flat().length, 'item')} differ from another only in stress, such as ${listed(stressGroups[0].map((row) => quoted(items[row])))}. ` +
      `${blind.length > 1 ? 'Both scores are' : `${capitalized(study[blind[0]].phrase)} is`} blind to stress` +
      `${lexicon.hasStress ? '' : `, which ${lexicon.name} does not mark`}, so any effect that it has on the ${study.measure.many} counts against ${blind.length > 1 ? 'them' : 'that score'} as noise.` +
      (variants.length > 0 ? ' A variant with stress=true sees it.' : ''),
    limitation: `${blind.length > 1 ? 'Neither score is' : `${capitalized(study[blind[0]].phrase)} is not`} sensitive to stress, in which alone ${counted(stressGroups.flat().length, 'item')} differed from another.`,
    offers: [
      ...(variants.length > 0 ? [{ label, changes: { variants: Object.fromEntries(variants) } }] : []),
      ...others.map(offerToUse),
    ],
  };
}

function harmonyCaution({ plan, study: { lexicon, words, phonotactic } }: Analysis): Caution | undefined {
  const { model, parameters } = phonotactic;
  const seesSegmentsOnly = 'domain' in parameters && !HARMONY_MODELS.includes(model) && !parameters.tier;
  if (!seesSegmentsOnly) return undefined;
  const features = harmonicFeatures(lexicon);
  const breaking = words.filter((word) => features.some((feature) => isDisharmonic(lexicon, word, feature)));
  if (breaking.length === 0 || breaking.length === words.length) return undefined;
  const variant = variantOf(phonotactic, 'tier', VOWEL_TIER, 'vowels');
  return {
    kind: 'hint',
    text:
      `The vowels of ${lexicon.name} tend to agree in ${listed(features.map((feature) => `[${lexicon.alphabet.features[feature]}]`))}, ` +
      `and those of ${breaking.length} of the ${words.length} items do not. ` +
      `${capitalized(phonotactic.phrase)} does not compare vowels across any run of consonants, as a model on the vowel tier (tier=V) does.`,
    offers: [
      ...(variant ? [{ label: 'Score the vowel tier', changes: { variants: { phonotactic: variant } } }] : []),
      ...plan.scores.filter(({ id }) => id === 'maxent').map(offerToUse),
    ],
  };
}

/** What the items differ in that the chosen scores cannot see, with the scores that can. */
export function blindSpots(analysis: Analysis): Caution[] {
  return [stressCaution(analysis), harmonyCaution(analysis)].filter((caution) => !!caution);
}
