import { least } from 'd3-array';
import { distance } from 'fastest-levenshtein';
import type { ItemEdit } from '../../../../shared/api/ratings';
import { columnIds } from '../../../../shared/design/description';
import { presentedOf } from '../../../../shared/design/stimuli';
import type { Anchor, DesignsSection, Role } from '../../../../shared/project/designs';
import { FRAME, LEXICALITY } from '../../../../shared/project/response';
import type { ItemColumns } from '../../../../shared/project/responses';
import type { Cell } from '../../../../shared/table';
import { withoutStress } from '../../design/items/ids';
import { normalizeIpa } from '../../phonology/ipa/normalize';

/** What a design or an items file says about one item. */
export interface Description {
  /** What an export may call it, the most telling first. */
  names: string[];
  spelling: string;
  transcription: string;
  role?: Role;
  anchor?: Anchor;
  design?: string;
  stimulus?: string;
  columns: [name: string, value: Cell][];
}

/** Fewer matches than this share of the items are chance, not a sign that the design was used. */
const MIN_MATCHED_SHARE = 0.25;

/** Drops what people type in different ways: “/ˈBlɪk/” becomes “blɪk”. */
function loosely(name: string): string {
  return normalizeIpa(name.toLowerCase()).replace(/[\sˈˌ./[\]]|\u0361/gu, '');
}

/** Finds an item by its whole name or else by a part of it, as “blafe” in “list1_blafe.wav”. */
export function finderOf(descriptions: Description[]): (name: string) => Description | undefined {
  const indexes = [(name: string) => name, loosely].map((keyOf) => {
    // A name that two items share finds neither.
    const index = new Map<string, Description | undefined>();
    const ranks = Math.max(0, ...descriptions.slice(0, 1).map(({ names }) => names.length));
    for (let rank = ranks - 1; rank >= 0; rank--) {
      const seen = new Set<string>();
      for (const description of descriptions) {
        const key = keyOf(description.names[rank]);
        const isShared = seen.has(key) && index.get(key)?.transcription !== description.transcription;
        if (key) index.set(key, isShared ? undefined : description);
        seen.add(key);
      }
    }
    return (name: string) => index.get(keyOf(name));
  });
  const find = (name: string): Description | undefined => indexes[0](name) ?? indexes[1](name);
  return (name) => {
    const parts = name.split(/[_\-/\\.]/).filter((part) => part.length > 2 && /\p{L}/u.test(part));
    const byPart = new Set(parts.map(find).filter(Boolean));
    return find(name) ?? (byPart.size === 1 ? [...byPart][0] : undefined);
  };
}

export function describedItems(items: ItemColumns, found: (Description | undefined)[]): ItemColumns {
  const columns = new Map(items.columns.map(({ name, values }) => [name, [...values]]));
  found.forEach((description, item) => {
    for (const [name, value] of description?.columns ?? []) {
      const values = columns.get(name) ?? items.name.map((): Cell => null);
      values[item] = value;
      columns.set(name, values);
    }
  });
  return {
    name: items.name,
    spelling: items.spelling.map((old, item) => found[item]?.spelling || old),
    transcription: items.transcription.map((old, item) => found[item]?.transcription || old),
    role: items.role.map((old, item) => found[item]?.role ?? old),
    anchor: items.anchor.map((old, item) => found[item]?.anchor ?? old),
    design: items.design.map((old, item) => found[item]?.design ?? old),
    stimulus: items.stimulus.map((old, item) => found[item]?.stimulus ?? old),
    columns: [...columns].map(([name, values]) => ({ name, values })),
  };
}

/** The stimuli of each design. */
export function designDescriptions({ list }: DesignsSection): Description[][] {
  return list.map((design) =>
    // The twins' real words are included even if the design leaves them out, since a lexical decision always shows
    // them.
    presentedOf({ ...design, delivery: { ...design.delivery, withRealWords: true } }).map(
      ({ id, spelling, ipa, segments, role, anchor, levels, frame, isReal, scores }) => ({
        names: [id, spelling, ipa, segments, withoutStress(id)],
        spelling,
        transcription: ipa,
        role,
        anchor,
        design: design.id,
        stimulus: id,
        columns: [
          ...design.stimuli.factors.map(({ name }, factor): [string, Cell] => [name, levels[factor] || null]),
          ...design.stimuli.scores.flatMap(({ name }, score): [string, Cell][] =>
            design.origin && columnIds(design.origin.description).includes(name) ? [[name, scores[score]]] : [],
          ),
          ...(design.stimuli.realWords.length > 0 ? [[LEXICALITY, isReal ? 'word' : 'nonword'] as [string, Cell]] : []),
          ...(frame ? [[FRAME, frame] as [string, Cell]] : []),
        ],
      }),
    ),
  );
}

/** Matches the items that have no design yet. A word that is in several goes to the design that matches the most. */
export function matchDesigns(items: ItemColumns, designs: DesignsSection): ItemColumns {
  const matches = designDescriptions(designs)
    .map((descriptions) => {
      const find = finderOf(descriptions);
      const found = items.name.map(
        (name, item) =>
          find(items.stimulus[item]) ?? find(items.spelling[item] || name) ?? find(items.transcription[item]),
      );
      return {
        found,
        count: found.filter(Boolean).length,
        needed: MIN_MATCHED_SHARE * Math.min(descriptions.length, items.name.length),
      };
    })
    .filter(({ count, needed }) => count > 0 && count >= needed)
    .sort((a, b) => b.count - a.count);
  if (matches.length === 0) return items;
  return describedItems(
    items,
    items.name.map((_, item) =>
      items.design[item] ? undefined : matches.find(({ found }) => found[item])?.found[item],
    ),
  );
}

/** The description whose name is nearest, if it is near enough to be a slip. */
export function suggestionFor(name: string, descriptions: Description[]): Description | undefined {
  const apart = ({ names }: Description): number =>
    Math.min(...names.filter(Boolean).map((other) => distance(loosely(name), loosely(other))));
  const nearest = least(descriptions, apart);
  return nearest && apart(nearest) <= Math.max(1, name.length / 3) ? nearest : undefined;
}

/** Applies the user's edits. A new name can make an item a stimulus of a design. */
export function editedItems(items: ItemColumns, edits: ItemEdit[], designs: DesignsSection): ItemColumns {
  const editOf = new Map(edits.map((edit) => [edit.index, edit]));
  const stimuli = designDescriptions(designs).flat();
  const found = items.name.map((_, item) => {
    const match = editOf.get(item)?.match;
    return match && stimuli.find(({ design, stimulus }) => design === match.design && stimulus === match.stimulus);
  });
  const described = describedItems(items, found);
  const edited = {
    ...described,
    spelling: described.spelling.map((old, item) => editOf.get(item)?.spelling ?? old),
    transcription: described.transcription.map((old, item) => editOf.get(item)?.transcription ?? old),
    role: described.role.map((old, item) => editOf.get(item)?.role ?? old),
    anchor: described.anchor.map((old, item) => editOf.get(item)?.anchor ?? old),
  };
  return edits.some(({ spelling }) => spelling) ? matchDesigns(edited, designs) : edited;
}
