import type { z } from 'zod';
import type { Explanation, ModelFamily } from '../../../shared/explanation';
import type { Reference } from '../../../shared/findings';
import type { Progress } from '../../../shared/progress';
import type { Table } from '../../../shared/table';
import type { Lexicon, Word } from '../phonology/types';

/** A trained model. `score` and `explain` share one computation, so they cannot disagree. */
export interface Scorer {
  score(word: Word): number;
  /** For models that are faster in bulk. It gives exactly what `score` gives. */
  scoreAll?(words: readonly Word[], progress: Progress): Float64Array;
  explain(word: Word): Explanation;
  /** For models that learn a grammar which people can read. */
  grammar?(): Table;
}

export interface Model<Parameters extends z.ZodObject = z.ZodObject> {
  id: string;
  label: string;
  family: ModelFamily;
  /** Whether a higher score is less wordlike. Markedness models need not say so. */
  isDistance?: boolean;
  /** For a model outside the lexical family that also compares a word with the real ones. */
  isPartlyLexical?(parameters: z.output<Parameters>): boolean;
  /** One sentence for someone who has not met the model. */
  help: string;
  /** Its description in a paper, if `help` would not do. It completes “GNM is …”, with its own citations. */
  definition?(parameters: z.output<Parameters>): string;
  references: Reference[];
  /** Each has a default and a description; forms and command-line help follow from them. */
  parameters: Parameters;
  /** For models that are slow to learn. `learn` gives plain JSON, to keep and hand to `train`, which is then quick. */
  learning?: {
    isShipped(lexicon: Lexicon, parameters: z.output<Parameters>): boolean;
    learn(lexicon: Lexicon, parameters: z.output<Parameters>, progress: Progress): unknown;
  };
  /** Throws an InputError, without training, where the lexicon lacks what the model or its parameters need. */
  check?(lexicon: Lexicon, parameters: z.output<Parameters>): void;
  train(lexicon: Lexicon, parameters: z.output<Parameters>, progress: Progress, learned?: unknown): Scorer;
}

export function defineModel<Parameters extends z.ZodObject>(model: Model<Parameters>): Model<Parameters> {
  return model;
}
