import { zip } from 'd3-array';
import type { Cell } from '../../../../shared/table';
import type { DataTable } from '../../stats/regression/data-table';
import { isNumericColumn, type ItemColumn, levelsOf, textOf } from '../by-item/columns';
import type { Trials } from '../responses/trials';

interface Described extends ItemColumn {
  help: string;
}

/** How the words of a trial, one or two, enter its model. */
export interface ItemsOfTrials {
  /** The columns that name them. Every table of trials has these. */
  names: Described[];
  /** What else the random effects need. */
  extras: Described[];
  /** The random effects of the words, where they can be estimated, and what those mean. */
  random: string[];
  reason?: string;
  /** A property of the items, given by row, as one or more properties of the trials. */
  spread(column: ItemColumn, rowOf: Map<string, number>): ItemColumn[];
  /** What such a property is then called. */
  phrase(ofItem: string): string;
}

const valuesAt = (items: string[], values: Cell[], rowOf: Map<string, number>): Cell[] =>
  items.map((item) => values[rowOf.get(item)!] ?? null);

const distinct = (values: unknown[]): number => new Set(values).size;

function oneWord({ item }: Trials): ItemsOfTrials {
  return {
    names: [{ name: 'item', help: 'The word of the trial.', values: item }],
    extras: [],
    random: item.length > distinct(item) ? ['(1 | item)'] : [],
    spread: ({ name, values }, rowOf) => [{ name, values: valuesAt(item, values, rowOf) }],
    phrase: (ofItem) => ofItem,
  };
}

/** A category becomes a column of ones and zeros for each level but the first. */
function asNumbers(column: ItemColumn): ItemColumn[] {
  if (isNumericColumn(column)) return [column];
  const levels = levelsOf(column).slice(1);
  return levels.map((level) => ({
    name: `${column.name}_${level}`,
    values: column.values.map((cell) => (textOf(cell) ? Number(textOf(cell) === level) : null)),
  }));
}

/**
 * A word's appeal raises the odds of “left” when it is on the left, and lowers them when it is on the right. So its
 * random effect is a slope on `side_a` (1 or −1), and not an intercept.
 */
function twoWords(left: string[], { right, sideOfA }: NonNullable<Trials['pairs']>): ItemsOfTrials {
  const [a, b] = [1, -1].map((side) => sideOfA.map((own, trial) => (own === side ? left : right)[trial]));
  const pairs = distinct(zip(a, b).map((pair) => pair.join('\n')));
  // Where a word always has the same rival, one effect stands for both.
  const groups: Record<string, string[]> =
    distinct(a) === pairs && distinct(b) === pairs ? { word_a: a } : { word_a: a, word_b: b };
  return {
    names: [
      { name: 'left', help: 'The word on the left, or the first.', values: left },
      { name: 'right', help: 'The word on the right, or the second.', values: right },
    ],
    extras: [
      { name: 'word_a', help: 'One of the two words. As far as can be, a word is always A or always B.', values: a },
      { name: 'word_b', help: 'The other word.', values: b },
      { name: 'side_a', help: '1 if word A was on the left, and −1 if it was on the right.', values: sideOfA },
    ],
    random: Object.entries(groups)
      .filter(([, words]) => distinct(words) > 1 && distinct(words) < words.length)
      .map(([name]) => `(0 + side_a | ${name})`),
    reason: 'Each word may have an appeal of its own, which favors the side that it is on.',
    spread: (column, rowOf) =>
      asNumbers(column).map(({ name, values }) => ({
        name,
        values: zip(valuesAt(left, values, rowOf), valuesAt(right, values, rowOf)).map(([own, other]) =>
          typeof own === 'number' && typeof other === 'number' ? own - other : null,
        ),
      })),
    phrase: (ofItem) => `${ofItem} (left − right)`,
  };
}

export function itemsOfTrials(trials: Trials): ItemsOfTrials {
  return trials.pairs ? twoWords(trials.item, trials.pairs) : oneWord(trials);
}

/** The columns that hold each trial's word or words. They come straight after the participant's. */
export function wordColumnsOf({ columns }: DataTable): string[] {
  return columns[1]?.name === 'left' ? ['left', 'right'] : ['item'];
}
