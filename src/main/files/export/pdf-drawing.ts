import { sum } from 'd3-array';
import { round } from '../../../shared/figures/svg';
import { unescapeMarkup } from '../../../shared/markup';
import type { Face } from './fonts';

type Document = PDFKit.PDFDocument;
/** An element's attributes, over those of the groups around it. */
type Style = Record<string, string | undefined>;

/** How far along its tangents a quarter circle has its control points. */
const KAPPA = 0.5523;

const numbersIn = (text = ''): number[] => text.match(/-?[\d.]+/g)?.map(Number) ?? [];

function transform(document: Document, steps = ''): void {
  for (const [, name, values] of steps.matchAll(/(\w+)\((.*?)\)/g)) {
    const [first, second] = numbersIn(values);
    if (name === 'rotate') document.rotate(first);
    else document.translate(first, second);
  }
}

/** Sets the colors and the pen, and gives the operator that paints a shape with them. */
function setPaint(document: Document, style: Style): string {
  const { fill = 'black', stroke } = style;
  if (fill !== 'none') document.fillColor(fill, Number(style['fill-opacity'] ?? 1));
  if (!stroke) return 'f';
  document
    .strokeColor(stroke, Number(style['stroke-opacity'] ?? 1))
    .lineWidth(Number(style['stroke-width'] ?? 1))
    .lineCap(style['stroke-linecap'] ?? 'butt')
    .lineJoin(style['stroke-linejoin'] ?? 'miter')
    .addContent(`[${numbersIn(style['stroke-dasharray']).join(' ')}] 0 d`);
  return fill === 'none' ? 'S' : 'B';
}

/** Written at one go, since pdfkit's own circle takes six writes. */
function circle(x: number, y: number, radius: number): string {
  const at = (across: number, down: number): string => `${round(x + across * radius)} ${round(y + down * radius)}`;
  const quarter = (a: number, b: number): string =>
    `${at(a - KAPPA * b, b + KAPPA * a)} ${at(KAPPA * a - b, KAPPA * b + a)} ${at(-b, a)} c`;
  return `${at(1, 0)} m ${quarter(1, 0)} ${quarter(0, 1)} ${quarter(-1, 0)} ${quarter(0, -1)} h`;
}

function drawText(document: Document, content: string, style: Style): void {
  // Every other piece is in italics.
  const runs = content.split(/<\/?tspan[^>]*>/).flatMap((piece, index) => {
    const face: Face = index % 2 === 1 ? 'italic' : style['font-weight'] ? 'bold' : 'regular';
    const text = unescapeMarkup(piece);
    return text ? { text, face, width: document.font(face, Number(style['font-size'])).widthOfString(text) } : [];
  });
  const before = { middle: 0.5, end: 1 }[style['text-anchor'] ?? ''] ?? 0;
  let x = Number(style.x ?? 0) - before * sum(runs, ({ width }) => width);
  transform(document.save(), style.transform);
  for (const { text, face, width } of runs) {
    document.font(face).text(text, x, Number(style.y ?? 0), { lineBreak: false, baseline: 'alphabetic' });
    x += width;
  }
  document.restore();
}

/**
 * Draws the SVG that `shared/figures` writes, which has few kinds of element. A converter for any SVG takes ten times as
 * long, since it works out the style of each point anew.
 */
export function drawSvg(document: Document, svg: string): void {
  const groups: Style[] = [{}];
  let [painted, operator] = ['', ''];
  for (const [tag, name, attributes, content] of svg.matchAll(/<(\/?\w+)([^>]*)>(?:(?<=<text[^>]*>)(.*?)<\/text>)?/g)) {
    if (name.startsWith('/')) {
      groups.pop();
      document.restore();
      painted = '';
      continue;
    }
    const style: Style = { ...groups.at(-1), transform: undefined };
    for (const [, key, value] of attributes.matchAll(/([\w-]+)="([^"]*)"/g)) style[key] = value;
    if (name === 'g' || name === 'svg') {
      if (tag.endsWith('/>')) continue;
      groups.push(style);
      transform(document.save(), style.transform);
      painted = '';
      continue;
    }
    // The points of a group have no paint of their own, so it is set once for all of them.
    const paint = attributes.slice(attributes.search(/ fill| stroke|$/)) || 'inherited';
    if (paint !== painted) [painted, operator] = [paint, setPaint(document, style)];
    if (name === 'text') drawText(document, content, style);
    else if (name === 'path') document.path(style.d ?? '').addContent(operator);
    else if (name === 'rect') document.rect(0, 0, Number(style.width), Number(style.height)).addContent(operator);
    else if (name === 'circle' || name === 'ellipse')
      document.addContent(`${circle(Number(style.cx), Number(style.cy), Number(style.r ?? style.rx))} ${operator}`);
    else throw new Error(`A PDF cannot hold <${name}>.`);
  }
}
