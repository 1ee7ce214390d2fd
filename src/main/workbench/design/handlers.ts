import type { DesignSummary } from '../../../shared/api/design';
import { changeOf } from '../../../shared/design/changes';
import { withEachScore } from '../../../shared/design/description';
import { designById, designsByFullName, shownDesign } from '../../../shared/design/lookup';
import { screeningGap } from '../../../shared/design/screening-gaps';
import { rowOf, stimuliOf, stimuliTable } from '../../../shared/design/stimuli';
import { InputError } from '../../../shared/errors';
import type { Design, StimulusColumns } from '../../../shared/project/designs';
import { idNamed } from '../../../shared/project/models';
import { reordered } from '../../../shared/table';
import { balanceTable } from '../../engine/design/report/balance-table';
import { itemsPlot, meansPlots } from '../../engine/design/report/plots';
import { ratedOf } from '../../engine/design/items/rated';
import { scoreIds } from '../../engine/models/score-names';
import { readDesignFile, writeDesignFile } from '../../files/design-file';
import { slug } from '../../files/export/names';
import { withDurations } from '../../engine/sound/durations';
import type { Handlers } from '../context';
import { itemsOfDesign, itemsOfFile } from './earlier-items';
import { exporting, exportsOf, forgetOutdatedExports } from './exports';
import { provenanceOf } from './provenance';
import { freshnessIn, madeFrom, remake, settingFor, taskInput } from './making';
import { addDesign, editDesign } from './store';

function summaryOf({ id, name, stimuli }: Design): DesignSummary {
  return { id, name, items: stimuli.id.length };
}

/** A frame stays or goes as a whole. */
function withLocks(stimuli: StimulusColumns, items: string[], locked: boolean): StimulusColumns {
  const rows = new Set(items.map((item) => rowOf({ stimuli }, item)));
  const frames = new Set([...rows].map((row) => stimuli.frame[row]).filter(Boolean));
  const locks = stimuli.locked.map((was, row) => (rows.has(row) || frames.has(stimuli.frame[row]) ? locked : was));
  return { ...stimuli, locked: locks };
}

export const handlers: Handlers<'design'> = {
  list: (_, { sections }) => sections.designs.list.map(summaryOf),
  listAll: (_, { sections }) => designsByFullName(sections).map(summaryOf),
  settings({ id }, context) {
    const design = designById(context.sections, id);
    return { ...summaryOf(design), description: design.description, seed: design.seed, change: changeOf(design) };
  },
  async create(settings, context) {
    const description =
      settings.description ?? (await context.run('design.suggest', { language: context.sections.language }));
    return addDesign(context, { ...settings, description });
  },
  openFile({ file, seed }, context) {
    const settings = readDesignFile(file);
    const description = withEachScore(settings.description, (name) => idNamed(context.sections.models, name));
    return addDesign(context, { ...settings, description, seed: seed ?? settings.seed });
  },
  itemsOf(source, context) {
    if ('file' in source) return itemsOfFile(context, source.file);
    return itemsOfDesign(designById({ designs: { list: designsByFullName(context.sections) } }, source.id));
  },
  // The area's own worker may be seconds deep in a preview.
  readWords: (input, context) =>
    context.run('design.readWords', { ...context.sections, ...input }, { pooled: 'alone' }),
  saveFile({ id }, context) {
    const design = shownDesign(context.sections, id);
    return { name: `${slug(design.name)}.json`, bytes: Buffer.from(`${writeDesignFile(design, 2)}\n`) };
  },
  update({ id, ...changes }, context) {
    const { name, description, seed } = designById(context.sections, id);
    editDesign(context, id, 'Change the design', {
      name: changes.name ?? name,
      description: changes.description ?? description,
      seed: changes.seed ?? seed,
    });
  },
  remove({ id }, context) {
    const { designs, responses } = context.sections;
    // The next design may get this id, and must not inherit the rated items. They keep their sounds and conditions.
    const unlinked = responses.items.design.map((design) => (design === id ? '' : design));
    context.edit('Remove a design', {
      designs: { list: designs.list.filter((design) => design.id !== id) },
      ...(responses.items.design.includes(id) && {
        responses: { ...responses, items: { ...responses.items, design: unlinked } },
      }),
    });
  },

  map: async ({ description, x, y }, context) =>
    context.run('design.map', { ...(await settingFor(context, description, x, y)), description, names: [x, y] }),
  judge: async (input, context) =>
    context.run('design.judge', { ...(await settingFor(context, input.description)), ...input }),
  preview: async ({ id, description, seed }, context) =>
    context.run(
      'design.preview',
      await taskInput(context, { ...designById(context.sections, id), description, seed }, description),
    ),

  generate: ({ id, seed }, context) =>
    remake(context, id, {
      label: 'Generate items',
      basis: (design) => ({ description: design.description, seed: seed ?? design.seed }),
      make: (input) => context.run('design.generate', input),
    }),
  swap: ({ id, item }, context) =>
    remake(context, id, {
      label: 'Swap an item',
      basis: madeFrom,
      given: item,
      isSwap: true,
      make: (input) => context.run('design.swap', { ...input, item }),
    }),
  replace: ({ id, item, word }, context) =>
    remake(context, id, {
      label: 'Edit an item',
      given: item,
      basis: madeFrom,
      make: (input) => context.run('design.replace', { ...input, item, word }),
    }),
  lock({ id, items, locked }, context) {
    const { stimuli } = designById(context.sections, id);
    editDesign(context, id, locked ? 'Lock items' : 'Unlock items', { stimuli: withLocks(stimuli, items, locked) });
  },
  async spellings({ id, item }, context) {
    const design = designById(context.sections, id);
    return context.run('design.spellings', {
      ...(await taskInput(context, design, madeFrom(design).description)),
      item,
    });
  },
  async respell({ id, item, spelling }, context) {
    const design = designById(context.sections, id);
    const input = await taskInput(context, design, madeFrom(design).description);
    const { text, otherReading, values } = await context.run('design.respell', { ...input, item, spelling });
    const { stimuli } = designById(context.sections, id);
    const row = rowOf({ stimuli }, item);
    if (stimuli.spelling.some((other, place) => place !== row && other === text))
      throw new InputError(`Another item is spelled “${text}”. Choose another spelling.`);
    editDesign(context, id, 'Change a spelling', {
      stimuli: {
        // The lock keeps a later rebalancing from taking the word away.
        ...withLocks(stimuli, [item], true),
        spelling: stimuli.spelling.with(row, text),
        otherReading: stimuli.otherReading.with(row, otherReading),
        scores: stimuli.scores.map((score) => ({
          ...score,
          values: score.values.with(row, values.get(score.name) ?? score.values[row]),
        })),
      },
    });
  },

  rated: ({ id }, { sections }) => ratedOf(designById(sections, id), sections.responses.items),
  exports: ({ id }, { sections }) => exportsOf(designById(sections, id), sections),
  forgetExports: ({ id }, context) => forgetOutdatedExports(context, designById(context.sections, id)),
  freshness: ({ id }, context) => freshnessIn(context, designById(context.sections, id)),
  async keepScores({ id }, context) {
    const { signature } = await freshnessIn(context, designById(context.sections, id));
    const { origin } = designById(context.sections, id);
    if (origin) editDesign(context, id, 'Keep the stored scores', { origin: { ...origin, keptAgainst: signature } });
  },
  async rescore({ id }, context) {
    if (designById(context.sections, id).origin)
      await remake(context, id, {
        label: 'Rescore items',
        basis: madeFrom,
        make: (input) => context.run('design.rescore', input),
      });
  },

  review({ id }, context) {
    const design = shownDesign(context.sections, id);
    return {
      stimuli: stimuliOf(design),
      scores: designById(context.sections, id)
        .stimuli.scores.map(({ name }) => name)
        .filter((score) => scoreIds(context.sections.models).includes(score)),
      table: stimuliTable(design),
      balance: balanceTable(withDurations(design, context.sections)),
      scatter: itemsPlot(design),
      means: meansPlots(design),
      notes: design.origin ? [...design.origin.notes, screeningGap(design.origin.screenedWith) ?? []].flat() : [],
    };
  },
  async export({ id, format, order }, context) {
    const design = shownDesign(context.sections, id);
    const items = reordered(stimuliTable(design), order);
    const tables = format === 'csv' ? [items] : [items, balanceTable(withDurations(design, context.sections))];
    const making = context.run('design.export', { tables, format, provenance: provenanceOf(design) });
    const { bytes } = await exporting(context, designById(context.sections, id), 'items', making);
    return { name: `${slug(design.name)}.${format}`, bytes };
  },
};
