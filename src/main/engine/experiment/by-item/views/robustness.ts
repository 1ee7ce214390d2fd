import { cross } from 'd3-array';
import type { View } from '../../../../../shared/api/analysis';
import type { MarkOf, Plot } from '../../../../../shared/figures/plot';
import { ignoreProgress, type Progress, stage } from '../../../../../shared/progress';
import { tableOf } from '../../../../../shared/table';
import { type Data, isDecidable, type Side, sides } from '../comparison';
import { withLengthHeld } from '../length-check';
import { outcomeOf } from '../outcome';
import { compareRows, dataOf, type Pair, type Score, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { comparisonFields } from './fields';
import { GRAY } from './scatter';
import { type Check, survivalInWords } from './survival';

const OTHER_MODELS = 'Other models';

function show(study: Study, progress: Progress): View {
  // The conclusion to check is the headline's, which holds length constant where that matters.
  const holdsLength = outcomeOf(study).confound !== undefined;
  const dataFor = (pair: Pair): Data =>
    holdsLength ? withLengthHeld(study, dataOf(study, pair)) : dataOf(study, pair);
  const check = (change: string, pair: Pair, data = dataFor(pair)): Check => ({
    change,
    lexical: pair.lexical,
    phonotactic: pair.phonotactic,
    comparison: compareRows(data),
  });
  const main = check('None (the main analysis)', study);

  const compared = study.compared(stage(progress, 0, 0.5));
  const candidates = (side: Side): Score[] => [
    study[side],
    ...compared.filter(
      ({ name, family, isPartlyLexical }) => family === side && !isPartlyLexical && name !== study[side].name,
    ),
  ];
  const otherPairs = cross(candidates('lexical'), candidates('phonotactic'))
    .slice(1)
    .map(([lexical, phonotactic]) => check(OTHER_MODELS, { lexical, phonotactic }));

  const lengthCheck = holdsLength
    ? check('Length left free', study, dataOf(study))
    : check('Length as a covariate', study, withLengthHeld(study));
  const lengthIsKnown = lengthCheck.comparison.items > 0;
  const lengthIsNew = lengthIsKnown && lengthCheck.comparison.itemsNeeded !== main.comparison.itemsNeeded;
  const otherSettings = [
    ...(lengthIsNew ? [lengthCheck] : []),
    ...study.alternatives(stage(progress, 0.5, 1)).map((pair) => check(pair.label, pair)),
  ];

  const other = study.otherTrials?.(ignoreProgress);
  const otherTrials =
    other && check(other.label, other.study, holdsLength ? withLengthHeld(other.study) : dataOf(other.study));

  const checks = [main, otherTrials ?? [], otherSettings, otherPairs].flat();
  const note = `Each row repeats both orders of entry with one thing changed.${holdsLength ? ' Length is held constant, except where it says otherwise.' : lengthIsNew || !lengthIsKnown ? '' : ' Length is already held constant.'}${sides.some((side) => study[side].hasGrammar) ? ' A learned grammar is not learned again for other lexicons.' : ''}`;
  const table = tableOf({ id: 'robustness', title: 'Robustness of the conclusion', note }, checks, [
    { key: 'change', label: 'Change', of: ({ change }) => change },
    ...sides.map((side) => ({
      key: side,
      label: side === 'lexical' ? 'Lexical' : 'Phonotactic',
      tone: side,
      of: (row: Check) => row[side].name,
    })),
    ...comparisonFields<Check>(),
  ]);
  return {
    text: survivalInWords(main, otherSettings, otherPairs, otherTrials),
    plots: [sharesPlot(main, [otherTrials ?? [], otherSettings].flat(), otherPairs)],
    tables: [table],
  };
}

/** Above the dashed line the phonotactic share is the larger. */
function sharesPlot(main: Check, settings: Check[], pairs: Check[]): Plot {
  const points = (legend: string, color: number, checks: Check[]): MarkOf<'points'> => {
    const decided = checks.filter(({ comparison }) => isDecidable(comparison));
    const [x, y] = sides.map((side) => decided.map(({ comparison }) => comparison[side].unique.share));
    const words = decided.map((check) =>
      settings.includes(check) ? check.change : `${check.lexical.name} + ${check.phonotactic.name}`,
    );
    const named = checks.includes(main) ? { words: words.map(() => legend), labeled: [legend] } : { words };
    return { kind: 'points', x, y, legend, color, ...named };
  };
  const layers = [
    points(OTHER_MODELS, GRAY, pairs),
    points('Other settings', 0, settings),
    points('Main analysis', 1, [main]),
  ];
  const even = Math.min(Math.max(0, ...layers.flatMap(({ x }) => x)), Math.max(0, ...layers.flatMap(({ y }) => y)));
  return {
    id: 'robustness',
    title: 'Unique shares in every check',
    x: { label: 'The lexical score adds', format: 'percent' },
    y: { label: 'The phonotactic score adds', format: 'percent' },
    marks: [
      { kind: 'line', x: [0, even], y: [0, even], dashed: true, color: GRAY },
      ...layers.filter(({ x }) => x.length > 0),
    ],
  };
}

export const robustnessView: ViewDefinition = {
  name: 'robustness',
  label: 'Robustness',
  help: 'Both orders again with other models, other lexicons, frequency weighting, and length held constant.',
  topic: 'robustness',
  show,
  needsBothScores: true,
  methods: ({ otherTrials }) => [
    [
      `As a check of robustness, both orders were repeated for every pair of a lexical and a phonotactic model and, where these made a difference, with length as a covariate and with other choices of lexicon and frequency weighting.${otherTrials ? ' They were also run both with and without the misheard trials.' : ''}`,
    ],
  ],
};
