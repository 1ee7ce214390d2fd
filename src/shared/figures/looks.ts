import type { PlotFrame } from './frame';
import { colorOf, shade } from './palette';
import type { Mark } from './plot';

/** How one layer looks, here and in the legend. */
export interface Look {
  color: string;
  shape: number;
  dashes?: string;
  /** The entry of the legend that it belongs to. */
  series?: string;
}

/** In ems. */
const dashPatterns = [
  undefined,
  [0.45, 0.3],
  [0.14, 0.22],
  [0.7, 0.22, 0.14, 0.22],
  [1.1, 0.3],
  [0.6, 0.2, 0.14, 0.2, 0.14, 0.2],
  [0.14, 0.55],
  [0.3, 0.15, 0.3, 0.6],
];

/** The lightness of the first and the last series of bars, out of 100. */
const [DARKEST, LIGHTEST] = [22, 88];

function seriesOf(mark: Mark, marks: Mark[]): string | undefined {
  if (mark.kind === 'cells') return undefined;
  if (mark.legend || mark.color === undefined || (mark.kind === 'line' && mark.dashed)) return mark.legend || undefined;
  return marks.find(({ legend, color, shade }) => legend && color === mark.color && shade === mark.shade)?.legend;
}

/**
 * Series differ in more than hue, since a figure in color may still be printed in gray: points in shape, lines in dash,
 * and bars in lightness, from dark to light in the order of the legend.
 */
export function looksOf(marks: Mark[], { em, palette }: Pick<PlotFrame, 'em' | 'palette'>): Look[] {
  const hasModelHue = marks.some(({ color }) => color === 'lexical' || color === 'phonotactic');
  const hasItems = marks.some((mark) => mark.kind === 'points' && mark.faint);
  const seriesByMark = marks.map((mark) => seriesOf(mark, marks));
  const all = [...new Set(seriesByMark)].filter((series) => series !== undefined);
  return marks.map((mark, index) => {
    const series = seriesByMark[index];
    const place = series === undefined ? 0 : all.indexOf(series);
    const isGuide = mark.kind === 'rule' || (mark.kind === 'line' && mark.dashed);
    // Neutral marks turn gray beside a model's hue, where the accent color would look like a third model.
    const neutral = isGuide ? palette.muted : hasModelHue && palette.mix(palette.surface, palette.muted, 0.62);
    let color = ((mark.color ?? 'neutral') === 'neutral' && neutral) || colorOf(mark, palette);
    // A thin line needs more ink than a bar to be seen.
    const faintest = mark.kind === 'bars' ? 0 : 0.3;
    if (mark.shade !== undefined) color = shade(color, faintest + (1 - faintest) * mark.shade, palette);
    else if (mark.kind === 'bars' && series !== undefined && all.length > 1)
      color = palette.relit(color, DARKEST + ((LIGHTEST - DARKEST) * place) / (all.length - 1));
    // A mean stands out from the items behind it.
    if (mark.kind === 'intervals' && hasItems) color = palette.mix(color, palette.text, 0.4);
    const pattern = dashPatterns[isGuide ? 1 : place % dashPatterns.length];
    return { color, shape: place, dashes: pattern?.map((length) => (length * em).toFixed(2)).join(' '), series };
  });
}
