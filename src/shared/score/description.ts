import type { ModelFamily } from '../explanation';
import type { Reference } from '../findings';
import type { ParameterValue } from '../project/models';
import type { Column, Tone } from '../table';

export interface ScoreDescription {
  id: string;
  name: string;
  kind: 'model' | 'variant' | 'constraint' | 'sum' | 'column';
  /** The id of the model that computes it, or else its kind. */
  model: string;
  label: string;
  family: ModelFamily;
  help: string;
  /** For a paper, in place of the help: what follows “Its label is”, with its own citations. */
  definition?: string;
  /** How it departs from that definition, as in “on the vowels alone”. */
  departures?: string;
  references: Reference[];
  /** Every parameter of the model, as this score uses it. */
  parameters: Record<string, ParameterValue>;
  /** The parameters that differ from the model's defaults, such as "domain = onset"; '' if none does. */
  settings: string;
  /** Whether a higher score means less wordlike, as with distances and violations. */
  higherIsWorse: boolean;
  hasGrammar: boolean;
  /** Whether it is outside the lexical family, and yet also compares a word with the real ones. */
  isPartlyLexical: boolean;
}

/** Whether it compares a word with every real one, which takes far longer than any other score. */
export function searchesLexicon({ family, isPartlyLexical }: ScoreDescription): boolean {
  return family === 'lexical' || isPartlyLexical;
}

/** Where the manual explains a score. */
export function topicOf({ kind, model }: ScoreDescription): string {
  if (kind === 'column') return 'analysis#your-own-model';
  return kind === 'sum' ? 'score#variants-and-sums' : `models#${model}`;
}

/** One parameter of a model, as a form or the command line's help needs it. */
export interface ParameterField {
  key: string;
  title: string;
  description: string;
  type: 'number' | 'integer' | 'boolean' | 'string' | 'array';
  default: ParameterValue;
  choices?: string[];
  minimum?: number;
  maximum?: number;
}

export const familyLabels: Record<ModelFamily, string> = {
  lexical: 'Lexical',
  phonotactic: 'Phonotactic',
  spelling: 'Spelling',
  markedness: 'Markedness',
  shape: 'Shape',
  other: 'Other',
};

export function toneOf(family: ModelFamily): Tone {
  return family === 'lexical' || family === 'phonotactic' ? family : 'neutral';
}

/** A score's column in a table. It shows whole numbers when all of `values` are. */
export function scoreColumn({ name, label, help, family }: ScoreDescription, values: Float64Array | number[]): Column {
  const isCount = values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  return { key: name, label, help, format: isCount ? 'integer' : 'number', tone: toneOf(family) };
}
