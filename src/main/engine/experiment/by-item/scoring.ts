import { InputError } from '../../../../shared/errors';
import { ignoreProgress, type Progress, stage } from '../../../../shared/progress';
import type { Filters } from '../../../../shared/project/language';
import { cellsNamed } from '../../../../shared/project/responses';
import { toneOf } from '../../../../shared/score/description';
import { phraseOf } from '../../../../shared/score/definition';
import { cached, oncePer } from '../../memoize';
import type { Scorer } from '../../models/model';
import { scoreAll } from '../../models/score-all';
import { columnOf, describeScore, partsOf } from '../../models/score-names';
import { type PreparedModels, scorerFor } from '../../models/scorers';
import type { Domain } from '../../models/training';
import type { Lexicon, Word } from '../../phonology/types';
import { otherLexicons, otherWeightings, type Training } from './alternatives';
import { takesLearning } from './choices';
import type { ItemColumn } from './columns';
import { sides } from './comparison';
import { type Alternative, NO_WORD, type Pair, type Score } from './study';

/** What the models learn from. The engine reads no files, so other filterings of the lexicon are handed in. */
export interface Sources {
  lexicon: Lexicon;
  filters: Filters;
  refiltered(filters: Filters): Lexicon;
  models: PreparedModels;
  /** The items' own columns, in the order of their words. */
  columns?: ItemColumn[];
}

const scoresOf = oncePer((_words: readonly Word[]) => new WeakMap<Scorer, number[]>());

function computed(scorer: Scorer, words: readonly Word[], progress: Progress): number[] {
  const scores = scoreAll(
    scorer,
    words.filter((word) => word !== NO_WORD),
    progress,
  );
  let next = 0;
  return words.map((word) => (word === NO_WORD ? NaN : scores[next++]));
}

/** One model's scores of a list of words, which are kept for as long as the list and the trained model are. */
export function scoreOf(
  { lexicon, models, columns }: Pick<Sources, 'lexicon' | 'models' | 'columns'>,
  words: readonly Word[],
  id: string,
  progress: Progress = ignoreProgress,
): Score {
  const description = describeScore(models, id);
  const own = columnOf(models, id);
  const cells = cellsNamed(columns ?? [], own?.column);
  const scorer = own ? undefined : scorerFor(lexicon, models, id, progress);
  const values = scorer
    ? cached(scoresOf(words), scorer, () => computed(scorer, words, progress))
    : words.map((_, row) => (typeof cells?.[row] === 'number' ? cells[row] : NaN));
  return {
    ...description,
    phrase: phraseOf(description),
    tone: toneOf(description.family),
    reversed: description.higherIsWorse,
    values,
  };
}

/** The models with some parameters changed, in one score or in each term of a sum. */
export function withParameters(models: PreparedModels, id: string, changes: Training['parameters']): PreparedModels {
  const variants = partsOf(models, id)
    .map((part) => describeScore(models, part))
    .map((part) => ({
      id: part.id,
      name: part.name,
      model: part.model,
      parameters: { ...part.parameters, ...changes?.(part) },
    }));
  return { ...models, variants };
}

/**
 * The two scores under each other training that changes either of them. A learned grammar is kept as it is, since
 * learning it again would take far longer than all the rest.
 */
export function alternativesTo(
  pair: Pair,
  sources: Sources,
  words: readonly Word[],
  progress: Progress,
): Alternative[] {
  const { models } = sources;
  if (words.every((word) => word === NO_WORD) || sides.every((side) => pair[side].kind === 'column')) return [];
  const trainings = [...otherLexicons(sources.lexicon, sources.filters), ...otherWeightings(sources.lexicon)];
  const retrain = ({ label, phrase, filters, parameters }: Training, report: Progress): Alternative[] => {
    const lexicon = filters ? lexiconUnder(sources, filters) : sources.lexicon;
    if (!lexicon) return [];
    const [lexical, phonotactic] = [pair.lexical, pair.phonotactic].map((score): Score => {
      const learns = partsOf(models, score.id).some((part) => describeScore(models, part).hasGrammar);
      if (learns || score.kind === 'column') return score;
      const retrained = withParameters(models, score.id, parameters);
      return { ...score, values: scoreOf({ lexicon, models: retrained }, words, score.id, report).values };
    });
    const isSame = (a: Score, b: Score): boolean => a.values.every((value, row) => Object.is(value, b.values[row]));
    return isSame(lexical, pair.lexical) && isSame(phonotactic, pair.phonotactic)
      ? []
      : [{ label, phrase, lexical, phonotactic }];
  };
  return trainings.flatMap((training, done) =>
    retrain(training, stage(progress, done / trainings.length, (done + 1) / trainings.length, 'Retraining the models')),
  );
}

/** Each of the named models in either domain, unless it has only one or would have to learn a grammar for it. */
export function inBothDomains(
  ids: string[],
  { lexicon, models }: Sources,
  words: readonly Word[],
  progress: Progress,
): Record<Domain, Score>[] {
  const [word, onset] = (['word', 'onset'] as const).map((domain) => ({ lexicon, models: { ...models, domain } }));
  const hasBoth = (id: string): boolean => {
    const { kind, parameters } = describeScore(models, id);
    const learns = [word, onset].some((sources) => takesLearning(lexicon, sources.models, id));
    return kind === 'model' && 'domain' in parameters && !learns && !lexicon.isOnsetTable;
  };
  return ids.filter(hasBoth).map((id, done, { length }) => {
    const report = stage(progress, done / length, (done + 1) / length, 'Scoring the items');
    return { word: scoreOf(word, words, id, report), onset: scoreOf(onset, words, id) };
  });
}

/** Undefined where the filters cannot be applied, as when a language has no monosyllables. */
function lexiconUnder(sources: Sources, filters: Filters): Lexicon | undefined {
  try {
    return sources.refiltered(filters);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
