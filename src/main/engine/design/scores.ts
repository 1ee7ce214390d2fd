import { quantileSorted } from 'd3-array';
import type { Range, Unit } from '../../../shared/design/description';
import { type Progress, stage } from '../../../shared/progress';
import { type ModelsSection, nameOf } from '../../../shared/project/models';
import { searchesLexicon } from '../../../shared/score/description';
import { cached, oncePer } from '../memoize';
import type { Scorer } from '../models/model';
import { scoreAll } from '../models/score-all';
import { describeScore, readsSpelling, recipeOf, sumOf } from '../models/score-names';
import { recipeKey, scorerFor } from '../models/scorers';
import type { Lexicon } from '../phonology/types';
import type { Candidate } from './candidate';
import { oddnessIn } from './screening/oddness';
import { writtenAs } from './spelling/written';
import type { Stock } from './stock/stock';

const WORDS_PER_REPORT = 64;

export type ListedValues = Map<string, Map<string, number | null>>;

const knownScores = oncePer((_: Scorer) => new WeakMap<Candidate, number>());
const sortedScores = oncePer((_: object) => new WeakMap<readonly Candidate[], Float64Array>());

/** Scores candidates under a project's models. No candidate is scored twice while it lives, whoever asks. */
export class Scores {
  constructor(
    readonly lexicon: Lexicon,
    readonly models: ModelsSection,
    readonly progress: Progress,
    readonly stock?: Stock,
    /** The scores that are columns of the user's candidates. */
    readonly listed: ListedValues = new Map(),
  ) {}

  /** The same scores, reporting within one stage of the job. */
  within(from: number, to: number): Scores {
    return new Scores(this.lexicon, this.models, stage(this.progress, from, to), this.stock, this.listed);
  }

  /** For messages. */
  nameOf(id: string): string {
    return nameOf(this.models, id);
  }

  of(id: string, candidates: readonly Candidate[]): number[] {
    const column = this.listed.get(id);
    if (column) return candidates.map(({ stressedKey }) => column.get(stressedKey) ?? NaN);
    const scorer = scorerFor(this.lexicon, this.models, id);
    const known = knownScores(scorer);
    const recipe = sumOf(this.models, id) ? '' : recipeKey(this.lexicon, recipeOf(this.models, id));
    const found = candidates.map((candidate) => this.stock?.scoreOf(recipe, candidate) ?? known.get(candidate));
    const unscored = candidates.filter((_, place) => found[place] === undefined);
    if (unscored.length > 0) {
      const isWritten = readsSpelling(this.models, id);
      const words = unscored.map((candidate, place) => {
        if (!isWritten) return candidate.word;
        if (place % WORDS_PER_REPORT === 0) this.progress(place / unscored.length, 'Spelling candidates');
        return { ...candidate.word, spelling: writtenAs(this.lexicon, candidate) };
      });
      const values = scoreAll(scorer, words, (fraction) =>
        this.progress(fraction, `Scoring candidates on ${this.nameOf(id)}`),
      );
      unscored.forEach((candidate, place) => known.set(candidate, values[place]));
    }
    return candidates.map((candidate, place) => found[place] ?? (known.get(candidate) as number));
  }

  /** See `oddnessIn`. */
  oddness(candidate: Candidate): number {
    return this.stock?.oddnessOf(candidate) ?? oddnessIn(this.lexicon)(candidate);
  }

  /** The finite scores, ascending. */
  sorted(id: string, candidates: readonly Candidate[]): Float64Array {
    const known = sortedScores(this.listed.get(id) ?? scorerFor(this.lexicon, this.models, id));
    return cached(known, candidates, () => Float64Array.from(this.of(id, candidates).filter(Number.isFinite)).sort());
  }

  percentile(id: string, candidates: readonly Candidate[], percent: number): number {
    return quantileSorted(this.sorted(id, candidates) as unknown as number[], percent / 100) ?? NaN;
  }

  /** A range in the score's own units. */
  resolve(id: string, [from, to]: Range, unit: Unit, among: readonly Candidate[]): Range {
    if (unit === 'score') return [from, to];
    return [
      from <= 0 ? -Infinity : this.percentile(id, among, from),
      to >= 100 ? Infinity : this.percentile(id, among, to),
    ];
  }

  /** Comparing a word with the whole lexicon, or spelling it, takes long, so such scores are asked last and least. */
  isCostly(id: string): boolean {
    if (this.listed.has(id)) return false;
    return searchesLexicon(describeScore(this.models, id)) || readsSpelling(this.models, id);
  }
}
