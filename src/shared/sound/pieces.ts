import { counted, quoted } from '../format';

/**
 * The shortest silence between two words. It is longer than the closure of a [p], and shorter than a pause in a list.
 */
export const DEFAULT_PAUSE_MS = 220;

/** In seconds. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of a long recording. */
export interface Piece extends Span {
  /** A breath, a false start or a repeat. */
  isDropped: boolean;
  /** The id that a label or the user gave it. Without one, it is the item after that of the piece before. */
  item?: string;
}

export interface ScriptItem {
  id: string;
  spelling: string;
  ipa: string;
}

/** Gives each piece its item. With a `problem`, the pieces do not fit the script and must not be used. */
export function assignPieces<Item extends ScriptItem>(
  pieces: Piece[],
  script: Item[],
): { items: (Item | undefined)[]; problem?: string } {
  let place = -1;
  const items = pieces.map(({ isDropped, item }) => {
    if (isDropped) return undefined;
    place = item === undefined ? place + 1 : script.findIndex(({ id }) => id === item);
    return script.at(place);
  });
  const kept = pieces.filter(({ isDropped }) => !isDropped);
  const given = items.filter((item) => item !== undefined);
  const twice = given.find((item, index) => given.indexOf(item) < index);
  if (twice) return { items, problem: `More than one piece is for ${quoted(twice.spelling || twice.id)}.` };
  // Once a piece is named, the recording may skip items or hold only part of the script.
  const fits = kept.some(({ item }) => item) ? given.length === kept.length : kept.length === script.length;
  const counts = `The recording has ${counted(kept.length, 'piece')}, and the script has ${counted(script.length, 'item')}.`;
  return { items, problem: fits ? undefined : counts };
}
