import { sort } from 'd3-array';
import type { PaperReads } from '../../../shared/api/reads';
import { designsByFullName } from '../../../shared/design/lookup';
import { InputError } from '../../../shared/errors';
import type { Provenance } from '../../../shared/files';
import { DETAILS, noIntent } from '../../../shared/project/plan';
import { toBibtex } from '../../files/export/bibtex';
import { textFile } from '../../files/export/zip';
import type { Context, Handlers } from '../context';
import { compose } from './compose';
import { archiveContents, checkPanels, completePaper, illustrated } from './files';
import { gather } from './gather';
import { allOf } from './part';
import { provenanceOf, provenanceWith } from './provenance';
import { simulationFacts } from './simulated';

const preregistering = (): Promise<typeof import('./preregistration')> => import('./preregistration');

const provenanceOfAll = async (context: Context<PaperReads>): Promise<Provenance> => [
  ...(await provenanceWith(context, designsByFullName(context.sections))),
  ...simulationFacts(context.sections.experiments),
];

export const handlers: Handlers<'paper'> = {
  async view(_, context) {
    const { parts, problems } = await gather(context);
    return { plots: allOf(parts, 'plots'), hasTables: parts.some(({ tables }) => tables.length > 0), problems };
  },

  async text(_, context) {
    const { parts } = await gather(context);
    const { text, supplement, tables, figures, references } = compose(parts, context.sections);
    const items = sort(
      new Map(parts.flatMap(({ item }) => (item ? [[item.id, item]] : []))).values(),
      ({ experiment }) => !experiment,
      ({ id }) => id === DETAILS.id,
    );
    return { text, supplement, tables, figures, bibtex: toBibtex(references), items };
  },

  plan: (_, { sections }) => sections.plan,

  mark({ standings }, context) {
    const { plan } = context.sections;
    context.edit('Change the plan', { plan: { ...plan, standings: { ...plan.standings, ...standings } } });
  },

  intend({ changes }, context) {
    const { plan } = context.sections;
    const intent = { ...(plan.intents[context.experiment] ?? noIntent), ...changes };
    context.edit('Change the plan', { plan: { ...plan, intents: { ...plan.intents, [context.experiment]: intent } } });
  },

  preregistration: async (_, context) => (await preregistering()).preregistrationOf(context),

  async exportPreregistration({ format }, context) {
    const found = await (await preregistering()).preregistrationOf(context);
    if (!found) throw new InputError('A preregistration is for an experiment that has stimuli and no responses yet.');
    if (found.model.problem) throw new InputError(`The planned model needs mending first. ${found.model.problem}`);
    const provenance = await provenanceOf(context);
    const { plan } = context.sections;
    const registered = Object.fromEntries(found.items.map(({ id, byDefault }) => [id, byDefault]));
    if (Object.keys(registered).some((id) => !(id in plan.standings)))
      context.edit('Fix the plan', { plan: { ...plan, standings: { ...registered, ...plan.standings } } });
    return context.run('paper.document', { stem: 'preregistration', sections: found.text, provenance, format });
  },

  settings: (_, { sections }) => sections.figures,

  setSettings: ({ settings, mergeKey }, context) => context.edit('Change figures', { figures: settings }, mergeKey),

  async exportFigure({ figure, format }, context) {
    if (figure.panels.length === 0) throw new InputError('This figure has no panels. Add one first.');
    const { parts } = await gather(context);
    const [plots, { provenance }] = [allOf(parts, 'plots'), compose(parts, context.sections)];
    checkPanels(figure, plots);
    return context.run('paper.figure', { figure, plots, format, dpi: context.sections.figures.dpi, provenance });
  },

  async exportText({ document, format }, context) {
    const { paper } = await completePaper(context);
    if (format === 'bib') return textFile('references.bib', toBibtex(paper.references));
    return context.run('paper.document', {
      stem: document,
      sections: paper[document],
      provenance: paper.provenance,
      format,
    });
  },

  report: async (_, context) => context.run('paper.report', await illustrated(context)),

  archive: async (_, context) => context.run('paper.zip', { files: await archiveContents(context) }),

  async everything(_, context) {
    // No screen has worked out every analysis here, so only the reported ones are. A user's figure may show any.
    const { figures, plan } = context.sections;
    const files = await archiveContents(context, figures.figures.length > 0 ? undefined : plan.standings);
    return [...files, await context.run('paper.zip', { files })];
  },

  warmUp: async (_, context) => void (context.threads > 1 && (await context.run('paper.warmUp', {}, { pooled: true }))),

  exportPlot: async (input, context) =>
    context.run('paper.plot', {
      ...input,
      dpi: context.sections.figures.dpi,
      provenance: await provenanceOfAll(context),
    }),

  exportTables: async (input, context) =>
    context.run('paper.tables', { ...input, provenance: await provenanceOfAll(context) }),
};
