import { sum } from 'd3-array';
import type { ScoreReads } from '../../../shared/api/reads';
import { ignoreProgress, type Progress } from '../../../shared/progress';
import { searchesLexicon } from '../../../shared/score/description';
import type { ScoredWords } from '../../../shared/score/scored-words';
import { describeScore, readsSpelling } from '../../engine/models/score-names';
import type { WordList } from './word-lists';
import type { Context } from '../context';
import { preparedModels } from './prepared-models';

/** Another thread has to load the lexicon first, which takes about as long as this many lexical scores. */
const LEXICAL_SCORES_PER_THREAD = 15_000;
/** What any other score costs, beside a lexical one. */
const OTHER_SCORE = 0.02;
/** What it costs to find a spelling for a word that came as sounds alone. */
const SPELLING = 30;
/** Threads claim about this much work at a time, and no more than `MOST_WORDS_AT_ONCE`. */
const CHUNK_COST = 8192;
const MOST_WORDS_AT_ONCE = 2048;

export interface ScoreOptions extends Pick<WordList, 'notation' | 'chosen'> {
  spellings?: WordList['spellings'];
  /** Where the words came from, for errors. */
  source?: WordList['source'];
  /** Throws at a word that cannot be read. Otherwise it is listed in `problems`, and its scores are NaN. */
  strict?: boolean;
  /** Adds percentiles, and each word's notation and notes. */
  details?: boolean;
  progress?: Progress;
}

const sharedNumbers = (count: number): Float64Array => new Float64Array(new SharedArrayBuffer(8 * count)).fill(NaN);

/** Scores words under several names, on as many threads as pay. */
export async function scoreWords(
  context: Context<ScoreReads>,
  texts: readonly string[],
  names: readonly string[],
  options: ScoreOptions = {},
): Promise<ScoredWords> {
  const { language } = context.sections;
  const { notation, chosen, spellings, source, strict = false, details, progress } = options;
  const models = await preparedModels(context, names);
  const descriptions = names.map((name) => describeScore(models, name));
  if (texts.length === 0) {
    const scores = descriptions.map((description) => ({ description, values: new Float64Array() }));
    return { ipa: [], problems: [], assumptions: [], scores };
  }
  const spells = !spellings && notation !== 'spelling' && names.some((name) => readsSpelling(models, name));
  const cost = sum(descriptions, (score) => (searchesLexicon(score) ? 1 : OTHER_SCORE)) + (spells ? SPELLING : 0);
  const board = {
    claimed: new Int32Array(new SharedArrayBuffer(4)),
    chunkSize: Math.min(MOST_WORDS_AT_ONCE, Math.ceil(CHUNK_COST / cost)),
    values: names.map(() => sharedNumbers(texts.length)),
    percentiles: details ? names.map(() => sharedNumbers(texts.length)) : undefined,
  };
  const job = { language, models, names, board };

  const helpers = Math.min(context.threads - 1, Math.floor((texts.length * cost) / LEXICAL_SCORES_PER_THREAD));
  const helping = Array.from({ length: helpers }, () =>
    context.run(
      'score.scoreShare',
      { ...job, list: { texts, notation, chosen, spellings } },
      { pooled: true, progress: ignoreProgress },
    ),
  );
  const leading = context.run(
    'score.leadShare',
    { ...job, list: { texts, notation, chosen, spellings, source }, strict },
    { progress },
  );
  const [readings] = await Promise.all([leading, ...helping]);

  const scores = descriptions.map((description, column) => ({
    description,
    values: board.values[column].slice(),
    percentiles: board.percentiles?.[column].slice(),
  }));
  return { ...readings, scores };
}
