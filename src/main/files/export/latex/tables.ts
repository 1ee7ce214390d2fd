import { headingRuns, noteRuns } from '../../../../shared/apa';
import type { Provenance } from '../../../../shared/files';
import { isNumeric, type Table } from '../../../../shared/table';
import { distinctSlugs } from '../names';
import { printed, type Part } from '../printing';
import { latexDocument } from './document';
import { latexRuns, latexText } from './text';

function longtable({ columns, rows, shares }: Part, caption: string, keepTogether: boolean): string {
  const specs = columns.map((column, index) => `${isNumeric(column) ? 'R' : 'L'}{${shares[index].toFixed(3)}}`);
  const line = (cells: string[]): string => `${cells.join(' & ')} \\\\`;
  const headings = columns.map((column) => latexRuns(headingRuns(column)));
  const header = ['\\toprule', line(headings), '\\midrule'];
  return [
    `\\begin{longtable}{${specs.join('')}}`,
    `${caption} \\\\`,
    ...header,
    '\\endfirsthead',
    ...header,
    '\\endhead',
    '\\bottomrule',
    '\\endfoot',
    ...rows.map((cells, index) => line(cells.map(latexText)) + (keepTogether && index < rows.length - 1 ? '*' : '')),
    '\\end{longtable}',
  ].join('\n');
}

function latexTable(table: Table, label: string): string {
  const { parts, landscape, keepTogether } = printed(table);
  const title = latexText(table.title);
  const grids = parts.map((part, index) =>
    index === 0
      ? longtable(part, `\\caption{${title}}\\label{tab:${label}}`, keepTogether)
      : `\\addtocounter{table}{-1}\n${longtable(part, `\\caption[]{${title} (continued)}`, keepTogether)}`,
  );
  const note = table.note ? [`\\noindent ${latexRuns(noteRuns(table.note))}\\par`] : [];
  const code = [
    '\\begingroup\\small\\setlength{\\LTcapwidth}{\\linewidth}',
    ...(table.number ? [`\\renewcommand{\\thetable}{${table.number}}`] : []),
    ...grids,
    ...note,
    '\\endgroup\\bigskip',
  ].join('\n');
  return landscape ? `\\begin{landscape}\n${code}\n\\end{landscape}` : code;
}

const tablePreamble = String.raw`\usepackage{array,booktabs,longtable,caption,pdflscape}
\captionsetup[table]{labelfont=bf,textfont=it,labelsep=newline,justification=raggedright,singlelinecheck=false}
\setlength{\LTleft}{0pt}
\setlength{\LTpost}{4pt}
\setlength{\tabcolsep}{4pt}
\newcolumntype{L}[1]{>{\raggedright\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep}}
\newcolumntype{R}[1]{>{\raggedleft\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep}}`;

/** A document of APA tables. */
export function toLatex(tables: Table[], provenance: Provenance): string {
  const labels = distinctSlugs(tables.map(({ id }) => id.replace(/[^ -~]/g, '')));
  const body = tables.map((table, index) => latexTable(table, labels[index])).join('\n\n');
  return latexDocument(body, provenance, tablePreamble);
}
