import type { Progress } from '../../../../shared/progress';
import type { ResponsesSection } from '../../../../shared/project/responses';
import type { Analysis } from '../by-item/prepare';
import type { Score } from '../by-item/study';
import { ratedItems } from '../responses/items';
import { analyzedScale } from '../responses/trials';
import { measureOf, taskOf } from '../tasks';
import type { MeasureWords } from '../tasks/task';
import type { KnownWord } from './same-words';

/** What a comparison needs of one experiment's analysis by item. */
export interface Profile {
  words: KnownWord[];
  values: number[];
  measure: MeasureWords;
  /** Equal for experiments whose values mean the same. */
  scale: string;
  ceiling?: number;
  /** The same scores in every profile. */
  scores: Score[];
  /** The ids of its lexical and its phonotactic score. */
  main: string[];
  /** Whether the user chose or brought the models to compare. */
  comparesModels: boolean;
}

/** A profile in its project. A word has the same number in every experiment's `numbers`. */
export interface Compared extends Profile {
  id: string;
  name: string;
  numbers: number[];
}

/** “ratings from 1 to 7”, “decisions (response time)”. */
export function scaleOf(responses: ResponsesSection): string {
  const { holds, noun } = taskOf(responses);
  if (holds !== 'rating') return `${noun}s (${measureOf(responses).label.toLowerCase()})`;
  const { kind, min, max } = analyzedScale(responses)!;
  const { transform } = responses.settings;
  const ratings = kind === 'magnitude' ? 'magnitude estimates' : `ratings from ${min} to ${max}`;
  return transform === 'none' ? ratings : `${ratings} with the ${transform} transform`;
}

export function profileOf({ plan, study, responses }: Analysis, ids: string[], progress: Progress): Profile {
  const guessed = new Set(ratedItems(responses, study.lexicon).flatMap((own) => (own.fromSpelling ? own.item : [])));
  return {
    words: study.items.map((label, row) => ({ label, ipa: study.ipa[row], isGuessed: guessed.has(label) })),
    values: study.ratings,
    measure: study.measure,
    scale: scaleOf(responses),
    ceiling: study.ceiling,
    scores: ids.map((id, done) => {
      progress(done / ids.length, 'Scoring the items');
      return study.score(id);
    }),
    main: [study.lexical.id, study.phonotactic.id],
    comparesModels: plan.calledFor.models,
  };
}
