import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import {
  changesTo as namesOfChanges,
  type Definition,
  type LanguageSection,
  languageSection,
} from '../../../shared/project/language';
import { sortedTable } from '../../../shared/sort-rows';
import { spellingsBeside } from '../../files/import/vocabulary';
import { profileNamed, profiles } from '../../files/profiles';
import type { Context, Handlers } from '../context';
import { provenanceOf } from '../paper/provenance';

/** Makes a change only if the lexicon still loads with it, so that no screen is ever left without one. */
async function change(
  context: Context<'language'>,
  label: string,
  changesTo: (language: LanguageSection) => Partial<LanguageSection>,
): Promise<void> {
  const { language } = context.sections;
  await context.run('lexicon.check', { language, changes: changesTo(language) });
  // Quick clicks overlap, and each must build on the last.
  const latest = context.sections.language;
  context.edit(label, { language: { ...latest, ...changesTo(latest) } });
}

function withValue(definitions: Definition[], symbol: string, value: Definition['values'][number]): Definition[] {
  const all = definitions.some((other) => other.symbol === symbol)
    ? definitions
    : [...definitions, { symbol, values: [] }];
  return all.map((definition) =>
    definition.symbol === symbol ? { ...definition, values: [...new Map([...definition.values, value])] } : definition,
  );
}

async function listIn(context: Context<'language'>, file: NamedFile): Promise<{ name: string; words: string[] }> {
  const { words } = await context.run('score.readFile', { language: context.sections.language, file });
  return { name: file.name, words: (spellingsBeside(words) ?? words.columns[words.column].cells).filter(Boolean) };
}

export const handlers: Handlers<'lexicon'> = {
  async exportMatches({ pattern, format, sort }, context) {
    const table = await context.run('lexicon.matches', { language: context.sections.language, pattern });
    return context.run('paper.tables', {
      tables: [sortedTable(table, sort)],
      format,
      provenance: await provenanceOf(context),
    });
  },

  async load({ filters, ...files }, context) {
    const { section, notes } = await context.run('lexicon.load', {
      language: context.sections.language,
      files,
      filters,
    });
    context.edit(files.lexicon ? 'Import a lexicon' : 'Change the language', { language: section });
    return { notes };
  },

  filter: (filters, context) => change(context, 'Filter the lexicon', () => ({ filters })),

  setFeature: ({ symbol, feature, value }, context) =>
    change(context, 'Edit the feature chart', ({ definitions }) => ({
      definitions: withValue(definitions, symbol, [feature, value]),
    })),

  addFeature: ({ feature }, context) =>
    change(context, 'Add a feature', ({ addedFeatures }) => ({
      addedFeatures: [...new Set([...addedFeatures, feature])],
    })),

  own(_, { sections: { language } }) {
    const { lexicon, chart } = language;
    const files = [lexicon && `the lexicon ${lexicon.name}`, chart && `the chart ${chart.name}`];
    return {
      files: files.filter((file) => file !== null),
      changes: namesOfChanges(language),
      code: lexicon ? '' : language.builtIn.code,
      languages: profiles().map(({ code, name }) => ({ code, name })),
    };
  },

  choose(input, context) {
    const { code, name, version } = profileNamed(input.code);
    context.edit(`Use ${name}`, { language: languageSection.parse({ builtIn: { code, version } }) });
  },

  acceptVersion(_, context) {
    const { language } = context.sections;
    const { code, version } = profileNamed(language.builtIn.code);
    context.edit('Accept the new lexicon', { language: { ...language, builtIn: { code, version } } });
  },

  async describe({ knownWords, tabooWords, ...texts }, context) {
    const { lexicon } = context.sections.language;
    if (!lexicon) throw new InputError('A built-in language has its own name and lists. Import a lexicon first.');
    if (knownWords && !lexicon.spellings?.some(Boolean)) {
      throw new InputError(
        'A screening list holds spellings, and this lexicon has none. Ban words in the design instead.',
      );
    }
    const changes = {
      ...texts,
      borrows: texts.borrows && profileNamed(texts.borrows).code,
      knownWords: knownWords && (await listIn(context, knownWords)),
      tabooWords: tabooWords && (await listIn(context, tabooWords)),
    };
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    const { language } = context.sections;
    context.edit('Describe the language', { language: { ...language, profile: { ...language.profile, ...given } } });
  },

  reset({ part }, context) {
    if (part === 'chart')
      return change(context, 'Use the built-in chart', () => ({ chart: null, definitions: [], addedFeatures: [] }));
    return change(context, 'Undo the changes to the chart', ({ definitions }) => ({
      definitions: definitions.filter(({ like }) => like).map((definition) => ({ ...definition, values: [] })),
      addedFeatures: [],
    }));
  },
};
