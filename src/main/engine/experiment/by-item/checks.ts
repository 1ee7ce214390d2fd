import { cross, groups, range, sort } from 'd3-array';
import { capitalized, listed } from '../../../../shared/format';
import { ignoreProgress, type Progress, stage } from '../../../../shared/progress';
import { cached } from '../../memoize';
import { influenceOf } from '../../stats/linear-fit';
import { type Comparison, type Data, isDecidable, type Side } from './comparison';
import { withLengthHeld } from './length-check';
import { outcomeOf } from './outcome';
import { concluded, conclusionOf } from './phrases';
import { compareRows, dataOf, type Pair, type Score, type Study } from './study';

export const OTHER_MODELS = 'Other models';

/** Both orders of entry, with one thing changed. */
export interface Check extends Pair {
  change: string;
  /** The change for a sentence: “with length as a covariate”. */
  phrase: string;
  comparison: Comparison;
}

export interface Checks {
  /** The conclusion to check is the headline's, which holds length constant where that matters. */
  main: Check;
  mainData: Data;
  holdsLength: boolean;
  /** Whether the covariates already hold length constant, or the items have one length. */
  isLengthIdle: boolean;
  /** With length held constant (or left free, if the main check holds it), and with other lexicons and weightings. */
  settings: Check[];
  /** With the misheard trials dropped if the main check keeps them, or kept if it drops them. */
  trials?: Check;
  pairs: Check[];
}

const known = new WeakMap<Study, Checks>();

export const checksOf = (study: Study, progress: Progress): Checks => cached(known, study, () => run(study, progress));

function run(study: Study, progress: Progress): Checks {
  const holdsLength = outcomeOf(study).confound !== undefined;
  const dataFor = (pair: Pair, items = study): Data =>
    holdsLength ? withLengthHeld(items, dataOf(items, pair)) : dataOf(items, pair);
  const check = (change: string, phrase: string, pair: Pair, data = dataFor(pair)): Check => ({
    change,
    phrase,
    lexical: pair.lexical,
    phonotactic: pair.phonotactic,
    comparison: compareRows(data),
  });
  const main = check('None (the main analysis)', '', study);

  const compared = study.compared(stage(progress, 0, 0.5));
  const candidates = (side: Side): Score[] => [
    study[side],
    ...compared.filter(
      ({ name, family, isPartlyLexical }) => family === side && !isPartlyLexical && name !== study[side].name,
    ),
  ];
  const pairs = cross(candidates('lexical'), candidates('phonotactic'))
    .slice(1)
    .map(([lexical, phonotactic]) =>
      check(
        OTHER_MODELS,
        phonotactic === study.phonotactic ? `with ${lexical.phrase} in place of ${study.lexical.phrase}` : '',
        { lexical, phonotactic },
      ),
    );

  const length = holdsLength
    ? check('Length left free', 'with length left free', study, dataOf(study))
    : check('Length as a covariate', 'with length as a covariate', study, withLengthHeld(study));
  const isLengthKnown = length.comparison.items > 0;
  const isLengthIdle = isLengthKnown && length.comparison.itemsNeeded === main.comparison.itemsNeeded;
  const settings = [
    ...(isLengthKnown && !isLengthIdle ? [length] : []),
    ...study.alternatives(stage(progress, 0.5, 1)).map((pair) => check(pair.label, pair.phrase, pair)),
  ];

  const other = study.otherTrials?.(ignoreProgress);
  const trials =
    other &&
    check(other.label, `with the ${other.label.toLowerCase()}`, other.study, dataFor(other.study, other.study));
  return { main, mainData: dataFor(study), holdsLength, isLengthIdle, settings, trials, pairs };
}

export const overturns = ({ comparison }: Check, main: Check): boolean =>
  isDecidable(comparison) && conclusionOf(comparison) !== conclusionOf(main.comparison);

/** A sentence for each other conclusion. */
export function upsetsInWords(checks: Check[], main: Check): string[] {
  const upsets = checks.filter((check) => overturns(check, main));
  return groups(upsets, (check) => concluded(check, check.comparison)).map(([outcome, alike]) => {
    const changes = alike.map(({ phrase }) => phrase);
    return `${capitalized(listed(changes, 'or'))}, ${outcome}.`;
  });
}

/** The rows with a Cook's distance above 4/n, the most influential first. */
export function influentialRows({ fit, items }: Comparison): number[] {
  const { cook } = influenceOf(fit);
  return sort(
    range(items).filter((row) => cook[row] > 4 / items),
    (row) => -cook[row],
  );
}

export function compareWithout(data: Data, rows: number[]): Comparison {
  const dropped = new Set(rows);
  return compareRows(
    data,
    range(data.ratings.length).filter((row) => !dropped.has(row)),
  );
}
