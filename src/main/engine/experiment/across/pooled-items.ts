import { group, mean } from 'd3-array';
import { EXPERIMENT, ITEM_SET } from '../../../../shared/project/response';
import type { ItemColumns, KeptColumn, ResponsesSection } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import type { Lexicon } from '../../phonology/types';
import { toIpa } from '../../phonology/write-word';
import { screened } from '../responses/exclusions';
import { itemReadings } from '../responses/items';
import { itemIdentities, type Observations } from '../responses/observations';
import { includedTrials } from '../responses/trials';
import { type KnownWord, wordNumbers } from './same-words';

export interface Source {
  name: string;
  responses: ResponsesSection;
}

interface Entry extends KnownWord {
  source: Source;
  item: number;
  isAnalyzed: boolean;
}

interface PooledItems {
  items: ItemColumns;
  /** For each source, its items' places in the pool. A filler of one source that another tests has no place. */
  places: Map<number, number>[];
  /** How many analyzed items are in more than one source. */
  shared: number;
}

const itemsIn = ({ item, other }: Observations): Set<number> => new Set([...item, ...(other ?? [])]);

function entriesOf(source: Source, lexicon: Lexicon): Entry[] {
  const { responses } = source;
  const [readings, { labels }] = [itemReadings(responses.items, lexicon), itemIdentities(responses.items)];
  const analyzed = itemsIn(includedTrials(responses));
  return [...itemsIn(screened(responses).kept)]
    .sort((a, b) => a - b)
    .map((item) => {
      const reading = readings[item];
      const sounds =
        'problem' in reading
          ? { ipa: '', isGuessed: false }
          : { ipa: toIpa(lexicon, reading.word), isGuessed: reading.notation === 'spelling' };
      return { source, item, label: labels[item], ...sounds, isAnalyzed: analyzed.has(item) };
    });
}

/** The names that every list has. */
export function commonColumns(lists: KeptColumn[][]): string[] {
  const isCommon = (name: string): boolean => lists.every((list) => list.some((column) => column.name === name));
  return lists[0].map(({ name }) => name).filter((name) => isCommon(name) && name !== EXPERIMENT && name !== ITEM_SET);
}

/** A word that is “high” in one experiment and “low” in another has no condition in the pool. Numbers are averaged. */
function cellOf(entries: Entry[], name: string): Cell {
  const cells = entries
    .map(({ source, item }) => source.responses.items.columns.find((column) => column.name === name)!.values[item])
    .filter((cell) => cell !== null && cell !== '');
  if (new Set(cells).size < 2) return cells.at(0) ?? null;
  return cells.every((cell) => typeof cell === 'number') ? mean(cells)! : null;
}

/** One item for each word, whichever experiments have it. */
export function pooledItems(sources: Source[], lexicon: Lexicon): PooledItems {
  const lists = sources.map((source) => entriesOf(source, lexicon));
  const numbers = wordNumbers(lists).flat();
  const words = [...group(lists.flat(), (_, index) => numbers[index]).values()].map((entries) =>
    entries.some(({ isAnalyzed }) => isAnalyzed) ? entries.filter(({ isAnalyzed }) => isAnalyzed) : entries,
  );
  const places = sources.map(() => new Map<number, number>());
  words.forEach((entries, place) =>
    entries.forEach(({ source, item }) => places[sources.indexOf(source)].set(item, place)),
  );

  const best = words.map((entries) => entries.find(({ ipa, isGuessed }) => ipa && !isGuessed) ?? entries[0]);
  const taken = new Set<string>();
  const isNamesake = best.map(({ label }) => taken.size === taken.add(label).size);
  const sets = words.map((entries) => entries.map(({ source }) => source.name).join(' + '));
  const isAnalyzed = (_: unknown, place: number): boolean => best[place].isAnalyzed;
  const shared = words.filter(isAnalyzed).filter(({ length }) => length > 1).length;
  const blank = best.map(() => '' as const);
  const items: ItemColumns = {
    // Two words with one spelling are shown as “blick” and “blick (Pilot)”.
    name: best.map(({ label, source }, place) => (isNamesake[place] ? source.name : label)),
    spelling: best.map(
      ({ label, source, item }, place) => source.responses.items.spelling[item] || (isNamesake[place] ? label : ''),
    ),
    // The sources may have different notations.
    transcription: best.map(({ ipa, isGuessed, source, item }) =>
      ipa && !isGuessed ? ipa : source.responses.items.transcription[item],
    ),
    role: best.map(({ isAnalyzed, source, item }) => (isAnalyzed ? 'test' : source.responses.items.role[item])),
    anchor: blank,
    design: blank,
    stimulus: blank,
    columns: [
      ...(new Set(sets.filter(isAnalyzed)).size > 1
        ? [{ name: shared > 0 ? ITEM_SET : EXPERIMENT, values: sets }]
        : []),
      ...commonColumns(sources.map(({ responses }) => responses.items.columns)).map((name) => ({
        name,
        values: words.map((entries) => cellOf(entries, name)),
      })),
    ],
  };
  return { items, places, shared };
}
