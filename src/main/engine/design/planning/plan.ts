import { group, sort, sum } from 'd3-array';
import { LRUCache } from 'lru-cache';
import {
  type Description,
  factorScores,
  frameKind,
  matchedScores,
  withEachScore,
} from '../../../../shared/design/description';
import { InputError } from '../../../../shared/errors';
import { counted, formatCount, listed, quoted } from '../../../../shared/format';
import { cached, oncePer } from '../../memoize';
import type { Candidate } from '../candidate';
import { type Cell, cellsFor, membersOf } from './cells';
import { checkConsistency, itemsPerCell } from './consistency';
import { framedFactors, framesAcross } from './frames';
import { gatherCandidates } from './gathering';
import type { Scores } from '../scores';
import type { Measure } from '../selection/demands';
import type { Item, Option } from '../selection/problem';
import { withValues } from './own-columns';
import { sharedKindsOnly } from './shared-traits';
import { explainShortage } from './shortage';
import { supplyFor } from '../space/source';
import { distinct, percentileBase, type Space } from '../space/space';
import { type Twin, twinsOf } from './twins';

const OPTIONS_PER_TWIN = 60;

/** Slots that choose from the same options: those of one cell, of the cells that a frame joins, or of one twin. */
export interface SlotGroup {
  cells: number[];
  size: number;
  options: Option[];
  twin?: Twin;
}

/** Everything about a design that does not depend on its seed. */
export interface Plan extends Pick<Space, 'newParts'> {
  description: Description;
  cells: Cell[];
  measures: Measure[];
  groups: SlotGroup[];
  /** The words to which percentiles refer. It is empty for twins, each of which has its own. */
  percentileBase: readonly Candidate[];
  candidates: number;
  sampled: boolean;
  notes: string[];
}

/** The number of test items. */
export function sizeOf({ groups }: Plan): number {
  return sum(groups, ({ size, cells }) => size * cells.length);
}

/** Every item that some slot could take. */
export function itemsIn({ groups }: Plan): Item[] {
  return groups.flatMap(({ options }) => options.flatMap(({ items }) => items));
}

function measuresOf(description: Description, scores: Scores): Measure[] {
  const { spread, decorrelate } = description;
  const names = [
    'length',
    ...factorScores(description),
    ...spread,
    ...decorrelate.flat(),
    ...matchedScores(description),
  ];
  return [...new Set(names)].map((name, index) => ({ name, label: scores.nameOf(name), index }));
}

export function itemsOf(
  candidates: readonly Candidate[],
  cell: number,
  measures: readonly Measure[],
  scores: Scores,
): Item[] {
  const columns = measures.map(({ name }) => scores.of(name, candidates));
  return candidates.map((candidate, row) => ({ candidate, cell, values: columns.map((column) => column[row]) }));
}

function groupsFrom(
  candidates: readonly Candidate[],
  size: number,
  plan: Pick<Plan, 'description' | 'cells' | 'measures'>,
  scores: Scores,
): SlotGroup[] {
  const { description, cells, measures } = plan;
  const everything = cells.map((cell, number) => {
    const members = membersOf(cell, candidates, scores);
    if (members.length < size)
      throw new InputError(explainShortage(cell, candidates, size, scores, Boolean(description.candidates)));
    return itemsOf(members, number, measures, scores).filter(({ values }) => values.every(Number.isFinite));
  });
  const pools = sharedKindsOnly(scores.lexicon.alphabet, description, everything, size);
  const kind = frameKind(description);
  if (kind === 'none')
    return pools.map((items, cell) => ({ cells: [cell], size, options: items.map((item) => ({ items: [item] })) }));

  const framed = framedFactors(description);
  const otherLevels = (cell: number): string =>
    cells[cell].levels.filter((_, factor) => !framed.includes(factor)).join();
  return [...group(cells.keys(), otherLevels).values()].map((joined) => {
    const options = framesAcross(
      scores.lexicon,
      description,
      joined.map((cell) => pools[cell]),
    );
    const frames = new Set(options.map(({ frame }) => frame)).size;
    if (frames < size) {
      throw new InputError(
        `The design needs ${counted(size, 'frame')}, but only ${formatCount(frames)} can be filled at every level of ` +
          `${listed(framed.map((factor) => quoted(description.factors[factor].name)))} with ${kind === 'rhymes' ? 'the same rhyme' : 'words that are otherwise the same'}. ` +
          'Ask for fewer items, widen the targets or levels, list fewer sounds, or do without frames.',
      );
    }
    return { cells: joined, size, options };
  });
}

function twinPlan(description: Description, measures: Measure[], scores: Scores): Plan {
  const twins = twinsOf(description, measures, scores);
  const sharing = group(twins, ({ space }) => space);
  const spaces = [...sharing.keys()];
  const hasPercentiles = [...description.targets, ...description.factors].some(({ unit }) => unit === 'percentile');
  const groups = twins.flatMap((twin) => {
    // A twin is high or low among the words of its own shape.
    const cells = cellsFor(description, scores, hasPercentiles ? percentileBase(scores.lexicon, twin.space) : []);
    try {
      return groupsFrom(twin.candidates, 1, { description, cells, measures }, scores).map((found) => ({
        ...found,
        twin,
        options: sort(found.options, twin.misfit).slice(
          0,
          OPTIONS_PER_TWIN + 2 * cells.length * sharing.get(twin.space)!.length,
        ),
      }));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`No twin can be found for “${twin.text}”. ${error.message}`)
        : error;
    }
  });
  const targets = description.targets.filter(({ unit }) => unit === 'score');
  return {
    description,
    cells: cellsFor({ ...description, targets }, scores, spaces[0].candidates).map((cell) => ({
      ...cell,
      bounds: cell.bounds.slice(0, targets.length),
    })),
    measures,
    groups,
    candidates: sum(spaces, ({ candidates }) => candidates.length),
    sampled: spaces.some(({ sampled }) => sampled),
    percentileBase: [],
    newParts: () => 0,
    notes: description.candidates ? spaces[0].notes : [],
  };
}

const recentSearches = oncePer((_: Space) => new LRUCache<string, Candidate[]>({ max: 2 }));

/** The words found under a `stricter` screen are kept too, since a search among all words would find few of them. */
export function planFor(description: Description, scores: Scores, stricter = description): Plan {
  checkConsistency(withEachScore(description, (id) => scores.nameOf(id)));
  const measures = measuresOf(description, scores);
  if (description.twins) return twinPlan(description, measures, scores);
  const space = supplyFor(scores, description);
  const cells = cellsFor(description, scores, percentileBase(scores.lexicon, space));
  const found = (under: Description): Candidate[] => {
    const supply = supplyFor(scores, under);
    const key = JSON.stringify([under, scores.models]);
    return cached(recentSearches(supply), key, () => gatherCandidates(supply, cells, under, scores));
  };
  const screened =
    stricter === description ? found(description) : distinct([...found(stricter), ...found(description)]);
  const { candidates, notes } = withValues(screened, description, scores);
  const groups = groupsFrom(candidates, itemsPerCell(description), { description, cells, measures }, scores);
  return {
    description,
    cells,
    measures,
    groups,
    candidates: candidates.length,
    sampled: space.sampled,
    percentileBase: percentileBase(scores.lexicon, space),
    newParts: space.newParts,
    notes: [...space.notes, ...notes],
  };
}
