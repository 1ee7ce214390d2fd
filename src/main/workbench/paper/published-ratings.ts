import { noFindings, type Findings } from '../../../shared/findings';
import { albrightHayes2003 } from '../../engine/references/data';
import { readNamedFile } from '../../files/disk';
import { packagePath } from '../../files/package';
import type { Context } from '../context';

/** This many items with the very same means are no coincidence. */
const ENOUGH_ALIKE = 20;

/** Credits the ratings that ship with Blafe. They are known by their values, however they came into the project. */
export async function findings({ sections }: Context<'responses'>): Promise<Findings[]> {
  const { level, items, trials } = sections.responses;
  if (level !== 'means') return [];
  const { bytes } = await readNamedFile(packagePath('resources/examples/albright-hayes-2003.csv'));
  const rows = Buffer.from(bytes).toString().trim().split('\n');
  const published = new Map(rows.map((row) => row.split(',')).map((cells) => [cells[0], Number(cells.at(-1))]));
  const alike = trials.item.filter((item, trial) => published.get(items.name[item]) === trials.rating[trial]);
  if (alike.length < ENOUGH_ALIKE) return [];
  return [
    {
      ...noFindings,
      methods: ['The ratings are those of Albright and Hayes (2003).'],
      references: [albrightHayes2003],
    },
  ];
}
