import { group, range } from 'd3-array';
import type { CandidateMap, ShapeSurvey } from '../../../shared/api/design';
import { type Description, descriptionSchema } from '../../../shared/design/description';
import { InputError } from '../../../shared/errors';
import { listed } from '../../../shared/format';
import { spacedSample } from '../collections';
import { screeningListsOf } from '../phonology/norms';
import type { Lexicon } from '../phonology/types';
import { toIpa } from '../phonology/write-word';
import type { Candidate } from './candidate';
import { cellsFor, isInside, isMemberOf } from './planning/cells';
import { checkShape } from './planning/consistency';
import { readCandidates } from './items/reading';
import type { Scores } from './scores';
import { naturalness } from './screening/natural';
import { oddnessIn, NOTICEABLE } from './screening/oddness';
import { describeReason, type Reason, screener } from './screening/screen';
import { roughly } from './planning/shortage';
import { passingScreen, sourceOf, supplyFor } from './space/source';
import { shapeTest } from './space/shape-rules';
import { percentileBase } from './space/space';
import { spellingsOf } from './spelling/spellings';

const EXAMPLES = 12;
const LEFT_OUT_EXAMPLES = 4;
/** A language needs about this many new words of one shape for a 2 × 2 design. */
const ROOMY = 4000;

/** A first design that suits the lexicon: density by probability, in the shortest words of which there are enough. */
export function suggestedDescription(scores: Pick<Scores, 'lexicon' | 'stock'>): Description {
  const isRoomy = (syllables: number): boolean =>
    supplyFor(scores, descriptionSchema.parse({ shape: { syllables } })).candidates.length >= ROOMY;
  const syllables = scores.lexicon.isOnsetTable ? 1 : ([1, 2].find(isRoomy) ?? 3);
  const levels = { low: [5, 40], high: [60, 95] };
  return descriptionSchema.parse({
    shape: { syllables },
    factors: [
      { name: 'density', model: 'log_gnm', levels },
      { name: 'probability', model: 'bigram', levels },
    ],
    itemsPerCell: 20,
    match: ['length'],
    report: ['log_gnm', 'bigram'],
  });
}

function reasonsUnder(lexicon: Lexicon, description: Description): (candidate: Candidate) => Reason | undefined {
  const [reasonFor, verdictOn] = [screener(lexicon, description.screen), naturalness(lexicon, description)];
  return (candidate) => reasonFor(candidate) ?? verdictOn(candidate).flaw;
}

/** How many candidates a shape gives, some of them, and what screening takes out. */
export function surveyShape(lexicon: Lexicon, description: Description): ShapeSurvey {
  checkShape(description.shape);
  const { candidates, sampled, notes } = sourceOf(lexicon, description);
  const reasonFor = reasonsUnder(lexicon, description);
  const byRule = group(candidates, (candidate) => reasonFor(candidate)?.rule);
  const passing = byRule.get(undefined) ?? [];
  const some = spacedSample(passing, 3 * EXAMPLES);
  const ordinary = some.filter((candidate) => oddnessIn(lexicon)(candidate) < NOTICEABLE);
  const rows = [...byRule].flatMap(([rule, words]) => {
    const examples = spacedSample(words, LEFT_OUT_EXAMPLES).map(
      (word) => `${toIpa(lexicon, word.word)}${reasonFor(word)?.word ? ` (${reasonFor(word)?.word})` : ''}`,
    );
    return rule ? [{ rule, count: words.length, examples: rule === 'taboo' ? [] : examples }] : [];
  });
  return {
    count: passing.length,
    sampled,
    notes,
    hasStress: lexicon.hasStress,
    screenedWith: screeningListsOf(lexicon),
    examples: spacedSample(ordinary.length > 0 ? ordinary : some, EXAMPLES).map(({ word }) => toIpa(lexicon, word)),
    leftOut: rows,
  };
}

export function mapCandidates(description: Description, names: [string, string], scores: Scores): CandidateMap {
  checkShape(description.shape);
  const space = supplyFor(scores, description);
  const base = percentileBase(scores.lexicon, space);
  const passing = passingScreen(scores.lexicon, space.candidates, description);
  if (passing.length === 0)
    throw new InputError('No candidate has this shape and passes screening. Go back and loosen the shape.');
  const [x, y] = names.map((name) => ({
    name,
    percentiles: range(101).map((percent) => scores.percentile(name, base, percent)),
    values: Float64Array.from(scores.of(name, passing)),
  }));
  return { x, y, sampled: space.sampled };
}

/** Says why a word could or could not be a test item of a design. */
export function judgeWord(description: Description, text: string, scores: Scores): string {
  const { lexicon } = scores;
  const [candidate] = readCandidates(lexicon, [text]);
  const subject = `[${toIpa(lexicon, candidate.word)}]`;
  const reason = screener(lexicon, description.screen)(candidate);
  if (reason) return `${subject} is left out: it is ${describeReason(reason)}.`;
  if (!shapeTest(lexicon, description.shape)(candidate)) return `${subject} does not have the design’s shape.`;
  const space = sourceOf(lexicon, description);
  if (
    !space.sampled &&
    !description.twins &&
    !space.candidates.some(({ stressedKey }) => stressedKey === candidate.stressedKey)
  ) {
    return `${subject} is not a candidate: ${description.candidates ? 'it is not on your list' : 'its onset, rhyme or vowels are too rare in the lexicon, or not among those asked for'}.`;
  }
  const { flaw } = naturalness(lexicon, description)(candidate);
  if (flaw) return `${subject} is left out: it is ${describeReason(flaw)}.`;
  if (spellingsOf(lexicon, candidate, description).length === 0)
    return `${subject} is left out: each of its spellings is a real, taboo or banned word.`;
  const cells = cellsFor(description, scores, percentileBase(lexicon, space));
  const cell = cells.find((each) => isMemberOf(each, candidate, scores));
  if (cell)
    return `${subject} is a candidate${cell.names.length > 0 ? ` for the cell “${cell.names.join(' / ')}”` : ''}.`;
  const scoreOn = (model: string): number => scores.of(model, [candidate])[0];
  const misses = cells.flatMap(({ bounds }) => bounds).filter(({ model, range }) => !isInside(scoreOn(model), range));
  const values = [...new Set(misses.map(({ model }) => `${scores.nameOf(model)} = ${roughly(scoreOn(model))}`))];
  return `${subject} passes screening, but fits no cell or target${values.length > 0 ? `, with ${listed(values)}` : ''}.`;
}
