import { cross } from 'd3-array';
import { textFormats, type FigureFormat, type TableFormat, type TextFormat } from '../../../shared/api/paper';
import { plotsOf, renderAlone, renderFigure, type Artwork } from '../../../shared/figures/figure';
import type { Plot } from '../../../shared/figures/plot';
import type { NamedFile, Provenance } from '../../../shared/files';
import type { Paper } from '../../../shared/findings';
import type { Section } from '../../../shared/manuscript';
import type { Progress } from '../../../shared/progress';
import type { Figure } from '../../../shared/project/figures';
import type { Table } from '../../../shared/table';
import { archiveFiles } from '../../files/export/archive';
import { layOut, type Filed } from '../../files/export/artworks';
import { exportArtwork } from '../../files/export/figures';
import { fileNameOf, slug } from '../../files/export/names';
import { exportTables } from '../../files/export/tables';
import { exportDocument } from '../../files/export/text';
import { textFile, zipFiles } from '../../files/export/zip';

interface Image {
  format: FigureFormat;
  dpi: number;
  provenance: Provenance;
}

async function imageFile(stem: string, artwork: Artwork, { format, dpi, provenance }: Image): Promise<NamedFile> {
  return { name: `${stem}.${format}`, bytes: await exportArtwork(artwork, format, dpi, provenance) };
}

export const tasks = {
  plot: ({ plot, ...image }: { plot: Plot } & Image): Promise<NamedFile> =>
    imageFile(slug(fileNameOf(plot)), renderAlone(plot), image),

  figure: ({ figure, plots, ...image }: { figure: Figure; plots: Plot[] } & Image): Promise<NamedFile> =>
    imageFile(slug(figure.name || 'figure'), renderFigure(figure, plotsOf(figure, plots)), image),

  layOut: ({ figures, plots }: { figures: Paper['figures']; plots: Plot[] }): Filed[] => layOut(figures, plots),

  async images(
    { artworks, formats, ...image }: { artworks: Filed[]; formats: FigureFormat[] } & Omit<Image, 'format'>,
    progress: Progress,
  ): Promise<NamedFile[]> {
    const files: NamedFile[] = [];
    for (const [artwork, format] of cross(artworks, formats)) {
      progress(files.length / artworks.length / formats.length, 'Drawing the figures');
      files.push(await imageFile(artwork.stem, artwork, { ...image, format }));
    }
    return files;
  },

  /** Drawing a first figure compiles the code, which takes longer than drawing the next. */
  async warmUp(): Promise<void> {
    const [x, y] = [{ label: 'x' }, { label: 'y' }];
    const sample = renderAlone({ id: '', title: 'Sample', x, y, marks: [{ kind: 'points', x: [0, 1], y: [0, 1] }] });
    for (const format of ['png', 'pdf'] as const) await exportArtwork(sample, format, 300, []);
  },

  tables: (input: { tables: Table[]; format: TableFormat; provenance: Provenance }): Promise<NamedFile> =>
    exportTables(input.tables, input.format, input.provenance, 'paper'),

  document: (input: {
    stem: string;
    sections: Section[];
    format: TextFormat;
    provenance: Provenance;
  }): Promise<NamedFile> => exportDocument(input.stem, input.sections, input.format, input.provenance),

  async report({ paper, artworks }: { paper: Paper; artworks: Filed[] }): Promise<NamedFile> {
    const { toReport } = await import('../../files/export/report');
    return textFile('report.html', await toReport(paper, artworks));
  },

  async documents({ paper }: { paper: Paper }): Promise<NamedFile[]> {
    const { tables, provenance } = paper;
    const tableFiles = (tables.length > 0 ? (['xlsx', 'tex', 'docx'] as const) : []).map(async (format) => ({
      ...(await exportTables(tables, format, provenance, 'paper')),
      name: `tables.${format}`,
    }));
    const texts = (['text', 'supplement'] as const)
      .filter((stem) => paper[stem].length > 0)
      .flatMap((stem) => textFormats.map((format) => exportDocument(stem, paper[stem], format, provenance)));
    return [...(await Promise.all([...tableFiles, ...texts])), ...archiveFiles(paper)];
  },

  zip: ({ files }: { files: NamedFile[] }): NamedFile => ({ name: 'archive.zip', bytes: zipFiles(files) }),
};
