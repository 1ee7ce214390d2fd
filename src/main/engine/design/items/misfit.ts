import { formatNumber } from '../../../../shared/format';
import { type Bound, type Cell, cellNamed, hasSoundsOf, withinBounds } from '../planning/cells';
import { lackedBy } from '../planning/own-columns';
import type { Entry } from './entry';
import { fitsFrame } from '../planning/frames';
import type { Plan } from '../planning/plan';
import type { Scores } from '../scores';

/** A level's range, open on a side where no other level lies: a word above "high" is still high. */
function opened(bound: Bound, all: Bound[]): Bound {
  const [from, to] = bound.range;
  const starts = all.filter(({ model }) => model === bound.model).map(({ range }) => range[0]);
  return {
    ...bound,
    range: [from > Math.min(...starts) ? from : -Infinity, from < Math.max(...starts) ? to : Infinity],
  };
}

/** Why a word cannot stand in its frame or condition, if it cannot. It may miss a target, which names no condition. */
export function misfitOf({ candidate, frame, levels }: Entry, plan: Plan, scores: Scores): string | undefined {
  const { description, cells } = plan;
  if (frame && !fitsFrame(scores.lexicon, description, candidate, frame))
    return `does not fit the frame ${frame}. Choose a word that does, or swap the whole frame.`;
  const cell = cellNamed(cells, levels);
  if (!cell) return undefined;
  const lacked = lackedBy(candidate, description, scores);
  if (lacked) return `has no value for ${lacked}. Choose a word of your list that has one.`;
  const levelBounds = ({ bounds }: Cell): Bound[] => bounds.slice(description.targets.length);
  const isWithin = (bound: Bound): boolean => withinBounds([bound], [candidate], scores).length > 0;
  if (!hasSoundsOf(cell, candidate))
    return `does not have the sounds of the condition “${levels.join(' / ')}”. Choose a word that does.`;
  const missed = levelBounds(cell).find((bound) => !isWithin(opened(bound, cells.flatMap(levelBounds))));
  if (!missed) return undefined;
  const [value, from, to] = [scores.of(missed.model, [candidate])[0], ...missed.range].map((n) => formatNumber(n));
  return `scores ${value} on ${scores.nameOf(missed.model)}, and ${missed.label} runs from ${from} to ${to}. Choose another word, or edit an item of another level.`;
}
