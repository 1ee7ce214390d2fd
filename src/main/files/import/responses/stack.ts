import { sum } from 'd3-array';
import { addCount } from '../../../engine/collections';
import { cached } from '../../../engine/memoize';
import { type CodedRows, Dictionary } from '../columns';
import { MAX_CELLS, rowCountOf, tooManyCells } from '../sheet';
import { type DataFrame, type Field, gathered } from './fields';
import type { RawTable } from './platform';

/** A table, with the rows of a long file that lie between its first and its last. */
export interface WholeTable extends RawTable {
  middle?: CodedRows[];
}

/** A column of the frame, with where it stands in each table. */
type Joined = Pick<Field, 'name' | 'label'> & { positions: (number | undefined)[] };

/** Columns are the same if their heading and wording are. A heading that comes again gets a number. */
function joinColumns(tables: WholeTable[]): Joined[] {
  const columns = new Map<string, Joined>();
  const uses = new Map<string, number>();
  tables.forEach(({ header, labels }, table) => {
    const repeats = new Map<string, number>();
    header.forEach((heading, position) => {
      const wording = `${heading}\n${labels?.[position] ?? ''}`;
      const key = `${wording}\n${addCount(repeats, wording)}`;
      const column = cached(columns, key, () => {
        const base = heading || `Column ${position + 1}`;
        const use = addCount(uses, base);
        const label = labels?.[position] || (use === 1 ? undefined : base);
        return { name: use === 1 ? base : `${base} (${use})`, label, positions: [] };
      });
      column.positions[table] = position;
    });
  });
  return [...columns.values()];
}

/** Joins tables by column name, since the order varies from file to file. */
export function stack(tables: WholeTable[]): DataFrame {
  const columns = joinColumns(tables);
  const length = sum(tables, rowCountOf);
  if (length * columns.length > MAX_CELLS) throw tooManyCells(tables[0].file);
  const [sources, rowNumbers] = [new Uint32Array(length), new Uint32Array(length)];
  const built = columns.map(({ positions: [position = -1] }) => ({
    dictionary: new Dictionary(
      sum(tables[0].middle ?? [], (block) => block.columns[position]?.dictionary.values.length),
    ),
    codes: new Uint32Array(length),
  }));
  const names = new Dictionary();
  let start = 0;
  tables.forEach(({ file, sheet, header, rows, middle = [], ...table }, index) => {
    const gap = sum(middle, ({ length }) => length);
    const before = gap > 0 ? table.rowNumbers.filter((number) => number < middle[0].rowNumbers[0]).length : rows.length;
    const starts = middle.map((_, block) => start + before + sum(middle.slice(0, block), ({ length }) => length));
    const placeOf = (row: number): number => start + row + (row < before ? 0 : gap);
    table.rowNumbers.forEach((number, row) => (rowNumbers[placeOf(row)] = number));
    middle.forEach((block, at) => rowNumbers.set(block.rowNumbers.subarray(0, block.length), starts[at]));
    columns.forEach(({ positions: { [index]: position } }, column) => {
      if (position === undefined) return;
      const { dictionary, codes } = built[column];
      const write = (from: number, to: number): void => {
        for (let row = from; row < to; row++) codes[placeOf(row)] = dictionary.codeOf(rows[row][position]);
      };
      write(0, before);
      middle.forEach(({ columns: { [position]: coded }, length }, at) => {
        if (!coded) return;
        const recoded = coded.dictionary.values.map((text) => dictionary.codeOf(text));
        gathered(recoded, coded.codes, codes.subarray(starts[at], starts[at] + length));
      });
      write(before, rows.length);
    });

    const end = start + rows.length + gap;
    // Files that were pasted together repeat their header.
    const own = columns.flatMap(({ positions }, column) =>
      positions[index] === undefined ? [] : [{ ...built[column], heading: header[positions[index]] }],
    );
    const mayRepeat = own.every(({ dictionary, heading }) => dictionary.values.includes(heading));
    for (let row = start; mayRepeat && row < end; row++) {
      if (own.every(({ dictionary, codes, heading }) => dictionary.values[codes[row]] === heading))
        own.forEach(({ codes }) => (codes[row] = 0));
    }
    const name = sheet ? `${file} (${sheet})` : file;
    sources.fill(names.codeOf(name) === index + 1 ? index + 1 : names.codeOf(`${name} (${index + 1})`), start, end);
    start = end;
  });
  const fields = built.map(({ dictionary: { values }, codes }, at): Field => ({ ...columns[at], values, codes }));
  const [{ file, delimiter, decimal }] = tables;
  return {
    length,
    fields: fields.filter(({ name, values }) => values.length > 1 || !/^Column \d+/.test(name)),
    source: { name: '(each file)', isDerived: true, values: names.values, codes: sources },
    rowNumbers,
    numbers: { file, delimiter, decimal, columns: () => fields.map(({ values }) => values) },
  };
}
