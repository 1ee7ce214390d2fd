import { z } from 'zod';

export const figureLimits = {
  width: { min: 60, max: 300 },
  height: { min: 40, max: 400 },
  fontSize: { min: 7, max: 12 },
  dpi: { min: 72, max: 1200 },
  columns: 4,
  panels: 12,
};

export const MAX_FIGURE_NAME = 120;

const within = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);
const caption = z.string().max(500);

/** A panel names a plot of the project's findings, so it follows the data. Text that is absent is the plot's own. */
const panelSchema = z.object({
  plot: z.string(),
  title: caption.optional(),
  xLabel: caption.optional(),
  yLabel: caption.optional(),
  /** The words to write beside their points. */
  labeled: z.union([z.literal('all'), z.array(z.string())]).optional(),
});
export type Panel = z.infer<typeof panelSchema>;

export const figureSchema = z.object({
  name: z.string().max(MAX_FIGURE_NAME).default('Figure'),
  panels: z.array(panelSchema).max(figureLimits.panels).default([]),
  /** In millimeters. */
  width: within(figureLimits.width).default(180),
  /** In millimeters; fitted to the panels if absent. */
  height: within(figureLimits.height).optional(),
  columns: z.number().int().min(1).max(figureLimits.columns).default(2),
  /** In points. */
  fontSize: within(figureLimits.fontSize).default(8),
  palette: z.enum(['color', 'grayscale']).default('color'),
});
export type Figure = z.infer<typeof figureSchema>;

export const figuresSection = z.object({
  figures: z.array(figureSchema).max(100).default([]),
  /** How lengths are shown. */
  unit: z.enum(['mm', 'in']).default('mm'),
  /** Of every PNG. */
  dpi: within(figureLimits.dpi).int().default(300),
});
export type FiguresSection = z.infer<typeof figuresSection>;
