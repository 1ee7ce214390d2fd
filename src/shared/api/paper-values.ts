import { z } from 'zod';
import type { Plot } from '../figures/plot';
import type { Table } from '../table';

// Missing values are NaN, which z.number() refuses. One check per column also keeps long ones quick.
const numbers = z.custom<number[]>((value) => Array.isArray(value) && value.every((item) => typeof item === 'number'));
const words = z.array(z.string()).optional();
const direction = z.enum(['x', 'y']);
const tone = z.enum(['lexical', 'phonotactic', 'neutral']);
const layer = z.object({
  color: z.union([tone, z.number().int().min(0)]).optional(),
  shade: z.number().min(0).max(1).optional(),
  legend: z.string().optional(),
});
const size = z.number().optional();
const xy = { x: numbers, y: numbers };
const span = { axis: direction, at: numbers, low: numbers, high: numbers };

const mark = z.discriminatedUnion('kind', [
  layer.extend({ kind: z.literal('points'), ...xy, words, labeled: words }),
  layer.extend({ kind: z.literal('line'), ...xy, dashed: z.boolean().optional() }),
  layer.extend({ kind: z.literal('band'), x: numbers, low: numbers, high: numbers }),
  layer.extend({ kind: z.literal('bars'), ...span, width: size }),
  layer.extend({ kind: z.literal('intervals'), ...span, value: numbers }),
  layer.extend({
    kind: z.literal('cells'),
    ...xy,
    value: numbers,
    width: size,
    height: size,
    scale: z.literal('sqrt').optional(),
  }),
  layer.extend({
    kind: z.literal('rule'),
    axis: direction,
    value: z.custom<number>((value) => typeof value === 'number'),
    label: z.string().optional(),
  }),
]);

const axis = z.object({
  label: z.string(),
  categories: words,
  domain: z.tuple([z.number(), z.number()]).optional(),
  format: z.literal('percent').optional(),
});

export const plotSchema: z.ZodType<Plot, Plot> = z.object({
  id: z.string(),
  title: z.string(),
  experiment: z.string().optional(),
  x: axis,
  y: axis,
  marks: z.array(mark),
  annotation: z.string().optional(),
});

const isCell = (cell: unknown): boolean => cell === null || typeof cell === 'string' || typeof cell === 'number';

export const tableSchema: z.ZodType<Table, Table> = z.object({
  id: z.string(),
  title: z.string(),
  experiment: z.string().optional(),
  number: z
    .string()
    .regex(/^S?\d+$/)
    .optional(),
  columns: z.array(
    z.object({
      key: z.string(),
      label: z.string().optional(),
      format: z.enum(['text', 'ipa', 'integer', 'number', 'r', 'p', 'percent']).optional(),
      digits: z.number().int().min(0).max(20).optional(),
    }),
  ),
  rows: z.array(z.custom<Table['rows'][0]>((row) => Array.isArray(row) && row.every(isCell))),
  note: z.string().optional(),
});
