import { z } from 'zod';

export type Cell = string | number | null;

/** The two kinds of model keep one hue each, everywhere. */
export const tones = ['lexical', 'phonotactic', 'neutral'] as const;
export type Tone = (typeof tones)[number];

const columnSchema = z.object({
  /** The heading in CSV and JSON. */
  key: z.string(),
  /** The heading for people; the key if absent. */
  label: z.string().optional(),
  /** `r` drops the leading zero, as APA style asks of values that cannot exceed 1. `percent` takes a share of 1. */
  format: z.enum(['text', 'ipa', 'integer', 'number', 'r', 'p', 'percent']).optional(),
  digits: z.int().min(0).max(20).optional(),
  /** One sentence, for the tooltip and the codebook. */
  help: z.string().optional(),
  tone: z.enum(tones).optional(),
});
export type Column = z.infer<typeof columnSchema>;

const isCell = (cell: unknown): boolean => cell === null || typeof cell === 'string' || typeof cell === 'number';

/** One table for the screen, the terminal and every export. Cells keep full precision; columns say how to show them. */
export const tableSchema = z.object({
  /** Kebab-case; the file or sheet name in exports. */
  id: z.string(),
  title: z.string(),
  /** In a paper of several experiments, the name of its own. The title starts with it, and so does a file's name. */
  experiment: z.string().optional(),
  /** In a paper: “2”, or “S1” in its supplement. Without one, tables count from 1. */
  number: z
    .string()
    .regex(/^S?\d+$/)
    .optional(),
  /** A sheet to work from, such as a recording script. Word heads it with its title alone, without “Table 1”. */
  isHandout: z.boolean().optional(),
  columns: z.array(columnSchema),
  rows: z.array(z.custom<Cell[]>((row) => Array.isArray(row) && row.every(isCell))),
  note: z.string().optional(),
});
export type Table = z.infer<typeof tableSchema>;

export function isNumeric({ format = 'text' }: Column): boolean {
  return format !== 'text' && format !== 'ipa';
}

/** Each row as an object, under its columns' keys. */
export function recordsOf({ columns, rows }: Table): Record<string, Cell>[] {
  return rows.map((row) => Object.fromEntries(columns.map(({ key }, index) => [key, row[index]])));
}

/** A column, and how to fill it from a record. */
export type Field<Row> = Column & { of: (row: Row) => Cell };

/** A table whose cells are looked up by the numbers in `rows` as they are written, which spares holding a million rows. */
export interface LazyTable extends Pick<Table, 'id' | 'title'> {
  fields: Field<number>[];
  rows: readonly number[] | Uint32Array;
}

/** A number that could not be computed becomes an empty cell. */
export function tableOf<Row>(about: Omit<Table, 'columns' | 'rows'>, rows: Iterable<Row>, fields: Field<Row>[]): Table {
  const cells = fields.map(({ of }) => of);
  const orEmpty = (cell: Cell): Cell => (Number.isNaN(cell) ? null : cell);
  return {
    ...about,
    columns: fields.map(({ of, ...column }) => column),
    rows: Array.from(rows, (row) => cells.map((of) => orEmpty(of(row)))),
  };
}

/** The table with its rows in the order that the screen shows. An order that does not fit these rows is ignored. */
export function reordered(table: Table, order: readonly number[] | undefined): Table {
  const isWhole =
    order?.length === table.rows.length &&
    new Set(order).size === order.length &&
    order.every((row) => row in table.rows);
  return isWhole ? { ...table, rows: order.map((row) => table.rows[row]) } : table;
}
