import { group } from 'd3-array';
import { scatterId } from '../api/analysis';
import { ownId } from '../project/experiment';
import { figureLimits, figureSchema, type Figure } from '../project/figures';
import type { Plot } from './plot';

export interface Preset {
  label: string;
  help: string;
  /** Absent if the project lacks one of its plots. */
  figure?: Figure;
}

/** The panels of Figure 4 in Albright (2007), in his order. */
const albrightPanels = ['bigram', 'trigram', 'positional_biphone', 'natural_class'].map(scatterId);

/** What a scatter plot sets against a score: “Ratings”, however they were transformed, or another task's measure. */
export const measureIn = ({ y }: Plot): string => (/rating|accepted/i.test(y.label) ? 'Ratings' : y.label);

/** The same panels for each experiment that has them all, as far as a figure has room. */
function figureOf(scores: string, plots: Plot[], tests: ((plot: Plot) => boolean)[]): Figure | undefined {
  const panels = [...group(plots, ({ experiment }) => experiment).values()]
    .map((own) => tests.flatMap((test) => own.find(test) ?? []))
    .flatMap((found) => (found.length === tests.length ? found : []))
    .slice(0, figureLimits.panels);
  const measures = [...new Set(panels.map(measureIn))];
  const name = `${measures.length === 1 ? measures[0] : 'Each experiment'} against ${scores}`;
  return panels.length > 0 ? figureSchema.parse({ name, panels: panels.map(({ id }) => ({ plot: id })) }) : undefined;
}

/** Figures that are one click. The first that is available is exported by a project that has none of its own. */
export function presetsFor(plots: Plot[]): Preset[] {
  const isScatter = ({ id, marks }: Plot, tone: string): boolean =>
    id.startsWith(scatterId('')) && marks.some(({ color }) => color === tone);
  return [
    {
      label: 'Lexical beside phonotactic',
      help: 'The items against the lexical and the phonotactic score of the analysis.',
      figure: figureOf(
        'lexical and phonotactic scores',
        plots,
        ['lexical', 'phonotactic'].map((tone) => (plot) => isScatter(plot, tone)),
      ),
    },
    {
      label: 'Albright’s Figure 4',
      help: 'The items against the bigram, trigram, positional biphone and natural-class models, if the analysis compares all four.',
      figure: figureOf(
        'four phonotactic models',
        plots,
        albrightPanels.map((wanted) => (plot) => ownId(plot.id) === wanted),
      ),
    },
  ];
}
