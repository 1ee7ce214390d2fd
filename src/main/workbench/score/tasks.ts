import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import type { Progress } from '../../../shared/progress';
import type { LanguageSection } from '../../../shared/project/language';
import { nameOf } from '../../../shared/project/models';
import type { ExplainedWord } from '../../../shared/score/scored-words';
import type { Table } from '../../../shared/table';
import { percentileOf, realScores } from '../../engine/models/percentiles';
import { scoreAll } from '../../engine/models/score-all';
import { recipeOf } from '../../engine/models/score-names';
import { type PreparedModels, problemsWith, recipeKey, refuseUnsuited, scorerFor } from '../../engine/models/scorers';
import { readEach, readingNotes } from '../../engine/phonology/transcription';
import { toIpa, toSymbols } from '../../engine/phonology/write-word';
import type { Choices, WordListFile } from '../../files/import/word-list';
import { loadLexicon } from '../../files/lexicon';
import { leadShare, scoreShare, type ScoringJob } from './share';
import { readStrictly, soundness, wordAt } from './word-lists';

const USUAL_LENGTH = 10;

interface OneScore {
  language: LanguageSection;
  models: PreparedModels;
  name: string;
}

export const tasks = {
  leadShare,
  scoreShare,

  async readFile({
    language,
    file,
    ...choices
  }: Choices & { language: LanguageSection; file: NamedFile }): Promise<WordListFile> {
    const { readWordList } = await import('../../files/import/word-list');
    return readWordList(file, (texts) => soundness(loadLexicon(language), texts), choices);
  },

  /** Does ahead of the first key what it would wait for: training, and scoring the real words of the usual lengths. */
  warmUp({ language, models, names }: Omit<ScoringJob, 'list'>, progress: Progress): void {
    const lexicon = loadLexicon(language);
    const scorers = names.map((name) => scorerFor(lexicon, models, name, progress));
    // A real word said twice is a new one, so reading it trains the guessers of stress and pronunciation.
    const [form] = lexicon.forms;
    readEach(lexicon, [`${toSymbols(lexicon, form)} `.repeat(2)]);
    readEach(lexicon, [form.spellings.join('').repeat(3)], { notation: 'spelling' });
    for (let length = 1; length <= USUAL_LENGTH; length++) {
      progress(length / USUAL_LENGTH, 'Preparing the models');
      for (const scorer of scorers) realScores(lexicon, scorer, length);
    }
  },

  explain(job: ScoringJob & { from: number; count: number }, progress: Progress): ExplainedWord[] {
    const { language, models, list, names, from, count } = job;
    const lexicon = loadLexicon(language);
    const readings = readStrictly(lexicon, list).slice(from, from + count);
    const scorers = names.map((name) => scorerFor(lexicon, models, name, progress));
    const words = readings.map((reading, index) => wordAt(list, reading, from + index));
    const values = scorers.map((scorer) => scoreAll(scorer, words));
    return readings.map((reading, index) => {
      const word = words[index];
      progress((from + index) / list.texts.length, 'Explaining');
      const scores = scorers.map((scorer, column) => {
        const value = values[column][index];
        const percentile = percentileOf(lexicon, scorer, word, value);
        return { name: nameOf(models, names[column]), value, percentile, explanation: scorer.explain(word) };
      });
      return { ipa: toIpa(lexicon, word), notes: readingNotes(lexicon, reading), scores };
    });
  },

  problems: ({ language, models, names }: Omit<ScoringJob, 'list'>): Map<string, string> =>
    problemsWith(loadLexicon(language), models, names),

  /** Trains a model, so that parameters that do not suit the lexicon are refused at once. */
  check({ language, models, name }: OneScore, progress: Progress): void {
    scorerFor(loadLexicon(language), models, name, progress);
  },

  /** The key under which a slow model's learning is kept; undefined if it ships with Blafe. */
  learningKey({ language, models, name }: OneScore): string | undefined {
    const lexicon = loadLexicon(language);
    refuseUnsuited(lexicon, models, name);
    const recipe = recipeOf(models, name);
    return recipe.model.learning?.isShipped(lexicon, recipe.parameters) ? undefined : recipeKey(lexicon, recipe);
  },

  learn({ language, models, name }: OneScore, progress: Progress): unknown {
    const { model, parameters } = recipeOf(models, name);
    return model.learning?.learn(loadLexicon(language), parameters, progress);
  },

  grammar({ language, models, name }: OneScore, progress: Progress): Table {
    const grammar = scorerFor(loadLexicon(language), models, name, progress).grammar?.();
    if (!grammar)
      throw new InputError(`“${nameOf(models, name)}” has no grammar to show. Choose maxent, or a variant of it.`);
    return grammar;
  },
};
