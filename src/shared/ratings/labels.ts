import { greatest } from 'd3-array';
import { counted, formatCount, listed, quoted } from '../format';
import type { ResponseKind } from '../project/response';
import type { Exclusions, Reason, Scale, Transform, ValueRule } from '../project/responses';
import type { Account } from './views';

export const reasonLabels: Record<Reason, string> = {
  practice: 'practice',
  check: 'attention check',
  preview: 'preview',
  unfinished: 'unfinished',
  rejected: 'rejected',
  missing: 'missing',
  notRating: 'not a rating',
  outsideScale: 'outside the scale',
  filtered: 'filtered out',
  known: 'already imported',
};

export const ruleLabels: Record<keyof Exclusions, string> = {
  tooFast: 'Too fast',
  tooSlow: 'Too slow',
  unusualTime: 'Unusually fast or slow',
  sameAnswer: 'The same answer throughout',
  failedChecks: 'Failed anchors or catch items',
  tooManyMissing: 'Too many missing',
  lowAgreement: 'Low agreement with the others',
  lowAccuracy: 'Low accuracy',
  byValue: 'By a column’s value',
  byHand: 'By hand',
  misheard: 'Misheard',
};

/** The settings that a rule starts from. */
export const usualExclusions: Partial<Exclusions> = {
  sameAnswer: { share: 1 },
  failedChecks: { checks: [], allowed: 0 },
  tooManyMissing: { share: 0.2 },
  lowAgreement: { below: 0.2 },
  lowAccuracy: { below: 0.75 },
};

export const testLabels: Record<ValueRule['test'], string> = {
  is: 'equal to',
  isNot: 'other than',
  below: 'below',
  above: 'above',
};

/** "“age” above 60" */
export function describeTest({ column, test, values }: ValueRule): string {
  const named = values.map((value) => (value === '' ? 'nothing' : Number.isNaN(Number(value)) ? quoted(value) : value));
  return `${quoted(column)} ${testLabels[test]} ${listed(named, 'or')}`;
}

/** A stored number as people read it: the rating, the chosen word, or whether a decision was correct. */
export function answerInWords(holds: ResponseKind, items: string[], rating: number): string {
  if (holds === 'choice') return items[1 - rating];
  return holds === 'decision' ? ['wrong', 'correct'][rating] : String(rating);
}

export const transformLabels: Record<Transform, string> = {
  none: 'None',
  z: 'z-score per participant',
  arcsine: 'Arcsine',
  log: 'Log',
};

export const kindLabels: Record<Scale['kind'], string> = {
  binary: 'Yes or no',
  ordinal: 'Points',
  continuous: 'Slider or means',
  magnitude: 'Magnitude estimates',
};

/** "a scale from 1 to 7". */
export function describeScale({ kind, min, max, labels }: Scale): string {
  if (kind === 'magnitude') return 'an open scale (magnitude estimation)';
  if (kind !== 'binary') return `a scale from ${min} to ${max}`;
  // Each end takes its longest label: “yes”, and not “y”.
  const [low, high] = [min, max].map(
    (end) =>
      greatest(
        labels.filter(([, value]) => value === end),
        ([label]) => label.length,
      )?.[0],
  );
  return `a two-point scale (${low && high ? `${min} = “${low}”, ${max} = “${high}”` : `${min} or ${max}`})`;
}

/** "36 cells gave 23 ratings. Left out: 6 preview, 6 unfinished, 1 missing." */
export function describeAccount({ total, unit, added, leftOut }: Account, noun = 'rating'): string {
  const groups = leftOut.map(
    ({ reason, count }) => `${formatCount(count)} ${reasonLabels[reason].replace('rating', noun)}`,
  );
  return `${counted(total, unit)} gave ${counted(added, noun)}.${groups.length > 0 ? ` Left out: ${groups.join(', ')}.` : ''}`;
}
