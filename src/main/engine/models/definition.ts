import { listed, uncapitalized } from '../../../shared/format';
import type { ParameterValue } from '../../../shared/project/models';
import { withSources } from '../../../shared/score/definition';
import type { ParameterField, ScoreDescription } from '../../../shared/score/description';
import type { Model } from './model';

const phrases: Record<string, string> = {
  'domain=onset': 'on word-initial onsets alone',
  'stress=true': 'with stressed and unstressed vowels kept apart',
  'tier=V': 'on the vowels alone',
  'tier=none': 'without a vowel tier',
  'weighting=token': 'with words weighted by their frequency',
  'lexical=false': 'without its lexical part',
};

/** A model for a paper, with the parameters that were changed from their defaults in words. */
export function definitionOf(
  model: Model,
  parameters: Record<string, ParameterValue>,
  changed: ParameterField[],
): Pick<ScoreDescription, 'definition' | 'departures'> {
  const base = model.definition?.(parameters) ?? withSources(model);
  const settings = changed
    .map(({ key, title }) => ({ key, title, value: [parameters[key]].flat().join('; ') }))
    // The GNM's own definition gives its cost and decay.
    .filter(({ value }) => !base.includes(` of ${value}`))
    .map(({ key, title, value }) => phrases[`${key}=${value}`] ?? `with its ${uncapitalized(title)} set to ${value}`);
  return { definition: base, departures: listed(settings) };
}
