import { deviation, extent, group, mean, sort, sum } from 'd3-array';
import { type Factor, scoresUsed } from '../../../../shared/design/description';
import { counted, listed } from '../../../../shared/format';
import { describeScore } from '../../models/score-names';
import { attestedOnsets } from '../../phonology/syllables';
import { soundKey } from '../../phonology/word';
import { firstOnset } from '../candidate';
import { cellNamed, isMemberOf } from '../planning/cells';
import type { Entry } from '../items/entry';
import type { Plan } from '../planning/plan';
import type { Scores } from '../scores';
import { neighborPatterns } from '../selection/variety';
import { roughly } from '../planning/shortage';
import { withSpelling } from '../spelling/written';

const DENSITY_MODELS = ['gnm', 'log_gnm', 'neighbors'];
const WORD_WIDE_MODELS = ['bigram', 'trigram', 'mean_bigram', 'mean_trigram', 'natural_class'];

function neighborsOutsideFrames(tests: readonly Entry[]): number {
  const patterns = tests.flatMap((entry) =>
    neighborPatterns(entry.candidate.key).map((pattern) => ({ entry, pattern })),
  );
  const close = [...group(patterns, ({ pattern }) => pattern).values()]
    .map((sharing) => sharing.map(({ entry }) => entry))
    .filter((entries) => new Set(entries.map((entry) => entry.frame || entry)).size > 1);
  return new Set(close.flat()).size;
}

/** Whether each fifth of the values' range has at least half its share of them. */
function isEven(values: number[]): boolean {
  const [low = 0, high = 0] = extent(values);
  const fifths = group(values, (value) => Math.min(4, Math.floor((5 * (value - low)) / (high - low))));
  return [0, 1, 2, 3, 4].every((fifth) => (fifths.get(fifth)?.length ?? 0) >= Math.floor(values.length / 10));
}

/** The locked test items that lie outside their cell's targets or levels. */
export function lockedOutsideCells(tests: readonly Entry[], { cells }: Plan, scores: Scores): Entry[] {
  return tests.filter(({ locked, levels, candidate }) => {
    const cell = locked && cellNamed(cells, levels);
    return cell && !isMemberOf(cell, candidate, scores);
  });
}

/** A difference under this many SDs of the set's own candidates is a weak one. */
const WEAK_CONTRAST = 0.5;
/** Where fewer of the densest words than this have a neighbor, density rests on distant words alone. */
const FEW_WITH_NEIGHBORS = 0.25;

/** Says so if the outer levels of a factor are hardly different, whatever their percentiles. */
function weakFactor(
  { name, model, levels }: Factor,
  place: number,
  tests: readonly Entry[],
  plan: Plan,
  scores: Scores,
): string | false {
  if (!model || !levels) return false;
  const ordered = sort(levels, ([, [from]]) => from).map(([level]) => level);
  const [lowest, highest] = [ordered[0], ordered[ordered.length - 1]];
  const [low, high] = [lowest, highest].map((level) =>
    tests.filter((entry) => entry.levels[place] === level).map(({ candidate }) => candidate),
  );
  const [lowMean, highMean] = [low, high].map((words) => mean(scores.of(model, words)) ?? NaN);
  const sd = deviation(scores.sorted(model, plan.percentileBase)) ?? 0;
  if (highMean - lowMean < WEAK_CONTRAST * sd)
    return `“${name}” hardly varies: its levels are ${roughly(highMean - lowMean)} apart in ${scores.nameOf(model)}, where the candidates have an SD of ${roughly(sd)}. Move the levels apart, or match on less.`;
  if (!DENSITY_MODELS.includes(describeScore(scores.models, model).model)) return false;
  const withNeighbors = scores.of('neighbors', high).filter((count) => count > 0).length;
  return (
    withNeighbors < FEW_WITH_NEIGHBORS * high.length &&
    `“${name}” hardly varies: ${withNeighbors > 0 ? `only ${withNeighbors}` : 'none'} of the ${high.length} “${highest}” items ${withNeighbors > 1 ? 'have' : 'has'} a real word one segment away. Shorter words give a stronger contrast.`
  );
}

/** What the user should know about a finished set. */
export function remarksOn(entries: readonly Entry[], plan: Plan, scores: Scores): string[] {
  const { description } = plan;
  const tests = entries.filter(({ role }) => role === 'test');
  const outside = lockedOutsideCells(tests, plan, scores);
  const words = tests.map(({ candidate }) => candidate);
  const uneven = description.spread.filter((name) => !isEven(scores.of(name, words)));
  const neighbors = neighborsOutsideFrames(tests);
  const ambiguous = sum(entries, ({ otherReading }) => Number(otherReading !== ''));
  const homographs = sum(group(entries, ({ spelling }) => spelling).values(), ({ length }) =>
    length > 1 ? length : 0,
  );
  const isWordWide = scoresUsed(description).some((name) => WORD_WIDE_MODELS.includes(name));
  const hasNewOnsets = words.some((word) => !attestedOnsets(scores.lexicon).has(soundKey(firstOnset(word))));
  const twins = new Map(plan.groups.map(({ twin }) => [twin?.text, twin]));
  const unlike = tests.filter(({ twin, candidate, spelling }) =>
    twins.get(twin)?.isUnlike(withSpelling(candidate, spelling), scores),
  );
  return [
    unlike.length > 0 &&
      `No close match was found for ${listed(unlike.map(({ spelling, twin }) => `${twin} (${spelling})`))}. Very short and very long words have few.`,
    outside.length > 0 &&
      `Locked, but outside the design’s targets or levels: ${listed(outside.map(({ spelling }) => spelling))}.`,
    ...description.factors.map((factor, place) => weakFactor(factor, place, tests, plan, scores)),
    homographs > 0 &&
      `${counted(homographs, 'item')} are spelled like another, so only a recording can tell them apart.`,
    uneven.length > 0 &&
      `The candidates allow no even spread of ${listed(uneven.map((id) => scores.nameOf(id)))}. Fewer items or a looser shape would help.`,
    neighbors > 0 &&
      `${counted(neighbors, 'test item')} are one segment away from another, since the demands leave little choice.`,
    ambiguous > 0 &&
      `${counted(ambiguous, 'spelling')} could also be read another way, which is listed beside the item.`,
    hasNewOnsets &&
      isWordWide &&
      'Some onsets are unattested, and a whole-word probability can favor a cluster that occurs only inside words. Onset and rhyme log probability does not, nor does a model trained on onsets only.',
  ].filter((remark) => remark !== false);
}
