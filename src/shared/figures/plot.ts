import { z } from 'zod';
import { tones } from '../table';

// Missing values are NaN, which z.number() refuses. One check per column also keeps long ones quick.
const number = z.custom<number>((value) => typeof value === 'number');
const numbers = z.custom<number[]>((value) => Array.isArray(value) && value.every((item) => typeof item === 'number'));
const texts = z.array(z.string()).optional();
const direction = z.enum(['x', 'y']);
const size = z.number().optional();
const xy = { x: numbers, y: numbers };
const span = { axis: direction, at: numbers, low: numbers, high: numbers };

const axis = z.object({
  label: z.string(),
  /** Makes the axis categorical; marks then give positions as indexes into this list. On y, the first is on top. */
  categories: texts,
  /** Fitted to the marks if absent. */
  domain: z.tuple([z.number(), z.number()]).optional(),
  /** `percent` shows a share of 1 as a percentage. */
  format: z.literal('percent').optional(),
});

const layer = z.object({
  /** A model's hue, or an index into the categorical palette. */
  color: z.union([z.enum(tones), z.int().min(0)]).optional(),
  /** From 0 to 1: a step from light to dark in that color, for layers that have an order. */
  shade: z.number().min(0).max(1).optional(),
  /** Puts the layer in the legend, along with the unnamed layers of its color. For a heat map it names the color key. */
  legend: z.string().optional(),
});

/** Coordinates are columns of equal length. */
const mark = z.discriminatedUnion('kind', [
  // Words in `labeled` are written beside their points, in that order, for as long as there is room. `faint` points are
  // the items behind a mean.
  layer.extend({ kind: z.literal('points'), ...xy, words: texts, labeled: texts, faint: z.boolean().optional() }),
  layer.extend({ kind: z.literal('line'), ...xy, dashed: z.boolean().optional() }),
  layer.extend({ kind: z.literal('band'), x: numbers, low: numbers, high: numbers }),
  // Rectangles from `low` to `high` along `axis`, centered on `at`: bars, stacks and histograms.
  layer.extend({ kind: z.literal('bars'), ...span, width: size }),
  // Estimates with their intervals along `axis`.
  layer.extend({ kind: z.literal('intervals'), ...span, value: numbers }),
  // A heat map: cells centered on x and y, 1 by 1 unless sized. A `sqrt` scale suits counts.
  layer.extend({
    kind: z.literal('cells'),
    ...xy,
    value: numbers,
    width: size,
    height: size,
    scale: z.literal('sqrt').optional(),
  }),
  layer.extend({ kind: z.literal('rule'), axis: direction, value: number, label: z.string().optional() }),
]);

/** A plot is plain data: two axes and layers of marks. One renderer draws it for the screen and for every export. */
export const plotSchema = z.object({
  /** Kebab-case and stable: figures refer to plots by it, and exports are named after it. */
  id: z.string(),
  title: z.string(),
  /** As in `Table`. */
  experiment: z.string().optional(),
  x: axis,
  y: axis,
  marks: z.array(mark),
  /** A short statistic set inside the plot, such as "r = .77". */
  annotation: z.string().optional(),
  /** What the entries of the legend are levels of, such as "Group". */
  legendTitle: z.string().optional(),
});

export type Plot = z.infer<typeof plotSchema>;
export type Axis = z.infer<typeof axis>;
export type Mark = z.infer<typeof mark>;
export type MarkOf<Kind extends Mark['kind']> = Extract<Mark, { kind: Kind }>;
