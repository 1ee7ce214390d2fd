import { InputError } from '../errors';
import { uncapitalized } from '../format';
import type { Anchor, Design, Role, StimulusColumns } from '../project/designs';
import type { Cell, Column, Table } from '../table';

/** One item of a design. Text that does not apply to it is ''. */
export interface Stimulus {
  /** Such as “w3k9x2ab”. It is computed from the sounds, so it stays the same when the word is respelled. */
  id: string;
  role: Role;
  spelling: string;
  otherReading: string;
  ipa: string;
  /** The chart's symbols, separated by spaces. */
  segments: string;
  /** What it shares with the other items of its frame: a rhyme, or all but one segment. */
  frame: string;
  /** The real word that it is matched to. */
  twin: string;
  /** Set for that real word itself, which is a filler. */
  isReal?: true;
  anchor: Anchor;
  locked: boolean;
  /** In the order of `design.stimuli.factors`. Only test items have levels. */
  levels: string[];
  /** In the order of `design.stimuli.scores`. */
  scores: (number | null)[];
}

export function stimuliOf({ stimuli }: Pick<Design, 'stimuli'>): Stimulus[] {
  return stimuli.id.map((id, row) => ({
    id,
    role: stimuli.role[row],
    spelling: stimuli.spelling[row],
    otherReading: stimuli.otherReading[row],
    ipa: stimuli.ipa[row],
    segments: stimuli.segments[row],
    frame: stimuli.frame[row],
    twin: stimuli.twin[row],
    anchor: stimuli.anchor[row],
    locked: stimuli.locked[row],
    levels: stimuli.factors.map(({ values }) => values[row]),
    scores: stimuli.scores.map(({ values }) => values[row]),
  }));
}

/** The real words of the twins, unless the design is run without them. */
export function realWordsOf({ stimuli, delivery }: Pick<Design, 'stimuli' | 'delivery'>): Stimulus[] {
  const blank = { otherReading: '', frame: '', anchor: '', locked: false } as const;
  return (delivery.withRealWords ? stimuli.realWords : []).map((word) => ({
    ...blank,
    ...word,
    role: 'filler',
    isReal: true,
    levels: stimuli.factors.map(() => ''),
    scores: stimuli.scores.map(({ twinValues }) => twinValues?.[stimuli.twin.indexOf(word.twin)] ?? null),
  }));
}

/** Everything that participants meet. */
export function presentedOf(design: Pick<Design, 'stimuli' | 'delivery'>): Stimulus[] {
  return [...stimuliOf(design), ...realWordsOf(design)];
}

export function rowOf(design: Pick<Design, 'stimuli'>, item: string): number {
  const row = design.stimuli.id.indexOf(item);
  if (row < 0) throw new InputError('That item is no longer in the set. Choose another.');
  return row;
}

/** A test item's cell, such as "low / high"; '' in a design without factors. Any other item gives its role. */
export function conditionOf({ role, levels, isReal }: Pick<Stimulus, 'role' | 'levels' | 'isReal'>): string {
  if (isReal) return 'real word';
  return role === 'test' ? levels.join(' / ') : role;
}

type FilledColumn = [Column, Cell[]];

/** What is known of each item's real word. */
function twinColumns({ twin, realWords, scores }: StimulusColumns): FilledColumn[] {
  const byText = new Map(realWords.map((word) => [word.twin, word]));
  const cells = (key: 'ipa' | 'id'): Cell[] => twin.map((text) => byText.get(text)?.[key] ?? '');
  return [
    [{ key: 'twin', label: 'Real word', help: 'The real word that the item is matched to.' }, twin],
    [
      { key: 'twin_ipa', label: 'Real word’s IPA', format: 'ipa', help: 'How the real word is pronounced.' },
      cells('ipa'),
    ],
    ...scores.map(({ name, label, tone, twinValues = [] }): FilledColumn => [
      {
        key: `twin_${name}`,
        label: `Real word’s ${uncapitalized(label)}`,
        tone,
        format: twinValues.every((value) => Number.isInteger(value ?? 0)) ? 'integer' : 'number',
        help: `The real word’s score: ${label}.`,
      },
      twinValues,
    ]),
    [{ key: 'twin_id', label: 'Real word’s ID', help: 'The real word’s id in the lists.' }, cells('id')],
  ];
}

function optionalColumns(stimuli: StimulusColumns): FilledColumn[] {
  const roles = stimuli.role.some((role) => role !== 'test') ? stimuli.role : [];
  const columns: FilledColumn[] = [
    [{ key: 'role', label: 'Role', help: 'Test item, filler, practice item or scale anchor.' }, roles],
    [{ key: 'anchor', label: 'Anchor', help: 'The end of the scale that an anchor stands for.' }, stimuli.anchor],
    [{ key: 'frame', label: 'Frame', format: 'ipa', help: 'What the items of one frame share.' }, stimuli.frame],
    ...twinColumns(stimuli),
  ];
  return columns.filter(([, cells]) => cells.some((cell) => cell !== '' && cell !== null));
}

/** The headings of the stimuli table that no factor may take. */
export const reservedHeadings = [
  'spelling',
  'ipa',
  'segments',
  'role',
  'anchor',
  'frame',
  'twin',
  'twin_ipa',
  'twin_id',
  'other_reading',
  'id',
];

/** One row per item: spelling, ipa, segments, a column per factor, a column per score, and the id. */
export function stimuliTable({ name, stimuli }: Pick<Design, 'name' | 'stimuli'>): Table {
  const filled: FilledColumn[] = [
    [{ key: 'spelling', label: 'Spelling', help: 'How the item is written.' }, stimuli.spelling],
    [{ key: 'ipa', label: 'IPA', format: 'ipa', help: 'How the item is pronounced.' }, stimuli.ipa],
    [
      { key: 'segments', label: 'Segments', help: 'Its segments in the symbols of the feature chart.' },
      stimuli.segments,
    ],
    ...stimuli.factors.map(({ name, values }): FilledColumn => [
      { key: name, help: `The item’s level of the factor “${name}”.` },
      values,
    ]),
    ...stimuli.scores.map(({ name, label, tone, values }): FilledColumn => [
      {
        key: name,
        label,
        tone,
        format: values.every(Number.isInteger) ? 'integer' : 'number',
        help: `The item’s score: ${label}.`,
      },
      values,
    ]),
    ...optionalColumns(stimuli),
    [
      {
        key: 'other_reading',
        label: 'Also reads as',
        format: 'ipa',
        help: 'Another reading that the spelling invites.',
      },
      stimuli.otherReading,
    ],
    [{ key: 'id', label: 'ID', help: 'The stable id by which results join back to the item.' }, stimuli.id],
  ];
  return {
    id: 'stimuli',
    title: `Stimuli of ${name}`,
    columns: filled.map(([column]) => column),
    rows: stimuli.id.map((_, row) => filled.map(([, cells]) => cells[row])),
  };
}

export function withoutColumns(table: Table, keys: readonly string[]): Table {
  const isShown = table.columns.map(({ key }) => !keys.includes(key));
  const shown = <Value>(row: Value[]): Value[] => row.filter((_, place) => isShown[place]);
  return { ...table, columns: shown(table.columns), rows: table.rows.map(shown) };
}
