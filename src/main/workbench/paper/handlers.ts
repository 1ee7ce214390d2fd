import type { PaperReads } from '../../../shared/api/reads';
import { designsByFullName } from '../../../shared/design/lookup';
import { InputError } from '../../../shared/errors';
import type { Provenance } from '../../../shared/files';
import { toBibtex } from '../../files/export/bibtex';
import type { Context, Handlers } from '../context';
import { archiveContents, checkPanels, prepare } from './files';
import { completeFindings, gather } from './gather';
import { provenanceWith } from './provenance';
import { simulationFacts } from './simulated';

const provenanceOfAll = async (context: Context<PaperReads>): Promise<Provenance> => [
  ...(await provenanceWith(context, designsByFullName(context.sections))),
  ...simulationFacts(context.sections.experiments),
];

export const handlers: Handlers<'paper'> = {
  async view(_, context) {
    const { findings, problems } = await gather(context);
    const { plots, tables, methods, results, chapters, references } = findings;
    return { plots, tables, methods, results, chapters, references, bibtex: toBibtex(references), problems };
  },

  settings: (_, { sections }) => sections.figures,

  setSettings: ({ settings, mergeKey }, context) => context.edit('Change figures', { figures: settings }, mergeKey),

  async exportFigure({ figure, format }, context) {
    if (figure.panels.length === 0) throw new InputError('This figure has no panels. Add one first.');
    const { plots, provenance } = (await gather(context)).findings;
    checkPanels(figure, plots);
    return context.run('paper.figure', { figure, plots, format, dpi: context.sections.figures.dpi, provenance });
  },

  exportText: async ({ format }, context) =>
    context.run('paper.text', { findings: await completeFindings(context), format }),

  report: async (_, context) => context.run('paper.report', await prepare(context)),

  archive: async (_, context) => context.run('paper.zip', { files: await archiveContents(context) }),

  async everything(_, context) {
    const files = await archiveContents(context);
    return [...files, await context.run('paper.zip', { files })];
  },

  exportPlot: async (input, context) =>
    context.run('paper.plot', {
      ...input,
      dpi: context.sections.figures.dpi,
      provenance: await provenanceOfAll(context),
    }),

  exportTables: async (input, context) =>
    context.run('paper.tables', { ...input, provenance: await provenanceOfAll(context) }),
};
