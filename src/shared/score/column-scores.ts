import { columnIds, type Description } from '../design/description';
import type { ColumnScore, ModelsSection } from '../project/models';
import type { ScoreDescription } from './description';

export const programNames = {
  ucla: 'the UCLA Phonotactic Learner',
  uci: 'the UCI Phonotactic Calculator',
};

export function describeColumn(own: ColumnScore & { id: string }): ScoreDescription {
  const { id, name, column, family, higherIsWorse, program } = own;
  const origin = program ? `by ${programNames[program]}` : 'outside Blafe';
  const heading = column === name ? '' : ` (the column “${column}”)`;
  const meaning = `score computed ${origin}${heading}, on which a higher value means ${higherIsWorse ? 'less' : 'more'} wordlike.`;
  return {
    id,
    name,
    kind: 'column',
    model: 'column',
    label: name,
    family,
    help: `A ${meaning}`,
    definition: `a ${meaning}`,
    references: [],
    parameters: { column },
    settings: '',
    higherIsWorse,
    hasGrammar: false,
    isPartlyLexical: false,
  };
}

/** A column of which nothing is known but its heading. */
export function plainColumn(column: string): ColumnScore & { id: string } {
  return { id: column, name: column, column, family: 'other', higherIsWorse: false };
}

/** The columns of a design's candidates as scores, with what the project knows of each. */
export function candidateColumns({ columns }: ModelsSection, description: Description): ModelsSection['columns'] {
  return columnIds(description).map((id) => columns.find((own) => own.id === id) ?? plainColumn(id));
}

/** The name of a user's column whose heading is that of one of Blafe's scores. */
export const asOwn = (heading: string): string => `own_${heading}`;
