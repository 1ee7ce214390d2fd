import { group } from 'd3-array';
import type { Design, StimulusColumns } from '../../../../shared/project/designs';
import type { Alphabet, Word } from '../../phonology/types';
import { spacedIpa } from '../../phonology/write-word';

const HASH_LENGTH = 7;

/** A hash of the segments (FNV-1a) and then, in a word of several syllables, the stress: "w0k3j2l1s10". */
export function idOf(alphabet: Alphabet, { segments, stress }: Word): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(spacedIpa(alphabet, segments)))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  const stem = `w${(hash % 36n ** BigInt(HASH_LENGTH)).toString(36).padStart(HASH_LENGTH, '0')}`;
  return stress.length > 1 ? `${stem}s${stress.join('')}` : stem;
}

/** The id as Blafe wrote it before ids had stress. Results and recordings that carry it still find their item. */
export function withoutStress(id: string): string {
  return id.slice(0, 1 + HASH_LENGTH);
}

/**
 * Keeps the id that the project has stored for a word, since its results and recordings go by it. Older ids lack the
 * stress, so [ˈsanil] and [saˈnil] may share one; such an id is not taken over from another design.
 */
export function withStoredIds(stimuli: StimulusColumns, own: Design, all: readonly Design[]): StimulusColumns {
  const rowsOf = ({ stimuli: { id, ipa } }: Design): [string, string][] => ipa.map((word, row) => [word, id[row]]);
  const unshared = [...group(all.flatMap(rowsOf), ([, id]) => id).values()].filter((rows) =>
    rows.every(([word]) => word === rows[0][0]),
  );
  const stored = new Map([...unshared.flat(), ...rowsOf(own)]);
  return {
    ...stimuli,
    id: stimuli.id.map((id, row) => (stored.get(stimuli.ipa[row]) === withoutStress(id) ? withoutStress(id) : id)),
  };
}
