import type { ComposedReads } from '../../../shared/api/paper';
import { InputError } from '../../../shared/errors';
import type { Plot } from '../../../shared/figures/plot';
import type { NamedFile } from '../../../shared/files';
import type { Paper } from '../../../shared/findings';
import { ignoreProgress } from '../../../shared/progress';
import type { Figure } from '../../../shared/project/figures';
import type { Standings } from '../../../shared/project/plan';
import type { Filed } from '../../files/export/artworks';
import type { Context } from '../context';
import { compose } from './compose';
import { gather } from './gather';
import { allOf } from './part';

/** A figure must not go to a journal with a panel silently missing. */
export function checkPanels({ name, panels }: Figure, plots: Plot[]): void {
  const lost = panels.find((panel) => !plots.some(({ id }) => id === panel.plot));
  if (!lost) return;
  throw new InputError(
    `The figure “${name}” shows the plot “${lost.plot}”, which this project no longer has. ` +
      'Remove that panel on the Figures screen, or bring back what it showed.',
  );
}

/** For exports that stand for the whole project, where a part must not go missing. */
export async function completePaper(
  context: Context<ComposedReads>,
  marks?: Standings,
): Promise<{ paper: Paper; plots: Plot[] }> {
  const { parts, problems } = await gather(context, marks);
  if (problems.length > 0) throw new InputError([...new Set(problems.map(({ message }) => message))].join('\n'));
  return { paper: compose(parts, context.sections), plots: allOf(parts, 'plots') };
}

/** The paper and its figures as drawn. */
export async function illustrated(
  context: Context<ComposedReads>,
  marks?: Standings,
): Promise<{ paper: Paper; artworks: Filed[] }> {
  const { paper, plots } = await completePaper(context, marks);
  const { figures } = paper;
  for (const figure of figures) checkPanels(figure, plots);
  const shown = plots.filter(({ id }) => figures.some(({ panels }) => panels.some(({ plot }) => plot === id)));
  return { paper, artworks: await context.run('paper.layOut', { figures, plots: shown }) };
}

/** Every file of the archive. The slow formats of the figures are drawn on another core meanwhile. */
export async function archiveContents(context: Context<ComposedReads>, marks?: Standings): Promise<NamedFile[]> {
  const { paper, artworks } = await illustrated(context, marks);
  const drawing = { artworks, dpi: context.sections.figures.dpi, provenance: paper.provenance };
  const groups = await Promise.all([
    context.run('paper.images', { ...drawing, formats: ['pdf', 'png'] }, { pooled: artworks.length > 0 }),
    context.run('paper.images', { ...drawing, formats: ['svg'] }, { progress: ignoreProgress }),
    context.run('paper.report', { paper: { ...paper, data: [] }, artworks }),
    context.run('paper.documents', { paper }),
  ]);
  return groups.flat().sort((a, b) => (a.name < b.name ? -1 : 1));
}
