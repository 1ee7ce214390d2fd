import { setImmediate } from 'node:timers/promises';
import { counted } from '../../../shared/format';
import { type Progress, stage } from '../../../shared/progress';
import type { LanguageSection } from '../../../shared/project/language';
import type { Readings } from '../../../shared/score/scored-words';
import { percentileOf } from '../../engine/models/percentiles';
import { scoreAll } from '../../engine/models/score-all';
import { readsSpelling } from '../../engine/models/score-names';
import { type PreparedModels, scorerFor } from '../../engine/models/scorers';
import { spellingOf } from '../../engine/models/spelling/letters';
import type { Lexicon } from '../../engine/phonology/types';
import { toIpa } from '../../engine/phonology/write-word';
import { loadLexicon } from '../../files/lexicon';
import { describeReadings, isRead, readList, readStrictly, refuseAmbiguous, wordAt, type WordList } from './word-lists';

export interface ScoringJob {
  language: LanguageSection;
  models: PreparedModels;
  list: WordList;
  names: readonly string[];
}

/** Memory that every thread on a job sees. Each claims the next chunk of words until none is left. */
export interface Board {
  claimed: Int32Array;
  chunkSize: number;
  /** One array per name, filled with NaN. */
  values: Float64Array[];
  percentiles?: Float64Array[];
}

export async function scoreShare(
  { language, models, list, names, board }: ScoringJob & { board: Board },
  progress: Progress,
): Promise<void> {
  const count = list.texts.length;
  if (Atomics.load(board.claimed, 0) >= count) return;
  const lexicon = loadLexicon(language);
  const readings = readList(lexicon, list);
  const scorers = names.map((name) => scorerFor(lexicon, models, name, progress));
  for (let from; (from = Atomics.add(board.claimed, 0, board.chunkSize)) < count;) {
    const chunk = readings.slice(from, from + board.chunkSize);
    const rows = chunk.map((_, offset) => from + offset).filter((row) => isRead(readings[row]));
    const words = chunk.filter(isRead).map((reading, i) => wordAt(list, reading, rows[i]));
    const step = chunk.length / scorers.length / count;
    scorers.forEach((scorer, column) => {
      const start = from / count + column * step;
      scoreAll(scorer, words, stage(progress, start, start + step, 'Scoring')).forEach((value, i) => {
        board.values[column][rows[i]] = value;
        if (board.percentiles) board.percentiles[column][rows[i]] = percentileOf(lexicon, scorer, words[i], value);
      });
    });
    // On the command line this thread also hands the other threads their work.
    await setImmediate();
  }
}

function spelledByBlafe(lexicon: Lexicon, list: WordList): string[] {
  const unspelled = readList(lexicon, list)
    .flatMap((reading, row) => (isRead(reading) ? wordAt(list, reading, row) : []))
    .filter(({ spelling }) => spelling === undefined);
  const [first] = unspelled;
  if (!first) return [];
  return [
    `${counted(unspelled.length, 'word')} spelled by Blafe for the scores of spelling, such as “${spellingOf(lexicon, first)}” [${toIpa(lexicon, first)}]. To give your own, add a column headed “spelling”.`,
  ];
}

/** The share of the one thread that also reports how the words were read. */
export async function leadShare(
  job: ScoringJob & { board: Board; strict: boolean },
  progress: Progress,
): Promise<Readings> {
  const lexicon = loadLexicon(job.language);
  if (job.strict) {
    readStrictly(lexicon, job.list);
    refuseAmbiguous(lexicon, job.list);
  }
  const readings = describeReadings(lexicon, job.list, job.board.percentiles !== undefined);
  await scoreShare(job, progress);
  if (job.names.some((name) => readsSpelling(job.models, name)))
    readings.assumptions.push(...spelledByBlafe(lexicon, job.list));
  return readings;
}
