import { group } from 'd3-array';
import type { ItemColumns } from '../../../../shared/project/responses';
import type { Wave } from './merge';

export interface MergedItems {
  /** By trial of the wave, its item in the project. */
  item: Uint32Array;
  other: Uint32Array;
  /** The wave's items that the project lacks, with the names that they get there. */
  added: Map<number, string>;
  /** Names that were taken for an earlier one in another letter case. */
  recased: string[];
}

/** “Shee” is “shee”, unless letter case tells sounds apart, as in “blIk”, or the wave has both. */
function earlierSpellings(earlier: string[], added: string[]): Map<string, string> {
  const all = [...earlier, ...added];
  if (earlier.length === 0 || all.some((name) => /\p{Ll}\p{Lu}/u.test(name))) return new Map();
  const [old, fresh] = [earlier, added].map((names) => group(names, (name) => name.toLowerCase()));
  return new Map(
    [...fresh].flatMap(([lower, names]) => {
      const known = old.get(lower) ?? [];
      return names.length === 1 && known.length === 1 && known[0] !== names[0] ? [[names[0], known[0]]] : [];
    }),
  );
}

/** Finds the wave's items among the project's. */
export function mergeItems(before: ItemColumns, { items, trials }: Wave): MergedItems {
  const indexes = new Map(before.name.map((name, index) => [name, index]));
  const spellings = earlierSpellings(before.name, items.name);
  const merged: Omit<MergedItems, 'item' | 'other'> = { added: new Map(), recased: [] };
  const differs = (fresh: number, old: number): boolean =>
    (['stimulus', 'transcription'] as const).some(
      (key) => items[key][fresh] && before[key][old] && items[key][fresh] !== before[key][old],
    );
  const find = (fresh: number): number => {
    const given = items.name[fresh];
    const earlier = indexes.get(spellings.get(given) ?? given);
    // “blafe” with a new transcription is the same item, corrected. But item “12” may be another word in the next list.
    const mayBeOther = spellings.has(given) || /^\d+$/.test(given);
    if (earlier !== undefined && !(mayBeOther && differs(fresh, earlier))) {
      if (spellings.has(given)) merged.recased.push(given);
      return earlier;
    }
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? given : `${given} (${copy})`;
      const index = indexes.get(name);
      if (index !== undefined && !differs(fresh, index)) return index;
      if (index !== undefined) continue;
      indexes.set(name, before.name.length + merged.added.size);
      return before.name.length + merged.added.set(fresh, name).size - 1;
    }
  };
  const found = new Int32Array(items.name.length).fill(-1);
  const inProject = (fresh: number): number => (found[fresh] < 0 ? (found[fresh] = find(fresh)) : found[fresh]);
  const [item, other] = [trials.item, trials.other ?? []].map((given) => {
    const indexes = new Uint32Array(given.length);
    for (let trial = 0; trial < given.length; trial++) indexes[trial] = inProject(given[trial]);
    return indexes;
  });
  return { ...merged, item, other };
}
