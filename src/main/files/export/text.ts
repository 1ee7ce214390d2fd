import type { TextFormat } from '../../../shared/api/paper';
import type { NamedFile, Provenance } from '../../../shared/files';
import { sectionText, type Block, type Section } from '../../../shared/manuscript';
import { latexDocument } from './latex/document';
import { latexRuns } from './latex/text';
import { textFile } from './zip';

const latexBlock = ({ runs, isSubheading }: Block): string =>
  isSubheading ? `\\subsection*{${latexRuns(runs)}}` : latexRuns(runs);

const latexSection = ({ heading, blocks }: Section): string =>
  [`\\section*{${heading}}`, ...blocks.map(latexBlock)].join('\n\n');

export async function exportDocument(
  stem: string,
  sections: Section[],
  format: TextFormat,
  provenance: Provenance,
): Promise<NamedFile> {
  const name = `${stem}.${format}`;
  switch (format) {
    case 'txt':
      return textFile(name, sections.map((section) => `${section.heading}\n\n${sectionText(section)}\n`).join('\n'));
    case 'tex':
      return textFile(
        name,
        latexDocument(sections.map(latexSection).join('\n\n'), provenance, '\\usepackage{parskip}\n\\sloppy'),
      );
    case 'docx':
      return { name, bytes: await (await import('./docx')).textToDocx(sections, provenance) };
  }
}
