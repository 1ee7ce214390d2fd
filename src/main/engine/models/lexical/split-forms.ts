import type { Segment, Word } from '../../phonology/types';
import { type Direction, ROOT, Trie, trieOf } from './trie';

/** The kernel sums a prefix's forms in single precision, so a prefix with more than this is listed several times. */
const MOST_FORMS = 32;

/** Column 0 is the empty part's. Prefixes that nothing extends take turns in the next, which stays in the cache. */
const SHARED_COLUMN = 1;

/**
 * A prefix's column is used at once and is in the cache, while a suffix's is fetched again for each of its forms. So a
 * suffix must be shared this many times as widely to be worth as much. From 3 to 10 the speed is about the same.
 */
const SUFFIX_COST = 5;

/** A lexicon with each form cut into a prefix and a suffix, as assembly/layout.ts describes it. */
export interface SplitForms {
  /** Four numbers for each part. Its last is the place at which its forms end. */
  parts: number[];
  columns: number;
  /** For each form: the column of its suffix, and its place in the kernel's order. */
  suffixColumnOf: Int32Array;
  placeOf: Int32Array;
}

/** The row of the kernel's gains that holds a segment. */
export function gainsRow(segment: Segment, direction: Direction): number {
  return 2 * segment + (direction === 'forward' ? 1 : 2);
}

/** How many of `ends` lie at each node, and how many at or below it. */
function tally(trie: Trie, ends: Int32Array): { at: Int32Array; below: Int32Array } {
  const at = new Int32Array(trie.size);
  for (let i = 0; i < ends.length; i++) at[ends[i]]++;
  const below = at.slice();
  for (let node = trie.size - 1; node > ROOT; node--) below[trie.parent[node]] += below[node];
  return { at, below };
}

/**
 * Cuts each form where both halves are shared most. The halves start as the whole form, and the rarer gives up a
 * segment until they no longer overlap. English then needs 25,000 halves, where one trie has 103,000 nodes.
 */
function cut(forms: readonly Word[], forward: Trie, backward: Trie): { prefixOf: Int32Array; suffixOf: Int32Array } {
  const starting = tally(forward, forward.nodeOf).below;
  const ending = tally(backward, backward.nodeOf).below;
  const prefixOf = forward.nodeOf.slice();
  const suffixOf = backward.nodeOf.slice();
  for (let i = 0; i < forms.length; i++) {
    for (let overlap = forms[i].segments.length; overlap > 0; overlap--) {
      if (starting[prefixOf[i]] * SUFFIX_COST < ending[suffixOf[i]]) prefixOf[i] = forward.parent[prefixOf[i]];
      else suffixOf[i] = backward.parent[suffixOf[i]];
    }
  }
  return { prefixOf, suffixOf };
}

/**
 * Adds the nodes in use to the parts, level by level and then by their number of forms, which makes the kernel's loops
 * predictable. Prefixes go one first segment at a time, and each such family takes over the columns of the last. It
 * gives each node's column, and the place of its first form.
 */
function addParts(
  split: Pick<SplitForms, 'parts' | 'columns'>,
  trie: Trie,
  ends: Int32Array,
): { columnOf: Int32Array; firstForm: Int32Array } {
  const { at, below } = tally(trie, ends);
  const isPrefix = trie.direction === 'forward';
  const depth = new Int32Array(trie.size);
  const family = new Int32Array(trie.size);
  const nodes = [ROOT];
  for (let node = ROOT + 1; node < trie.size; node++) {
    depth[node] = depth[trie.parent[node]] + 1;
    if (isPrefix) family[node] = family[trie.parent[node]] || node;
    if (below[node] > 0) nodes.push(node);
  }
  nodes.sort((a, b) => family[a] - family[b] || depth[a] - depth[b] || at[b] - at[a]);

  const firstColumn = split.columns;
  let column = firstColumn;
  const columnOf = new Int32Array(trie.size);
  const firstForm = new Int32Array(trie.size);
  let forms = 0;
  for (const node of nodes) {
    if (family[node] === node) column = firstColumn;
    if (node !== ROOT) columnOf[node] = isPrefix && below[node] === at[node] ? SHARED_COLUMN : column++;
    split.columns = Math.max(split.columns, column);
    firstForm[node] = forms;
    const row = node === ROOT ? 0 : gainsRow(trie.segment[node], trie.direction);
    const end = forms + (isPrefix ? at[node] : 0);
    do {
      forms = Math.min(end, forms + MOST_FORMS);
      split.parts.push(row, columnOf[trie.parent[node]], columnOf[node], forms);
    } while (forms < end);
  }
  return { columnOf, firstForm };
}

export function splitForms(forms: readonly Word[]): SplitForms {
  const forward = trieOf(forms);
  const backward = new Trie(forms, 'backward');
  const { prefixOf, suffixOf } = cut(forms, forward, backward);
  const split = { parts: [], columns: SHARED_COLUMN + 1 };
  const { columnOf } = addParts(split, backward, suffixOf);
  const { firstForm } = addParts(split, forward, prefixOf);
  return {
    ...split,
    suffixColumnOf: suffixOf.map((node) => columnOf[node]),
    placeOf: prefixOf.map((node) => firstForm[node]++),
  };
}
