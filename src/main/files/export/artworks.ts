import { plotsOf, renderFigure, type Artwork } from '../../../shared/figures/figure';
import type { Plot } from '../../../shared/figures/plot';
import type { Paper } from '../../../shared/findings';

/** An artwork with its number in the paper, and the name of its files without their extension. */
export interface Filed extends Artwork {
  number: string;
  stem: string;
}

export function layOut(figures: Paper['figures'], plots: Plot[]): Filed[] {
  return figures.map((figure) => ({
    ...renderFigure(figure, plotsOf(figure, plots)),
    number: figure.number,
    stem: `figure-${figure.number.toLowerCase()}`,
  }));
}
