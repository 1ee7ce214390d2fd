import { median } from 'd3-array';
import { roundToDigits } from '../../../../shared/numbers';
import type { Filters } from '../../../../shared/project/language';
import type { ParameterValue } from '../../../../shared/project/models';
import type { ScoreDescription } from '../../../../shared/score/description';
import type { Lexicon } from '../../phonology/types';

/** Another way to train the models: on a differently filtered lexicon, or with other parameters. */
export interface Training {
  label: string;
  phrase: string;
  filters?: Filters;
  parameters?: (score: ScoreDescription) => Record<string, ParameterValue>;
}

/** The lexicon with each filter switched, one at a time. The frequency filter keeps the commoner half. */
export function otherLexicons(lexicon: Lexicon, filters: Filters): Training[] {
  if (lexicon.isOnsetTable) return [];
  const { monosyllables, noInflections, minFrequency } = filters;
  const middle = median(lexicon.forms, ({ frequency }) => frequency) ?? 0;
  const cutoff = lexicon.hasFrequencies ? roundToDigits(middle, 2) : 0;
  const changes: [label: string, phrase: string, Partial<Filters>][] = [
    monosyllables
      ? ['Words of any length', 'with words of any length in the lexicon', { monosyllables: false }]
      : ['Monosyllables only', 'with the lexicon limited to monosyllables', { monosyllables: true }],
    noInflections
      ? ['With inflections', 'with inflected forms in the lexicon', { noInflections: false }]
      : ['No inflections', 'with the lexicon limited to uninflected forms', { noInflections: true }],
    minFrequency > 0
      ? ['Rare words too', 'with rare words in the lexicon', { minFrequency: 0 }]
      : [`Frequency ≥ ${cutoff}`, 'with the lexicon limited to its more frequent half', { minFrequency: cutoff }],
  ];
  return changes.map(([label, phrase, change]) => ({ label, phrase, filters: { ...filters, ...change } }));
}

/** Counting each real word once, and counting it by log(frequency + 2), in the models that offer the choice. */
export function otherWeightings({ hasFrequencies }: Lexicon): Training[] {
  const counting = (label: string, weighting: string, [b, c]: number[]): Training => ({
    label,
    phrase: `with words ${label.toLowerCase()}`,
    parameters: ({ parameters }) => ({
      ...('weighting' in parameters && { weighting }),
      ...('decay' in parameters && { a: 0, b, c }),
    }),
  });
  return hasFrequencies
    ? [counting('Weighted by frequency', 'token', [1, 0]), counting('Not weighted by frequency', 'type', [0, 1])]
    : [];
}
