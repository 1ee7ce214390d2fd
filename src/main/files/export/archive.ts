import type { NamedFile } from '../../../shared/files';
import type { Paper } from '../../../shared/findings';
import { counted } from '../../../shared/format';
import { printable } from '../../../shared/markup';
import { ownId } from '../../../shared/project/experiment';
import type { Table } from '../../../shared/table';
import { toBibtex } from './bibtex';
import { toSpreadsheetCsv } from './csv';
import { provenanceLines } from './provenance';
import { holdsNumbers, toRScript } from './r-script';
import { csvFiles } from './tables';
import { textFile } from './zip';

function inFolder(folder: string, files: NamedFile[]): NamedFile[] {
  return files.map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes }));
}

/** Its file is then found by the number that the text cites: table-2-condition-means.csv. */
const byNumber = (table: Table): Table =>
  table.number ? { ...table, id: `table-${table.number}-${ownId(table.id)}`, experiment: undefined } : table;

function codebook(tables: Table[], paths: string[]): Table {
  return {
    id: 'codebook',
    title: 'Codebook',
    columns: ['file', 'column', 'label', 'type', 'description'].map((key) => ({ key })),
    rows: tables.flatMap((table, tableIndex) =>
      table.columns.map(({ key, label = key, format, help = '' }, index) => {
        const type = holdsNumbers(table, index)
          ? format === 'percent'
            ? 'share of 1'
            : 'number'
          : format === 'ipa'
            ? 'IPA'
            : 'text';
        return [paths[tableIndex], key, label, type, help];
      }),
    ),
  };
}

function readme({ provenance, figures, supplement, tables: printed }: Paper, tables: Table[], paths: string[]): string {
  const contents = [
    'report.html: the text, figures and tables on one page',
    'text.*: the methods, results and references',
    ...(supplement.length > 0 ? ['supplement.*: what was not planned, and further details'] : []),
    'references.bib: the references as BibTeX',
    ...(printed.length > 0 ? ['tables.*: the tables in APA style'] : []),
    ...figures.map(({ number, name }) => `figure-${number.toLowerCase()}.*: ${printable(name)}`),
    'codebook.csv: what each column of each CSV file means',
    'analysis.R: computes the main statistics again from data/ (run: Rscript analysis.R)',
    ...tables.map(
      ({ number, title, rows }, index) =>
        `${paths[index]}: ${number ? `Table ${number}. ` : ''}${printable(title)} (${counted(rows.length, 'row')})`,
    ),
  ];
  return `Data, results and figures of a study of nonce words, exported by Blafe

${contents.join('\n')}

CSV files are UTF-8 at full precision, and an empty cell is a missing value. Text that a spreadsheet would run as a
formula, such as =1+1, has an apostrophe before it, which analysis.R takes off again.

${provenanceLines(provenance).join('\n')}
`;
}

/** What a reviewer needs besides the paper: the data, their codebook, and an R script for the statistics. */
export function archiveFiles(paper: Paper): NamedFile[] {
  const files = [
    ...inFolder('data', csvFiles(paper.data)),
    ...inFolder('tables', csvFiles(paper.tables.map(byNumber))),
  ];
  const paths = files.map(({ name }) => name);
  const tables = [...paper.data, ...paper.tables];
  return [
    textFile('README.txt', readme(paper, tables, paths)),
    { name: 'codebook.csv', bytes: toSpreadsheetCsv(codebook(tables, paths)) },
    textFile('analysis.R', toRScript(paper, paths)),
    textFile('references.bib', toBibtex(paper.references)),
    ...files,
  ];
}
