import { headingRuns, noteRuns, type Run } from '../../../shared/apa';
import type { Paper } from '../../../shared/findings';
import { formatCell } from '../../../shared/format';
import { referenceSection, type Section } from '../../../shared/manuscript';
import { escapeMarkup } from '../../../shared/markup';
import { isNumeric, type Column, type Table } from '../../../shared/table';
import type { Filed } from './artworks';
import { slug } from './names';
import { reportStyle } from './report-style';
import { embeddedFonts } from './web-fonts';

/** The page can load nothing and run nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

function html(runs: Run[]): string {
  return runs.map(({ text, italic }) => (italic ? `<i>${escapeMarkup(text)}</i>` : escapeMarkup(text))).join('');
}

function captioned(label: string, title: string, content: string): string {
  return `<figure><figcaption><b>${label}</b><br><i>${escapeMarkup(title)}</i></figcaption>\n${content}</figure>`;
}

function htmlTable({ title, number, columns, rows, note }: Table): string {
  const style = (column: Column): string =>
    isNumeric(column) ? ' class="number"' : column.format === 'ipa' ? ' class="ipa"' : '';
  const header = columns.map((column) => `<th scope="col"${style(column)}>${html(headingRuns(column))}</th>`);
  const body = rows.map((row) =>
    columns.map((column, at) => `<td${style(column)}>${escapeMarkup(formatCell(row[at], column))}</td>`),
  );
  const lines = (cells: string[][]): string => cells.map((row) => `<tr>${row.join('')}</tr>\n`).join('');
  const grid = `<div class="scroll" tabindex="0"><table><thead>${lines([header])}</thead><tbody>${lines(body)}</tbody></table></div>`;
  return captioned(`Table ${number}`, title, grid + (note ? `<p class="note">${html(noteRuns(note))}</p>` : ''));
}

/** One HTML file with everything in it, fonts included. */
export async function toReport(paper: Paper, artworks: Filed[]): Promise<string> {
  const prose = (document: Section[]): { heading: string; content: string[] }[] =>
    document.map(({ heading, blocks }) => ({
      heading,
      content: blocks.map(({ runs, isSubheading }) =>
        isSubheading ? `<h3>${html(runs)}</h3>` : `<p>${html(runs)}</p>`,
      ),
    }));
  const facts = paper.provenance.map(
    ([label, value]) => `<dt>${escapeMarkup(label)}</dt><dd>${escapeMarkup(value)}</dd>`,
  );
  const sections = [
    ...prose([...paper.text, ...paper.supplement]).filter(({ heading }) => !/^References|figure/i.test(heading)),
    { heading: 'Figures', content: artworks.map(({ number, name, svg }) => captioned(`Figure ${number}`, name, svg)) },
    { heading: 'Tables', content: paper.tables.map(htmlTable) },
    ...prose([referenceSection(paper.references)]),
    { heading: 'Provenance', content: ['<dl>', ...facts, '</dl>'] },
  ].filter(({ content }) => content.length > 0);
  const links = sections.map(({ heading }) => `<a href="#${slug(heading)}">${heading}</a>`);
  const body = sections
    .map(
      ({ heading, content }) => `<section id="${slug(heading)}"><h2>${heading}</h2>\n${content.join('\n')}</section>`,
    )
    .join('\n');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Blafe report</title>
<style>${await embeddedFonts(body, ['regular', 'bold', 'italic'])}${reportStyle}</style>
</head>
<body>
<main>
<h1>Blafe report</h1>
<nav>${links.join('')}</nav>
${body}
</main>
</body>
</html>
`;
}
