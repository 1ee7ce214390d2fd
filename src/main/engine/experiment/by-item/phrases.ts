import { capitalized, counted, formatNumber, formatR, listed, statedP } from '../../../../shared/format';
import { pearson } from '../../stats/correlation';
import type { Interval } from '../../stats/correlation-tests';
import type { Gain } from '../../stats/linear-fit';
import { type Comparison, otherSide, type Side, sides } from './comparison';
import type { Pair, Study } from './study';

/** "1 item has", "2 items have". */
export function itemsHave(count: number): string {
  return counted(count, 'item has', 'items have');
}

/** "correlate at r = .88", as the tables have it. With covariates, the partial correlation follows under its name. */
export function correlateAt(
  { lexical, phonotactic, covariates }: Study,
  { between }: Comparison,
  verb = 'correlate',
): string {
  const held = listed(covariates.map(({ phrase }) => phrase));
  const partial = held && ` (partial r = ${formatR(between)}, with ${held} held constant)`;
  return `${verb} at r = ${formatR(pearson(lexical.values, phonotactic.values))}${partial}`;
}

export function rRange({ low, high }: Interval): string {
  return `[${formatR(low)}, ${formatR(high)}]`;
}

/** A gain has no p where the other predictors already fit perfectly. */
export function statedGainP({ p }: Gain): string {
  return Number.isNaN(p) ? 'nothing left to explain' : statedP(p);
}

/** "F(1, 89) = 7.52, p = .007". */
export function statedF(gain: Gain): string {
  const test = Number.isNaN(gain.f) ? '' : `F(${gain.df.join(', ')}) = ${formatNumber(gain.f)}, `;
  return test + statedGainP(gain);
}

type Wording = [label: string, clause: string];

function wordingOf(comparison: Comparison): Wording {
  const isOpposite = (side: Side): boolean => comparison[side].unique.effect === 'opposite';
  const named = (side: Side): string => (isOpposite(side) ? `${side} in reverse` : side);
  const clause = (side: Side): string => `the ${side} score ${isOpposite(side) ? 'runs the wrong way' : 'matters'}`;
  const { verdict } = comparison;
  switch (verdict) {
    case 'both':
      return sides.some(isOpposite)
        ? [capitalized(sides.map(named).join('; ')), sides.map(clause).join(' and ')]
        : ['Both', 'both scores matter'];
    case 'lexical':
    case 'phonotactic':
      return [
        capitalized(`${named(verdict)}; ${otherSide(verdict)} unclear`),
        `${clause(verdict)}, while the ${otherSide(verdict)} one’s part is unclear`,
      ];
    case 'inseparable':
      return sides.some((side) => comparison[side].alone.effect === 'opposite')
        ? ['Together, in reverse', 'the scores matter together, but the wrong way round']
        : ['Together, not separately', 'the scores matter together, but cannot be separated'];
    case 'neither':
      return ['Neither is clear', 'neither score has a clear effect'];
    case 'identical':
      return ['Identical scores', 'the scores are identical'];
    case 'untestable':
      return ['A score does not vary', 'a score does not vary'];
    case 'constant ratings':
      return ['The items do not differ', 'the items do not differ'];
    case 'too few':
      return ['Too few items', 'there are too few items'];
  }
}

/** A comparison's conclusion in a few words, for tables. Two analyses agree when these are equal. */
export function conclusionOf(comparison: Comparison): string {
  return wordingOf(comparison)[0];
}

/** The same for a sentence, after "the conclusion is that". */
export function conclusionInWords(comparison: Comparison): string {
  return wordingOf(comparison)[1];
}

/** A comparison's conclusion as a paper states it, after “With length held constant,”. */
export function concluded(pair: Pair, comparison: Comparison): string {
  const added = (side: Side): string =>
    pair[side].phrase + (comparison[side].unique.effect === 'opposite' ? ' (in the reverse direction)' : '');
  const { verdict } = comparison;
  switch (verdict) {
    case 'both':
      return sides.some((side) => comparison[side].unique.effect === 'opposite')
        ? `${sides.map(added).join(' and ')} each added significantly to the other`
        : 'each score added significantly to the other';
    case 'lexical':
    case 'phonotactic':
      return `only ${added(verdict)} added significantly to the other score`;
    case 'inseparable':
      return 'the two scores were significant together, but neither added significantly to the other';
    case 'neither':
      return 'the two scores explained no significant share of the variance';
    case 'identical':
      return 'the two scores correlated perfectly, and could not be compared';
    case 'untestable':
      return `${listed(sides.filter((side) => !comparison[side].testable).map((side) => pair[side].phrase))} did not vary independently, and could not be tested`;
    case 'constant ratings':
      return 'the items did not differ, which left nothing to explain';
    case 'too few':
      return 'the items were too few to compare the scores';
  }
}
