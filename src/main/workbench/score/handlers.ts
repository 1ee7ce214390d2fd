import type { DesignReads } from '../../../shared/api/reads';
import { InputError } from '../../../shared/errors';
import type { Provenance } from '../../../shared/files';
import { scoresTable } from '../../../shared/score/scored-words';
import { reordered } from '../../../shared/table';
import { describeScore, fieldsOf, offeredModels, scoreIds } from '../../engine/models/score-names';
import { exportTables } from '../../files/export/tables';
import type { Context, Handlers } from '../context';
import { provenanceOf } from '../paper/provenance';
import { grammarOf } from './findings';
import { removeOwnScore, saveOwnScore } from './own-scores';
import { preparedModels } from './prepared-models';
import { chosenNames, scoredList, usableNames, wordListOf } from './scored-list';

function fullProvenance(context: Context<DesignReads | 'scoring'>): Promise<Provenance> {
  return provenanceOf(context, chosenNames(context.sections));
}

export const handlers: Handlers<'score'> = {
  catalog: (_, { sections: { models, language } }) => ({
    scores: scoreIds(models).map((name) => describeScore(models, name)),
    forms: offeredModels.map((model) => ({ model: model.id, fields: fieldsOf(model) })),
    own: models,
    hasSpellings: !language.lexicon || (language.lexicon.spellings?.some(Boolean) ?? false),
  }),

  settings(_, { sections }) {
    const { text, file, notation } = sections.scoring;
    const summary = file && {
      name: file.name,
      sheet: file.sheet,
      columns: file.columns.map(({ name }) => name),
      column: file.column,
      words: file.rows.length,
    };
    return { text, file: summary, notation, names: chosenNames(sections) };
  },

  update({ text, notation, names, column }, context) {
    const { models } = context.sections;
    const scoring = { ...context.sections.scoring };
    if (text !== undefined) scoring.text = text;
    if (notation !== undefined) scoring.notation = notation ?? undefined;
    if (names !== undefined) scoring.names = names?.map((name) => describeScore(models, name).id);
    if (column !== undefined) {
      if (!scoring.file?.columns[column]) throw new InputError('The word list has no such column. Choose another.');
      scoring.file = { ...scoring.file, column };
    }
    if (text === undefined) context.edit('Change the scores', { scoring });
    else context.edit('Type words', { scoring }, 'score.text');
  },

  chooseReading({ word, notation }, context) {
    const { scoring } = context.sections;
    const chosen = [...new Map(scoring.chosen).set(word, notation)];
    context.edit('Choose a reading', { scoring: { ...scoring, chosen } });
  },

  async warmUp(_, context) {
    const { sections } = context;
    const { names } = await usableNames(context);
    await context.run('score.warmUp', {
      language: sections.language,
      models: await preparedModels(context, names),
      names,
    });
  },

  async importWords({ file, column }, context) {
    const { language, scoring } = context.sections;
    const { words, notes } = await context.run('score.readFile', {
      language,
      file,
      column,
      notation: scoring.notation,
    });
    context.edit(`Open ${file.name}`, { scoring: { ...context.sections.scoring, file: words } });
    return { notes };
  },

  closeFile(_, context) {
    context.edit('Close the word list', { scoring: { ...context.sections.scoring, file: undefined } });
  },

  results: (options, context) => scoredList(context, options),

  async export({ format, percentiles, order, details, strict }, context) {
    const table = scoresTable(await scoredList(context, { details: details || percentiles, strict }), percentiles);
    return exportTables([reordered(table, order)], format, await fullProvenance(context));
  },

  provenance: (_, context) => fullProvenance(context),

  async explain({ transcription, notation, names: named, spelling = '' }, context) {
    const { sections } = context;
    const names = named ?? (await usableNames(context)).names;
    const models = await preparedModels(context, names);
    const job = {
      language: sections.language,
      models,
      names,
      list: { texts: [transcription], spellings: [spelling], notation },
    };
    const [word] = await context.run('score.explain', { ...job, from: 0, count: 1 });
    return { ...word, descriptions: names.map((name) => describeScore(models, name)) };
  },

  async explainList(range, context) {
    const { sections } = context;
    const { names } = await usableNames(context);
    const job = { language: sections.language, models: await preparedModels(context, names), names };
    return context.run('score.explain', { ...job, ...range, list: wordListOf(sections.scoring) });
  },

  setDomain({ domain }, context) {
    context.edit('Change the domain', { models: { ...context.sections.models, domain } });
  },

  saveVariant: ({ variant, replaces }, context) => saveOwnScore(context, 'variants', variant, replaces),
  saveConstraint: ({ constraint, replaces }, context) => saveOwnScore(context, 'constraints', constraint, replaces),
  saveSum: ({ sum, replaces }, context) => saveOwnScore(context, 'sums', sum, replaces),
  remove: ({ id }, context) => removeOwnScore(context, id),

  grammar: ({ name }, context) => grammarOf(context, name),
};
