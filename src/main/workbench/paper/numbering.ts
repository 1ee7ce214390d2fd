import { columnWidths } from '../../../shared/figures/figure';
import { type Paper, SEE } from '../../../shared/findings';
import { listed } from '../../../shared/format';
import { type Figure, figureSchema } from '../../../shared/project/figures';
import { MAX_PRINTED_ROWS } from '../../files/export/printing';
import type { Part } from './part';

export interface Numbered extends Pick<Paper, 'tables' | 'figures'> {
  parts: Part[];
}

function readyMade({ figure }: Part): Figure[] {
  if (!figure || figure.plots.length === 0) return [];
  const width = figure.plots.length > 1 ? columnWidths.double : columnWidths.single;
  return [{ ...figureSchema.parse({ width, panels: figure.plots.map((plot) => ({ plot })) }), name: figure.name }];
}

/** “Figure 2”, “Figures 1 and 3”, “Tables 4–7”. A part's tables are always in a row. */
function mention(noun: 'Table' | 'Figure', some: { number?: string }[]): string[] {
  const numbers = some.map(({ number = '' }) => number);
  if (numbers.length < 2) return numbers.map((number) => `${noun} ${number}`);
  return [`${noun}s ${noun === 'Table' && numbers.length > 2 ? `${numbers[0]}–${numbers.at(-1)}` : listed(numbers)}`];
}

/** Points to the part's tables and figures where its text asks for that, or else at its end. */
function pointingTo(part: Part, mentions: string[]): Part {
  const [methods, results] = [part.methods, part.results].map((paragraphs) =>
    paragraphs.map((text) => text.replaceAll(SEE, mentions.length > 0 ? ` (${mentions.join('; ')})` : '')),
  );
  if (mentions.length > 0 && ![...part.methods, ...part.results].some((text) => text.includes(SEE))) {
    const last = results.length > 0 ? results : methods;
    last.push([...last.splice(-1), `See ${mentions.join(' and ')}.`].join(' '));
  }
  return { ...part, methods, results };
}

/**
 * Numbers the tables and figures of the paper or, with the prefix “S”, of its supplement. Each part gets a ready-made
 * figure unless the user has arranged some. A table too long to print joins the data.
 */
export function numbered(parts: Part[], prefix: '' | 'S', arranged: Figure[] = []): Numbered {
  const all: Numbered = { parts: [], tables: [], figures: [] };
  const add = <Shown extends object>(list: object[], some: Shown[]): (Shown & { number: string })[] =>
    some.map((shown) => {
      const withNumber = { ...shown, number: `${prefix}${list.length + 1}` };
      list.push(withNumber);
      return withNumber;
    });
  const own = add(all.figures, arranged);
  for (const part of parts) {
    const [printed, long] = [true, false].map((is) =>
      part.tables.filter(({ rows }) => rows.length <= MAX_PRINTED_ROWS === is),
    );
    const shows = ({ panels }: Figure): boolean => panels.some(({ plot }) => part.figure?.plots.includes(plot));
    const figures = own.length > 0 ? own.filter(shows) : add(all.figures, readyMade(part));
    const mentions = [...mention('Table', add(all.tables, printed)), ...mention('Figure', figures)];
    all.parts.push({ ...pointingTo(part, mentions), data: [...part.data, ...long] });
  }
  return all;
}
