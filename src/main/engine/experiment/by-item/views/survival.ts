import { greatest } from 'd3-array';
import { capitalized, counted, formatCount } from '../../../../../shared/format';
import { type Check, overturns, upsetsInWords } from '../checks';
import { type Comparison, isDecidable, type Side, sides } from '../comparison';
import { concluded, conclusionOf } from '../phrases';

const isDecided = ({ comparison }: Check): boolean => isDecidable(comparison);

/** Whether the conclusion survives the checks. The first sentence stands on its own. */
export function survivalInWords(main: Check, allSettings: Check[], allPairs: Check[], otherTrials?: Check): string[] {
  const bothWays = otherTrials ? [otherTrialsInWords(main, otherTrials)] : [];
  if (!isDecided(main)) return ['The main analysis reached no conclusion, so there was none to check.', ...bothWays];
  const [settings, pairs] = [allSettings, allPairs].map((some) => some.filter(isDecided));
  const checks = [...settings, ...pairs];
  if (checks.length === 0)
    return ['No other analysis of these items could be made to check the conclusion.', ...bothWays];

  const differs = (check: Check): boolean => overturns(check, main);
  const tally = (some: Check[], singular: string, plural: string): string[] => {
    const holding = some.length - some.filter(differs).length;
    if (holding === 2 && some.length === 2) return [`both ${plural}`];
    const share = holding === some.length && holding > 1 ? 'all' : `${formatCount(holding)} of`;
    return some.length === 0 ? [] : [`${share} ${counted(some.length, singular, plural)}`];
  };
  const tallies = [
    ...tally(settings, 'change of lexicon, frequency or length', 'changes of lexicon, frequency or length'),
    ...tally(pairs, 'other pair of models', 'other pairs of models'),
  ];
  const fallsWithTrials = otherTrials && differs(otherTrials);
  const undecided = allSettings.length + allPairs.length - checks.length;
  return [
    `The conclusion ${checks.some(differs) || fallsWithTrials ? 'did not survive' : 'survived'} every check: it held for ${tallies.join(' and for ')}${fallsWithTrials ? `, but not ${otherTrials.phrase}` : ''}.`,
    ...bothWays,
    ...upsetsInWords(settings, main),
    ...strongestInWords(main, pairs),
    countsInWords(checks),
    ...(undecided > 0 ? [`No conclusion was reached in ${counted(undecided, 'further check')}.`] : []),
  ];
}

function otherTrialsInWords(main: Check, other: Check): string {
  const start = capitalized(other.phrase);
  if (!isDecided(other)) return `${start}, the analysis reached no conclusion.`;
  const isSame = isDecided(main) && conclusionOf(other.comparison) === conclusionOf(main.comparison);
  return `${start}, the conclusion ${isSame ? 'was the same' : 'changed'}: ${concluded(other, other.comparison)}.`;
}

/** A weak model flatters its rival, so the fairest of the other pairs is that of the strongest of each kind. */
function strongestInWords(main: Check, pairs: Check[]): string[] {
  const strength = ({ comparison }: Check): number =>
    sides.reduce(
      (sum, side) => sum + (comparison[side].alone.effect === 'expected' ? comparison[side].alone.share : -1),
      0,
    );
  const best = greatest([main, ...pairs], strength) ?? main;
  if (best === main || sides.some((side) => best.comparison[side].alone.effect !== 'expected')) return [];
  return [
    `With the strongest model of each kind, ${best.lexical.phrase} and ${best.phonotactic.phrase}, ${concluded(best, best.comparison)}.`,
  ];
}

function countsInWords(checks: Check[]): string {
  const count = (test: (comparison: Comparison) => boolean): string =>
    formatCount(checks.filter(({ comparison }) => test(comparison)).length);
  const supported = (side: Side): string => count((comparison) => comparison[side].unique.effect === 'expected');
  const larger = count(({ lexical, phonotactic }) => phonotactic.unique.share > lexical.unique.share);
  return (
    `Over ${counted(checks.length, 'check')}, the lexical score added significantly and in the expected direction in ${supported('lexical')}, ` +
    `and the phonotactic score in ${supported('phonotactic')}; the phonotactic score added the larger share of variance in ${larger}.`
  );
}
