import type { Summary } from '../../../../shared/api/analysis';
import { capitalized, counted, formatPercent, listed, uncapitalized } from '../../../../shared/format';
import { isSignificant } from '../../stats/distributions';
import { varies } from '../../stats/vectors';
import { type Comparison, isDecidable, otherSide, type Side, sides } from './comparison';
import { type LengthConfound, withLengthHeld } from './length-check';
import type { ComparedScores, Shares } from './outcome';
import { conclusionInWords, conclusionOf, correlateAt, itemsHave, statedGainP } from './phrases';
import { compareRows, dataOf, hasValues, type Score, type Study } from './study';

const CONCEPTS = { lexical: 'similarity to real words', phonotactic: 'phonotactic probability' };

/** What a side's score stands for. A score from another family stands only for itself. */
function conceptOf(study: Study, side: Side): string {
  return study[side].family === side ? CONCEPTS[side] : study[side].phrase;
}

function afterCovariates({ covariates }: Study): string {
  return covariates.length > 0 ? `, beyond ${listed(covariates.map(({ phrase }) => phrase))}` : '';
}

/**
 * The result in plain words. A test that is not significant is never read as the absence of an effect, and a slope
 * in the wrong direction is never read as support. `instead` is a second lexical score to report as well.
 */
export function summarize(study: Study, outcome: ComparedScores, instead?: Score): Summary {
  const { shares } = outcome;
  const { headline, sentences } = shares ? decided(study, outcome, shares) : undecided(study, outcome);
  const comparable = instead && !['too few', 'constant ratings'].includes(outcome.verdict);
  return {
    headline,
    sentences: sentences.map(capitalized),
    ...(comparable && { withOtherGnm: withOtherLexical(study, outcome, instead) }),
  };
}

function decided(study: Study, outcome: ComparedScores, shares: Shares): Summary {
  if (outcome.confound) return confounded(study, outcome, outcome.confound);
  return {
    headline: headlineOf(study, outcome),
    sentences: [
      ...sharesInWords(study, outcome, shares),
      ...(study.measure.meaning ? [study.measure.meaning] : []),
      ...sides.flatMap((side) => directionInWords(study, outcome, side)),
      ...doubtsInWords(study, outcome, shares),
    ],
  };
}

/** The headline goes by the comparison that holds length constant. The one in the tables is given after it. */
function confounded(study: Study, outcome: Comparison, { alone, unique, held }: LengthConfound): Summary {
  const concepts = sides.map((side) => conceptOf(study, side));
  const added = (comparison: Comparison): string =>
    sides.map((side) => addsInWords(study, comparison, side)).join(' and ');
  const explains = `Length ${isSignificant(unique) ? 'explains' : 'is enough to explain'} the ${study.measure.many}`;
  return {
    headline:
      held.verdict === 'neither'
        ? `${explains}: with it held constant, neither ${concepts.join(' nor ')} has a clear effect.`
        : `Length explains part of the result. With it held constant, ${uncapitalized(headlineOf(study, held)).replace(/^with /, 'and ')}`,
    sentences: [
      `Across ${counted(outcome.items, 'item')}, the number of segments explains ${formatPercent(alone.share)} of the variance in the ${study.measure.many}${afterCovariates(study)} (${statedGainP(alone)}).`,
      `Beyond length and each other, ${added(held)}.`,
      `With length left free, as in the tables, ${added(outcome)}.`,
      'Not significant does not mean no effect: items of one length would test the scores better.',
    ],
  };
}

function addsInWords(study: Study, comparison: Comparison, side: Side): string {
  const { unique } = comparison[side];
  return `${study[side].phrase} adds ${formatPercent(unique.share)} (${statedGainP(unique)})`;
}

/** Whether a score's slope runs the same way before and after the other is entered. */
function keepsItsSign(outcome: Comparison, side: Side): boolean {
  return outcome[side].alone.beta * outcome[side].unique.beta > 0;
}

function headlineOf(study: Study, outcome: Comparison): string {
  const concepts = sides.map((side) => conceptOf(study, side));
  const { subject, follow, runAgainst } = study.measure;
  const verb = (side: Side): string => (outcome[side].unique.effect === 'expected' ? follow : runAgainst);
  const clause = (side: Side): string => `${verb(side)} ${conceptOf(study, side)}`;
  const { verdict } = outcome;
  if (verdict === 'both') {
    if (verb('lexical') === verb('phonotactic'))
      return `${capitalized(subject)} ${verb('lexical')} both ${concepts.join(' and ')}.`;
    const followed = verb('lexical') === follow ? 'lexical' : 'phonotactic';
    return `${capitalized(subject)} ${clause(followed)} but, with that held constant, ${clause(otherSide(followed))}.`;
  }
  if (verdict === 'lexical' || verdict === 'phonotactic') {
    const other = conceptOf(study, otherSide(verdict));
    return keepsItsSign(outcome, verdict)
      ? `${capitalized(subject)} ${clause(verdict)}; whether ${other} adds anything is unclear.`
      : `With ${other} held constant, ${subject} ${clause(verdict)}.`;
  }
  return verdict === 'inseparable'
    ? `${capitalized(concepts.join(' and '))} predict the ${subject} together, but these data cannot say which matters.`
    : `These data show no clear effect of either ${concepts.join(' or ')}.`;
}

/** Says why the two unique shares do not add up to the total, unless the gap is too small to show. */
function restInWords(shared: number): string {
  if (shared >= 0.0005) return `; they share the other ${formatPercent(shared)}`;
  return shared <= -0.005 ? '; the two exceed the total because each score masks part of the other’s effect' : '';
}

function sharesInWords(study: Study, outcome: Comparison, shares: Shares): string[] {
  const { joint, verdict } = outcome;
  const [larger, smaller] = sides.toSorted((a, b) => shares[b].value - shares[a].value);
  const adds = (side: Side): string => addsInWords(study, outcome, side);
  const jointP = verdict === 'inseparable' || verdict === 'neither' ? ` (${statedGainP(joint)})` : '';
  return [
    `Across ${counted(outcome.items, 'item')}, the two scores explain ${formatPercent(joint.share)} of the variance in the ${study.measure.many}${afterCovariates(study)}${jointP}.`,
    `Each entered after the other, ${adds(larger)} and ${adds(smaller)}${restInWords(shares.shared.value)}.`,
  ];
}

function directionInWords(study: Study, outcome: Comparison, side: Side): string[] {
  const { alone, unique } = outcome[side];
  const [own, other] = [study[side].phrase, study[otherSide(side)].phrase];
  const wrongWay = `the items that ${own} finds more wordlike ${study.measure.opposite}`;
  if (unique.effect === 'opposite' && keepsItsSign(outcome, side) && alone.effect === 'unclear') {
    return [`With ${other} held constant, ${wrongWay}, which is no support for that model.`];
  }
  if (unique.effect === 'opposite' && alone.effect !== 'opposite') {
    return [
      `With ${other} held constant, ${wrongWay}. That is not clear when it stands alone, so it may only be correcting the other score.`,
    ];
  }
  if (alone.effect !== 'opposite') return [];
  if (unique.effect === 'expected') return [`Until ${other} is held constant, ${wrongWay}.`];
  if (outcome[otherSide(side)].alone.effect !== 'opposite')
    return [`${capitalized(wrongWay)}, which is no support for that model.`];
  return side === 'lexical'
    ? [
        `The items that either model finds more wordlike ${study.measure.opposite}, ${study.measure.ifOpposite ?? 'which supports neither'}.`,
      ]
    : [];
}

function doubtsInWords(study: Study, outcome: Comparison, shares: Shares): string[] {
  const { verdict } = outcome;
  if (verdict === 'both') {
    const { value, low, high } = shares.difference;
    if (sides.some((side) => outcome[side].unique.effect === 'opposite')) return [];
    if (low * high <= 0) return ['These data cannot say which of the two truly adds more.'];
    return [`The lead of ${study[value > 0 ? 'lexical' : 'phonotactic'].phrase} is larger than chance would give.`];
  }
  const unclear = sides.filter((side) => outcome[side].unique.effect === 'unclear');
  const room = unclear.map((side) => `${formatPercent(shares[side].high)} for ${study[side].phrase}`);
  const onlyAlone = unclear.filter((side) => isSignificant(outcome[side].alone) && verdict !== 'inseparable');
  return [
    ...(verdict === 'inseparable' && Math.abs(outcome.between) >= 0.5
      ? [
          `The scores ${correlateAt(study, outcome)}, so it would take more items on which they disagree to separate them.`,
        ]
      : []),
    ...onlyAlone.map(
      (side) =>
        `Taken alone, ${study[side].phrase} explains ${formatPercent(outcome[side].alone.share)} (${statedGainP(outcome[side].alone)}).`,
    ),
    `Not significant does not mean no effect: the data leave room for a unique share of up to ${room.join(' and ')}.`,
  ];
}

function withOtherLexical(study: Study, main: ComparedScores, lexical: Score): string {
  const data = dataOf(study, { ...study, lexical });
  const outcome = main.confound?.held ?? main;
  const other = compareRows(main.confound ? withLengthHeld(study, data) : data);
  const opening = `With ${lexical.phrase} instead${main.confound ? ', and length held constant' : ''}`;
  if (!isDecidable(other)) return `${opening}, there is no result (${conclusionInWords(other)}).`;
  const leads = (comparison: Comparison): boolean =>
    comparison.lexical.unique.share > comparison.phonotactic.unique.share;
  const change =
    conclusionOf(other) !== conclusionOf(outcome)
      ? `the conclusion changes, and ${conclusionInWords(other)}`
      : `the conclusion is the same${leads(other) === leads(outcome) ? '' : ', but the larger share changes sides'}`;
  const adds = (side: Side): string =>
    `${formatPercent(other[side].unique.share)} (${statedGainP(other[side].unique)})`;
  return `${opening}, ${change}: ${lexical.phrase} adds ${adds('lexical')} and ${study.phonotactic.phrase} ${adds('phonotactic')}.`;
}

function aloneInWords(study: Study, outcome: Comparison, side: Side): string {
  const { alone } = outcome[side];
  const reading = {
    expected: '',
    opposite: `, but the items that it finds more wordlike ${study.measure.opposite}`,
    unclear: ', which neither shows an effect nor rules one out',
  }[alone.effect];
  return `On its own, ${study[side].phrase} explains ${formatPercent(alone.share)} of the variance in the ${study.measure.many}${afterCovariates(study)} (${statedGainP(alone)})${reading}.`;
}

function undecided(study: Study, outcome: Comparison): Summary {
  const { verdict, items } = outcome;
  if (verdict === 'too few') {
    return {
      headline: 'There are too few items to say.',
      sentences: [
        `${itemsHave(items)} ${/^[aeiou]/.test(study.measure.one) ? 'an' : 'a'} ${study.measure.one} and both scores, and a conclusion takes at least ${outcome.itemsNeeded}.`,
      ],
    };
  }
  if (verdict === 'constant ratings') {
    return {
      headline: `Every item has the same ${study.measure.one}, so there is nothing to explain.`,
      sentences: [],
    };
  }
  if (verdict === 'identical') {
    return {
      headline: 'The two scores cannot be told apart on these items.',
      sentences: [
        `${study.lexical.phrase} and ${study.phonotactic.phrase} correlate perfectly${afterCovariates(study)}, so neither can add to the other.`,
        aloneInWords(study, outcome, 'lexical'),
        'Choose another model, or add items on which the two disagree.',
      ],
    };
  }
  const untestable = sides.filter((side) => !outcome[side].testable);
  return {
    headline: `${capitalized(listed(untestable.map((side) => conceptOf(study, side))))} cannot be tested on these items.`,
    sentences: sides.map((side) => {
      if (outcome[side].testable) return aloneInWords(study, outcome, side);
      if (!hasValues(study[side])) return `${study[side].phrase} takes transcriptions, which most of these items lack.`;
      const cause = varies(study[side].values)
        ? 'follows entirely from the covariates'
        : 'gives every item the same score';
      return `${study[side].phrase} ${cause}, so these data say nothing about its effect.`;
    }),
  };
}
