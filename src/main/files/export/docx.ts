import * as docx from 'docx';
import { unzipSync } from 'fflate';
import { headingRuns, noteRuns, type Run } from '../../../shared/apa';
import type { Provenance } from '../../../shared/files';
import { REFERENCES, type Section } from '../../../shared/manuscript';
import { printable } from '../../../shared/markup';
import { isNumeric, type Table } from '../../../shared/table';
import { printed, type Part } from './printing';
import { provenanceLines } from './provenance';
import { textFile, zipFiles } from './zip';

/** In twentieths of a point: A4 less two margins of an inch. */
const TEXT_WIDTH = { upright: 9026, landscape: 13958 };
const rule = { style: docx.BorderStyle.SINGLE, size: 6, color: '000000' };

function paragraph(runs: Run[], options: docx.IParagraphOptions = {}): docx.Paragraph {
  const children = runs.map(
    ({ text, italic }) => new docx.TextRun({ text: printable(text), italics: italic || undefined }),
  );
  return new docx.Paragraph({ style: 'Prose', ...options, children });
}

function grid({ columns, rows, shares }: Part, landscape: boolean): docx.Table {
  const columnWidths = shares.map((share) => Math.round(share * TEXT_WIDTH[landscape ? 'landscape' : 'upright']));
  const row = (cells: Run[][], isHeader: boolean): docx.TableRow =>
    new docx.TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: cells.map(
        (runs, index) =>
          new docx.TableCell({
            ...(isHeader && { borders: { bottom: rule }, verticalAlign: 'bottom' }),
            children: [paragraph(runs, { style: isNumeric(columns[index]) ? 'TableNumber' : 'TableText' })],
          }),
      ),
    });
  const body = rows.map((cells) => cells.map((text) => [{ text }]));
  return new docx.Table({
    columnWidths,
    width: { type: docx.WidthType.DXA, size: columnWidths.reduce((total, width) => total + width) },
    layout: docx.TableLayoutType.FIXED,
    margins: { left: 70, right: 70, top: 30, bottom: 30 },
    borders: { ...docx.TableBorders.NONE, top: rule, bottom: rule },
    rows: [row(columns.map(headingRuns), true), ...body.map((cells) => row(cells, false))],
  });
}

/** APA style: a bold number, an italic title, three horizontal rules and a note, on a page of its own. */
function tableSection(table: Table, index: number): docx.ISectionOptions {
  const layout = printed(table);
  const label = table.isHandout ? table.title : `Table ${table.number ?? index + 1}`;
  const parts = layout.parts.flatMap((part, partIndex) => [
    paragraph([{ text: partIndex > 0 ? `${label} (continued)` : label }], { style: 'TableLabel' }),
    ...(table.isHandout ? [] : [paragraph([{ text: table.title, italic: true }], { keepNext: true })]),
    grid(part, layout.landscape),
  ]);
  return {
    properties: { page: { size: { orientation: layout.landscape ? 'landscape' : 'portrait' } } },
    children: [...parts, paragraph(table.note ? noteRuns(table.note) : [], { style: 'TableNote' })],
  };
}

const dates = /<dcterms:(created|modified)\b.*?<\/dcterms:\1>/g;

/** Takes the time of writing out of the file, so that the same content gives the same bytes. */
function withoutClock(document: Uint8Array): Uint8Array {
  const parts = Object.entries(unzipSync(document)).filter(([name]) => !name.endsWith('/'));
  return zipFiles(
    parts.map(([name, bytes]) =>
      name === 'docProps/core.xml' ? textFile(name, Buffer.from(bytes).toString().replace(dates, '')) : { name, bytes },
    ),
  );
}

async function packDocx(sections: docx.ISectionOptions[], provenance: Provenance): Promise<Uint8Array> {
  const small = { size: 18 };
  const document = new docx.Document({
    creator: 'Blafe',
    lastModifiedBy: 'Blafe',
    description: provenanceLines(provenance).join('; '),
    styles: {
      default: {
        document: { run: { font: 'Times New Roman', size: 24 } },
        heading1: {
          run: { bold: true, size: 24 },
          paragraph: { alignment: 'center', spacing: { before: 360, after: 160 } },
        },
        heading2: {
          run: { bold: true, size: 24 },
          paragraph: { keepNext: true, spacing: { before: 240, after: 120 } },
        },
      },
      paragraphStyles: [
        { id: 'Prose', name: 'Prose', paragraph: { spacing: { after: 160 } } },
        {
          id: 'TableLabel',
          name: 'Table Label',
          run: { bold: true },
          paragraph: { keepNext: true, spacing: { before: 360, after: 80 } },
        },
        {
          id: 'Reference',
          name: 'Reference',
          paragraph: { spacing: { after: 120 }, indent: { left: 720, hanging: 720 } },
        },
        { id: 'TableText', name: 'Table Text', run: small },
        { id: 'TableNumber', name: 'Table Number', run: small, paragraph: { alignment: 'right' } },
        { id: 'TableNote', name: 'Table Note', run: small, paragraph: { spacing: { before: 100 } } },
      ],
    },
    sections,
  });
  return withoutClock(await docx.Packer.toBuffer(document));
}

export function toDocx(tables: Table[], provenance: Provenance): Promise<Uint8Array> {
  return packDocx(tables.length > 0 ? tables.map(tableSection) : [{ children: [] }], provenance);
}

export function textToDocx(sections: Section[], provenance: Provenance): Promise<Uint8Array> {
  const children = sections.flatMap(({ heading, blocks }) => [
    new docx.Paragraph({ text: heading, heading: docx.HeadingLevel.HEADING_1 }),
    ...blocks.map(({ runs, isSubheading }) =>
      paragraph(runs, { style: isSubheading ? 'Heading2' : heading === REFERENCES ? 'Reference' : 'Prose' }),
    ),
  ]);
  return packDocx([{ children }], provenance);
}
