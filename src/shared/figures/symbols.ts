import { element, round, type Point } from './svg';

/** A circle, then the corners of a triangle, a square, a diamond, a triangle on its tip and a bow tie of about its area. */
const outlines: (Point[] | undefined)[] = [
  undefined,
  [
    [0, -1.4],
    [1.25, 0.85],
    [-1.25, 0.85],
  ],
  [
    [-0.88, -0.88],
    [0.88, -0.88],
    [0.88, 0.88],
    [-0.88, 0.88],
  ],
  [
    [0, -1.3],
    [1.3, 0],
    [0, 1.3],
    [-1.3, 0],
  ],
  [
    [0, 1.4],
    [1.25, -0.85],
    [-1.25, -0.85],
  ],
  [
    [-1.2, -1.1],
    [1.2, 1.1],
    [1.2, -1.1],
    [-1.2, 1.1],
  ],
];

/** How far a symbol reaches from its center. */
export const reachOf = (shape: number, radius: number): number => radius * (shape === 0 ? 1 : 1.4);

/** Beyond this, points share paths, which is much quicker to draw. Overlap still shows between the paths. */
export const MAX_SEPARATE_POINTS = 1000;
const SHARED_PATHS = 24;
/** More points than this on one spot look no different. */
const MAX_STACKED = 3;

export interface SymbolStyle {
  /** From 0, a filled circle. Filled and open symbols alternate, and twelve differ. */
  shape: number;
  color: string;
  radius: number;
  opacity?: number;
  /** The inside of an open symbol, if what lies behind it is to be hidden. */
  inside?: string;
}

function withoutHidden(points: Point[], radius: number): Point[] {
  const stacked = new Map<number, number>();
  return points.filter(([x, y]) => {
    const spot = Math.round(x / radius) * 2 ** 16 + Math.round(y / radius);
    const count = (stacked.get(spot) ?? 0) + 1;
    stacked.set(spot, count);
    return count <= MAX_STACKED;
  });
}

export function drawSymbols(points: Point[], { shape, color, radius: outer, opacity, inside }: SymbolStyle): string {
  const corners = outlines[shape % outlines.length];
  const isOpen = (shape + Math.floor(shape / outlines.length)) % 2 === 1;
  const radius = isOpen ? 0.85 * outer : outer;
  // An outline has less ink than a disk, so it fades less.
  const line = { stroke: color, 'stroke-opacity': isOpen && opacity ? Math.sqrt(opacity) : opacity };
  const style = isOpen
    ? { fill: inside ?? 'none', ...line, 'stroke-width': 0.4 * outer, 'stroke-linejoin': 'round' }
    : { fill: color, 'fill-opacity': opacity };
  const polygon = ([x, y]: Point): string =>
    `M${corners?.map(([dx, dy]) => `${round(x + dx * radius)} ${round(y + dy * radius)}`).join('L')}Z`;
  if (points.length <= MAX_SEPARATE_POINTS) {
    const symbol = (point: Point): string =>
      corners ? element('path', { d: polygon(point) }) : element('circle', { cx: point[0], cy: point[1], r: radius });
    return element('g', style, points.map(symbol).join(''));
  }
  // The shortest way to write a disk is a line of almost no length with round ends, and a ring is an almost full arc.
  const dot = ([x, y]: Point): string => `M${round(x)} ${round(y)}h.01`;
  const ring = ([x, y]: Point): string =>
    `M${round(x)} ${round(y - radius)}a${round(radius)} ${round(radius)} 0 1 0 .01 0`;
  const dotted = { fill: 'none', ...line, 'stroke-width': 2 * radius, 'stroke-linecap': 'round' };
  const symbol = corners ? polygon : isOpen ? ring : dot;
  const paths = new Array<string>(SHARED_PATHS).fill('');
  withoutHidden(points, radius).forEach((point, index) => (paths[index % SHARED_PATHS] += symbol(point)));
  return element('g', symbol === dot ? dotted : style, paths.map((d) => d && element('path', { d })).join(''));
}
