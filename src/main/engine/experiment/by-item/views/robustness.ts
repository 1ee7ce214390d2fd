import type { View } from '../../../../../shared/api/analysis';
import type { MarkOf, Plot } from '../../../../../shared/figures/plot';
import { paragraphOf } from '../../../../../shared/findings';
import { ignoreProgress, type Progress } from '../../../../../shared/progress';
import { tableOf } from '../../../../../shared/table';
import { type Check, checksOf, OTHER_MODELS } from '../checks';
import { isDecidable, sides } from '../comparison';
import { concluded } from '../phrases';
import type { Study } from '../study';
import type { ViewDefinition } from './definition';
import { comparisonFields } from './fields';
import { GRAY } from './scatter';
import { survivalInWords } from './survival';

function show(study: Study, progress: Progress): View {
  const { main, holdsLength, isLengthIdle, settings, trials, pairs } = checksOf(study, progress);
  const checks = [main, trials ?? [], settings, pairs].flat();
  const note = `Each row repeats both orders of entry with one thing changed.${holdsLength ? ' Length is held constant, except where it says otherwise.' : isLengthIdle ? ' Length is already held constant.' : ''}${sides.some((side) => study[side].hasGrammar) ? ' A learned grammar is not learned again for other lexicons.' : ''}`;
  const table = tableOf({ id: 'robustness', title: 'Robustness of the conclusion', note }, checks, [
    { key: 'change', label: 'Change', of: ({ change }) => change },
    ...sides.map((side) => ({
      key: side,
      label: side === 'lexical' ? 'Lexical' : 'Phonotactic',
      tone: side,
      of: (row: Check) => row[side].label,
    })),
    ...comparisonFields<Check>(),
  ]);
  return {
    text: survivalInWords(main, settings, pairs, trials),
    plots: [sharesPlot(main, [trials ?? [], settings].flat(), pairs)],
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
  question: 'scores',
  help: 'Both orders again with other models, other lexicons, frequency weighting, and length held constant.',
  topic: 'robustness',
  show,
  needsBothScores: true,
  inPaper: {
    title: 'Robustness',
    // The regression itself may be left out.
    findings: ({ study }, { text }) => ({
      results: paragraphOf(
        `In the main regression, ${concluded(study, checksOf(study, ignoreProgress).main.comparison)}.`,
        ...text,
      ),
    }),
    methods: ({ otherTrials }) => [
      [
        `Both orders of entry were repeated for every pair of a lexical and a phonotactic model, with length as a covariate, and with other choices of lexicon and frequency weighting.${otherTrials ? ' They were also run both with and without the misheard trials.' : ''}`,
      ],
    ],
  },
};
