import type { Tone } from '../table';

/** A plot is plain data: two axes and layers of marks. One renderer draws it for the screen and for every export. */
export interface Plot {
  /** Kebab-case and stable: figures refer to plots by it, and exports are named after it. */
  id: string;
  title: string;
  /** As in `Table`. */
  experiment?: string;
  x: Axis;
  y: Axis;
  marks: Mark[];
  /** A short statistic set inside the plot, such as "r = .77". */
  annotation?: string;
  /** What the entries of the legend are levels of, such as "Group". */
  legendTitle?: string;
}

export interface Axis {
  label: string;
  /** Makes the axis categorical; marks then give positions as indexes into this list. On y, the first is on top. */
  categories?: string[];
  /** Fitted to the marks if absent. */
  domain?: [number, number];
  /** `percent` shows a share of 1 as a percentage. */
  format?: 'percent';
}

interface Layer {
  /** A model's hue, or an index into the categorical palette. */
  color?: Tone | number;
  /** From 0 to 1: a step from light to dark in that color, for layers that have an order. */
  shade?: number;
  /** Puts the layer in the legend, along with the unnamed layers of its color. For a heat map it names the color key. */
  legend?: string;
}

/** Coordinates are columns of equal length. */
export type Mark = Layer &
  /**
   * Words in `labeled` are written beside their points, in that order, for as long as there is room. `faint` points are
   * the items behind a mean.
   */
  (
    | { kind: 'points'; x: number[]; y: number[]; words?: string[]; labeled?: string[]; faint?: boolean }
    | { kind: 'line'; x: number[]; y: number[]; dashed?: boolean }
    | { kind: 'band'; x: number[]; low: number[]; high: number[] }
    /** Rectangles from `low` to `high` along `axis`, centered on `at`: bars, stacks and histograms. */
    | { kind: 'bars'; axis: 'x' | 'y'; at: number[]; low: number[]; high: number[]; width?: number }
    /** Estimates with their intervals along `axis`. */
    | { kind: 'intervals'; axis: 'x' | 'y'; at: number[]; value: number[]; low: number[]; high: number[] }
    /** A heat map: cells centered on x and y, 1 by 1 unless sized. A `sqrt` scale suits counts. */
    | { kind: 'cells'; x: number[]; y: number[]; value: number[]; width?: number; height?: number; scale?: 'sqrt' }
    | { kind: 'rule'; axis: 'x' | 'y'; value: number; label?: string }
  );

export type MarkOf<Kind extends Mark['kind']> = Extract<Mark, { kind: Kind }>;
