import { group, sort } from 'd3-array';
import { conditionOf, presentedOf, type Stimulus } from '../../../shared/design/stimuli';
import type { Design } from '../../../shared/project/designs';
import type { ScriptItem } from '../../../shared/sound/pieces';
import type { Table } from '../../../shared/table';
import { spellingKey } from '../phonology/dictionary';

const EXTENSIONS = ['wav', 'mp3', 'ogg', 'opus', 'm4a', 'flac', 'webm'];

const extensionOf = (fileName: string): string => fileName.slice(fileName.lastIndexOf('.') + 1).toLowerCase();

export const soundStem = ({ id, spelling }: ScriptItem): string =>
  /^[a-z]+$/i.test(spelling) ? `${id}_${spelling}` : id;

/** The name that the recording script asks for and that exports use. It keeps the format of an attached file. */
export function soundFileName(item: ScriptItem, attachedName = '.wav'): string {
  return `${soundStem(item)}.${extensionOf(attachedName)}`;
}

/**
 * The words in the order of recording. A voice tires and speeds up, so each condition is spread evenly through the
 * session. The ids are hashes, which shuffle a condition's words in the same way each time.
 */
export function scriptOf(design: Design): Stimulus[] {
  const cells = group(
    sort(presentedOf(design), ({ id }) => id),
    conditionOf,
  );
  const placed = [...cells.values()].flatMap((cell) =>
    cell.map((item, rank) => ({ item, at: (rank + 0.5) / cell.length })),
  );
  return sort(
    placed,
    ({ at }) => at,
    ({ item }) => item.id,
  ).map(({ item }) => item);
}

/** "Say ___ again." and "blick" give "Say blick again." Without a gap, the word comes last. */
export function inCarrier(carrier: string, word: string): string {
  return /_{2,}/.test(carrier) ? carrier.split(/_{2,}/).join(word) : `${carrier} ${word}`.trim();
}

export function recordingScript(items: Stimulus[], carrier: string): Table {
  return {
    id: 'recording-script',
    title: 'Recording script',
    isHandout: true,
    columns: [
      { key: 'number', label: 'No.', format: 'integer' },
      { key: 'sentence', label: 'Say' },
      { key: 'ipa', label: 'Pronounced', format: 'ipa' },
      { key: 'file', label: 'Save as' },
    ],
    rows: items.map((item, index) => [index + 1, inCarrier(carrier, item.spelling), item.ipa, soundFileName(item)]),
  };
}

/**
 * Finds the items that a name such as "03_blick_take2" refers to: by id if any fits, or else by spelling, or else by
 * IPA.
 */
export function itemFinder<Item extends ScriptItem>(items: Item[]): (name: string) => Item[] | undefined {
  const keys = [soundStem, ...(['id', 'spelling', 'ipa'] as const).map((key) => (item: Item) => item[key])];
  const indexes = keys.map((keyOf) => group(items, (item) => spellingKey(keyOf(item))));
  return (name) => {
    const whole = spellingKey(name);
    const parts = [whole, ...whole.split(/[\s_.-]+/)].filter(Boolean);
    return indexes
      .map((index) => [...new Set(parts.flatMap((part) => index.get(part) ?? []))])
      .find(({ length }) => length > 0);
  };
}

/** Pairs files with items by the id, spelling or IPA in their names. Nothing is guessed: a doubtful file is left out. */
export function matchRecordings<File extends { name: string }>(
  items: Stimulus[],
  files: File[],
): { matched: [Stimulus, File][]; leftOut: string[] } {
  const find = itemFinder(items);
  const leftOut: string[] = [];
  const claims = files.flatMap((file): [Stimulus, File][] => {
    const named = find(file.name.replace(/^.*\/|\.[^.]*$/g, ''));
    if (!EXTENSIONS.includes(extensionOf(file.name)))
      leftOut.push(`${file.name} is not one of ${EXTENSIONS.join(', ')}.`);
    else if (!named) leftOut.push(`${file.name} names no item of this design.`);
    else if (named.length > 1) leftOut.push(`${file.name} names more than one item.`);
    else return [[named[0], file]];
    return [];
  });
  const matched: [Stimulus, File][] = [];
  for (const [item, rivals] of group(claims, ([item]) => item)) {
    if (rivals.length === 1) matched.push(rivals[0]);
    else leftOut.push(`${rivals.map(([, { name }]) => name).join(', ')} are all for “${item.spelling}”: keep one.`);
  }
  return { matched, leftOut };
}
