import { cross, pairs } from 'd3-array';
import {
  cellCount,
  columnIds,
  type Description,
  type Factor,
  factorScores,
  levelNames,
  matchedScores,
  MAX_ITEMS,
  type Range,
  scoresUsed,
  type Shape,
  type Target,
  targetRange,
  type Unit,
} from '../../../../shared/design/description';
import { describePlace, isListing, MAX_SYLLABLES, syllableIndex } from '../../../../shared/design/factor';
import { syllableCount, syllablesBuilt, syllablesIn, templatesOf } from '../../../../shared/design/shape';
import { reservedHeadings } from '../../../../shared/design/stimuli';
import { InputError } from '../../../../shared/errors';
import { counted, formatCount } from '../../../../shared/format';

function demand(condition: boolean, message: string): void {
  if (!condition) throw new InputError(message);
}

function repeated(names: readonly string[]): string | undefined {
  return names.find((name, place) => names.indexOf(name) < place);
}

function checkRange([from, to]: Range, unit: Unit, what: string): void {
  demand(from <= to, `${what} runs from ${from} down to ${to}. Put the smaller number first.`);
  const isPercentile = (end: number): boolean => !Number.isFinite(end) || (end >= 0 && end <= 100);
  demand(
    unit === 'score' || (isPercentile(from) && isPercentile(to)),
    `${what} is in percentiles, which run from 0 to 100. For the model’s own units, set its unit to “score”.`,
  );
}

function checkTarget(target: Target): void {
  const { model, value, tolerance, min, max, unit } = target;
  const hasEnds = min !== undefined || max !== undefined;
  demand(
    value === undefined ? hasEnds && tolerance === undefined : !hasEnds,
    `The target on ${model} needs either a value with a tolerance, or a min and a max (one of them will do).`,
  );
  checkRange(value === undefined ? targetRange(target) : [value, value], unit, `The target on ${model}`);
}

/** The listed sounds and stress patterns must fit the words, and no two factors can set the same thing. */
function checkListings(description: Description): void {
  const { factors, shape, candidates, twins } = description;
  const count = syllablesBuilt(description);
  const isAnyLength = Boolean(twins ?? (candidates && !syllableCount(shape)));
  for (const { name, syllable = 1, stress = [] } of factors) {
    const misfit = stress.find(([, pattern]) => pattern.length !== count)?.[1];
    demand(
      isAnyLength || misfit === undefined,
      `The stress pattern “${misfit}” of “${name}” does not fit ${counted(count, 'syllable')}. Give one digit for each.`,
    );
    demand(
      isAnyLength || syllable <= count,
      `The factor “${name}” is on syllable ${syllable}, and the words have ${counted(count, 'syllable')}. Change one of them.`,
    );
    demand(!shape.stress || stress.length === 0, `The factor “${name}” sets the stress. Leave it out of the shape.`);
  }
  const places = factors
    .filter(isListing)
    .map((factor) =>
      describePlace({ ...factor, syllable: 1 + syllableIndex(factor, isAnyLength ? MAX_SYLLABLES : count) }),
    );
  demand(repeated(places) === undefined, `Two factors set ${repeated(places)}. Move one of them, or remove it.`);
}

function checkFactor(factor: Factor, { match, spread }: Description): void {
  const { name, model, levels, unit, place, syllable, sounds, stress } = factor;
  demand(
    [levels, sounds, stress].filter(Boolean).length === 1 &&
      Boolean(model) === Boolean(levels) &&
      Boolean(place) === Boolean(sounds) &&
      Boolean(place ?? !syllable),
    `The factor “${name}” needs either a model with levels, or a place with sounds, or stress.`,
  );
  const values = (sounds ?? stress ?? []).flatMap(([, listed]) => listed);
  const twice = repeated(levelNames(factor)) ?? repeated(values);
  demand(twice === undefined, `The factor “${name}” lists “${twice}” twice. Remove one.`);
  if (!model || !levels) return;
  demand(
    ![...match, ...spread].includes(model),
    `${model} sets the levels of “${name}”, so it cannot also be matched or spread. Choose one.`,
  );
  for (const [level, range] of levels) checkRange(range, unit, `The level “${level}” of “${name}”`);
  for (const [[lower, [, end]], [upper, [start]]] of pairs(levels.toSorted((a, b) => a[1][0] - b[1][0]))) {
    demand(end <= start, `The levels “${lower}” and “${upper}” of “${name}” overlap. Move them apart.`);
  }
}

/** Every combination of levels, as a level's number for each factor. Without factors there is one cell. */
export function levelCombinations(factors: readonly Factor[]): number[][] {
  const start: number[][] = [[]];
  return factors.reduce(
    (cells, factor) => cross(cells, levelNames(factor).keys(), (cell, level) => [...cell, level]),
    start,
  );
}

export function itemsPerCell({ count, itemsPerCell, factors, twins }: Description): number {
  const cells = cellCount({ factors });
  const perCell = twins?.length ?? itemsPerCell ?? (count ?? NaN) / cells;
  demand(perCell !== 0, 'The list of real words to find twins for is empty. Give at least one.');
  demand(
    !Number.isNaN(perCell),
    `The design does not say how many items it wants. Give ${cells > 1 ? 'the items per cell' : 'a count'}.`,
  );
  demand(
    Number.isInteger(perCell),
    `A count of ${count} does not divide into ${cells} cells. Give the items per cell instead.`,
  );
  demand(
    (itemsPerCell ?? perCell) === perCell && (count ?? perCell * cells) === perCell * cells,
    `The design has ${counted(cells, 'cell')} of ${counted(perCell, 'item')}, but also gives another number of items. Leave that out.`,
  );
  demand(
    perCell * cells <= MAX_ITEMS,
    `The design asks for ${formatCount(perCell * cells)} items, and the limit is ${formatCount(MAX_ITEMS)}. Split it into several.`,
  );
  return perCell;
}

export function checkShape(shape: Shape): void {
  demand(
    !shape.stress || !shape.syllables || shape.stress.length === shape.syllables,
    `The stress pattern “${shape.stress}” does not fit ${counted(shape.syllables ?? 0, 'syllable')}. Give one digit for each.`,
  );
  if (typeof shape.length === 'object')
    checkRange([shape.length.min ?? 1, shape.length.max ?? Infinity], 'score', 'The length');
  const syllables = syllableCount(shape);
  const misfit = templatesOf(shape).find(
    (template) => syllablesIn(template) !== syllables || !syllables || syllables > MAX_SYLLABLES,
  );
  demand(
    misfit === undefined,
    `The template ${misfit} needs one V for each syllable, and the design has ${counted(syllables ?? 1, 'syllable')}. Change one of them.`,
  );
}

/** Refuses a description that contradicts itself, whatever the lexicon. */
export function checkConsistency(description: Description): void {
  const { shape, targets, factors, decorrelate, frames } = description;
  targets.forEach(checkTarget);
  for (const factor of factors) checkFactor(factor, description);
  const heading = repeated([...reservedHeadings, ...scoresUsed(description), ...factors.map(({ name }) => name)]);
  demand(heading === undefined, `“${heading}” would head two columns of the stimuli. Give the factor another name.`);
  const model = repeated(factorScores(description));
  demand(
    model === undefined,
    `Two factors are set by ${model}, so they cannot be crossed. Give one of them another score.`,
  );
  const unmatched = description.twins && matchedScores(description).find((id) => columnIds(description).includes(id));
  demand(
    !unmatched,
    `The real words have no value for ${unmatched}, so their twins cannot be matched on it. Take it out.`,
  );
  checkListings(description);
  for (const [a, b] of decorrelate)
    demand(a !== b, `${a} cannot be decorrelated from itself. Name two different scores.`);
  demand(
    (frames ?? 'none') === 'none' || factors.length > 0,
    'Frames set the levels of a factor side by side, and this design has no factor. Add one, such as a list of sounds.',
  );
  checkShape(shape);
  itemsPerCell(description);
}
