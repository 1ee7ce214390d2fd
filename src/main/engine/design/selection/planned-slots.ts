import { group } from 'd3-array';
import { frameKind } from '../../../../shared/design/description';
import { cellNamed, hasSoundsOf, isMemberOf } from '../planning/cells';
import { type Entry, withinRoom } from '../items/entry';
import { type SlotGroup, itemsOf, type Plan } from '../planning/plan';
import type { Scores } from '../scores';
import type { Option, Slot } from './problem';

export interface PlannedSlot extends Slot {
  group: SlotGroup;
}

/** An item stays in its cell. If that cell is gone, or now has other sounds, it goes where its scores put it. */
function cellOf({ levels, candidate }: Entry, { cells }: Plan, scores: Scores): number {
  const same = cellNamed(cells, levels);
  if (same && hasSoundsOf(same, candidate)) return cells.indexOf(same);
  return cells.findIndex((cell) => isMemberOf(cell, candidate, scores));
}

/** The plan's slots, with the items that are kept in their old order. */
export function slotsFor(plan: Plan, kept: readonly Entry[], scores: Scores): PlannedSlot[] {
  const slots = plan.groups.flatMap((from) =>
    Array.from({ length: from.size }, (): PlannedSlot => ({
      group: from,
      options: from.options,
      misfit: from.twin?.misfit,
    })),
  );
  const slotKey = (cells: number[], twin = ''): string => JSON.stringify([cells.toSorted(), twin]);
  const vacant = group(slots, ({ group: { cells, twin } }) => slotKey(cells, twin?.text));
  const isFramed = frameKind(plan.description) !== 'none';
  const units = [...group(kept, (entry) => (isFramed && entry.frame) || entry).values()];
  const cellsOfUnit = (unit: Entry[]): number[] => unit.map((entry) => cellOf(entry, plan, scores));
  const claims = group(units, (unit) => slotKey(cellsOfUnit(unit), plan.description.twins && unit[0].twin));
  for (const [key, claimants] of claims) {
    const room = vacant.get(key) ?? [];
    withinRoom(claimants, room.length).forEach((unit, place) => {
      if (unit.some(({ isLeaving }) => isLeaving)) return;
      const choice: Option = {
        items: cellsOfUnit(unit).flatMap((cell, row) => itemsOf([unit[row].candidate], cell, plan.measures, scores)),
        frame: isFramed ? unit[0].frame : undefined,
      };
      Object.assign(room[place], { choice, locked: unit.some(({ locked }) => locked) });
    });
  }
  return slots;
}
