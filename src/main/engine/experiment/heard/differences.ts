import type { Verdict } from '../../../../shared/project/heard';
import { similarity } from '../../phonology/similarity';
import type { Alphabet, Segment } from '../../phonology/types';

/** One segment that was added, lost or changed. */
export interface Difference {
  played?: Segment;
  heard?: Segment;
}

/**
 * The fewest changes from what was played to what was heard, from left to right. A change to a similar sound costs
 * least, so [st] heard as [d] is s lost and t → d.
 */
export function differences(alphabet: Alphabet, played: readonly Segment[], heard: readonly Segment[]): Difference[] {
  // A vowel in place of a consonant is one segment lost and another added.
  const change = (a: Segment, b: Segment): number =>
    a === b ? 0 : alphabet.isNucleus(a) === alphabet.isNucleus(b) ? 1.25 - similarity(alphabet, a, b) / 2 : Infinity;
  const width = heard.length + 1;
  const rest = new Float64Array((played.length + 1) * width);
  const costsAt = (from: number, to: number): number[] => [
    from < played.length && to < heard.length
      ? change(played[from], heard[to]) + rest[(from + 1) * width + to + 1]
      : Infinity,
    from < played.length ? 1 + rest[(from + 1) * width + to] : Infinity,
    to < heard.length ? 1 + rest[from * width + to + 1] : Infinity,
  ];
  for (let cell = rest.length - 2; cell >= 0; cell--)
    rest[cell] = Math.min(...costsAt(Math.floor(cell / width), cell % width));

  const found: Difference[] = [];
  for (let [from, to] = [0, 0]; from < played.length || to < heard.length;) {
    const step = costsAt(from, to).indexOf(rest[from * width + to]);
    const pair = { played: step === 2 ? undefined : played[from++], heard: step === 1 ? undefined : heard[to++] };
    if (pair.played !== pair.heard) found.push(pair);
  }
  return found;
}

export function kindOf(alphabet: Alphabet, { played, heard }: Difference): Verdict {
  if (heard === undefined) return 'lost';
  if (played === undefined) return alphabet.isNucleus(heard) ? 'addedVowel' : 'addedConsonant';
  return alphabet.isNucleus(heard) ? 'changedVowel' : 'changedConsonant';
}

/** “ə added”, “d lost”, “d → ɡ”. */
export function inWords(alphabet: Alphabet, { played, heard }: Difference): string {
  const [from, to] = [played, heard].map((segment) => (segment === undefined ? '' : alphabet.ipaOf(segment)));
  return from && to ? `${from} → ${to}` : from ? `${from} lost` : `${to} added`;
}
