import { range } from 'd3-array';
import { LRUCache } from 'lru-cache';
import { onlyText, type View } from '../../../../../shared/api/analysis';
import type { Plot } from '../../../../../shared/figures/plot';
import { formatNumber, formatR } from '../../../../../shared/format';
import type { Progress } from '../../../../../shared/progress';
import { modelsSection } from '../../../../../shared/project/models';
import { tableOf } from '../../../../../shared/table';
import { type Domain, trainingSet } from '../../../models/training';
import { seededRandom } from '../../../random';
import { crossValidatedR2, FOLDS, heldOutError, splitIntoFolds } from '../../../stats/cross-validation';
import { fitLinear } from '../../../stats/linear-fit';
import { varies } from '../../../stats/vectors';
import { fitGnm, type GnmFit, type GnmFits, type GnmParameters } from '../gnm-fit/fit-gnm';
import { scoreOf, withParameters } from '../scoring';
import type { Study } from '../study';
import type { ViewDefinition } from './definition';
import { scatterOf } from './scatter';

/** Two for each fold. */
const MIN_ITEMS = 2 * FOLDS;

/** A gain in cross-validated R² below this is within what another random split into folds would give. */
const NEGLIGIBLE = 0.01;

interface GnmVersion extends Omit<GnmFit, 'parameters'> {
  label: string;
  parameters: GnmParameters & { domain: Domain };
  scores: number[];
  r2: number;
}

interface Fitted {
  /** The defaults, then with the indel cost and decay fitted, then with the frequency weight too. */
  versions: GnmVersion[];
  /** The fitted version to use: the simpler one, unless the other predicts held-out items better. */
  best: GnmVersion;
  range: GnmFits['range'];
}

const recent = new LRUCache<string, Fitted>({ max: 4 });

/** The fit, or the reason why there is none. */
export function fittedGnm(study: Study, progress: Progress): Fitted | string {
  const { lexicon, words, ipa, ratings, seed } = study;
  if (words.length < MIN_ITEMS)
    return `Fitting the GNM takes at least ${MIN_ITEMS} items, and there are ${words.length}.`;
  const preset = study.score('gnm');
  if (!varies(ratings) || !varies(preset.values))
    return `The GNM cannot be fitted, since the ${study.measure.many} or its scores are the same for every item.`;
  const defaults = preset.parameters as unknown as GnmVersion['parameters'];
  const key = JSON.stringify([lexicon.fingerprint, defaults, ipa, ratings, seed]);
  const known = recent.get(key);
  if (known) return known;

  const splits = splitIntoFolds(words.length, seededRandom(seed));
  const set = trainingSet(lexicon, defaults.domain);
  const fits = fitGnm({ set, alphabet: lexicon.alphabet, words, ratings }, splits, progress);
  const version = (label: string, fit: GnmFit): GnmVersion => {
    const parameters = { ...defaults, ...fit.parameters };
    const scores = scoreOf(
      { lexicon, models: withParameters(modelsSection.parse({}), 'gnm', () => parameters) },
      words,
      'gnm',
    ).values;
    return { ...fit, label, parameters, scores, r2: fitLinear([scores], ratings).r2 };
  };
  const cvR2 = crossValidatedR2(
    splits.map((split) => heldOutError(preset.values, ratings, split)),
    ratings,
  );
  const plain = version('Indel and decay fitted', fits.plain);
  const weighted = fits.weighted && version('Frequency weight fitted too', fits.weighted);
  const fitted = {
    versions: [
      version('Defaults', { parameters: defaults, cvR2, atLimit: false }),
      plain,
      ...(weighted ? [weighted] : []),
    ],
    best: weighted && weighted.cvR2 > Math.max(cvR2, plain.cvR2) + NEGLIGIBLE ? weighted : plain,
    range: fits.range,
  };
  recent.set(key, fitted);
  return fitted;
}

function show(study: Study, progress: Progress): View {
  const fitted = fittedGnm(study, progress);
  if (typeof fitted === 'string') return onlyText(fitted);
  const { versions, best } = fitted;
  const weighted = versions.at(2);
  const note = 'A real word’s weight is A·x² + B·x + C, where x is log(frequency + 2).';
  const table = tableOf({ id: 'fitted-gnm', title: `The GNM fitted to the ${study.measure.many}`, note }, versions, [
    { key: 'version', label: 'GNM', of: ({ label }) => label },
    {
      key: 'indel',
      label: 'Indel',
      format: 'number',
      digits: 2,
      help: 'The cost of an insertion or a deletion.',
      of: ({ parameters }) => parameters.indel,
    },
    {
      key: 'decay',
      label: 'Decay',
      format: 'number',
      digits: 2,
      help: 'How fast support falls with distance.',
      of: ({ parameters }) => parameters.decay,
    },
    ...(['a', 'b', 'c'] as const).map((key) => ({
      key,
      label: key.toUpperCase(),
      format: 'number' as const,
      of: ({ parameters }: GnmVersion) => parameters[key],
    })),
    {
      key: 'r2',
      label: 'R² in sample',
      format: 'r',
      digits: 3,
      help: 'On the items that it was fitted to, which flatters it.',
      of: ({ r2 }) => r2,
    },
    {
      key: 'cvR2',
      label: 'Cross-validated R²',
      format: 'r',
      digits: 3,
      help: `Each of ${FOLDS} folds is predicted by a fit to the others. This is the R² to report.`,
      of: ({ cvR2 }) => cvR2,
    },
  ]);
  const scatter = scatterOf(
    study,
    { id: 'fitted_gnm', label: 'Fitted GNM', tone: 'lexical', values: best.scores },
    'Fitted GNM, in sample',
  );
  return {
    text: inWords(fitted),
    plots: [{ ...scatter, id: 'fitted-gnm' }, ...(weighted ? [weightPlot(weighted, fitted.range)] : [])],
    tables: [table],
  };
}

function inWords({ versions: [defaults, plain, ...rest], best }: Fitted): string[] {
  const { indel, decay } = plain.parameters;
  const fit = ({ r2, cvR2 }: GnmVersion): string => `cross-validated R² = ${formatR(cvR2)} (${formatR(r2)} in sample)`;
  const gain = plain.cvR2 > defaults.cvR2 + NEGLIGIBLE ? 'against' : 'which was not clearly above the';
  return [
    `With a fitted indel cost of ${formatNumber(indel)} and decay of ${formatNumber(decay)}, the GNM reached ${fit(plain)}, ${gain} ${formatR(defaults.cvR2)} with its default parameters.`,
    ...rest.map(
      (weighted) =>
        `Fitting the frequency weight as well ${weighted === best ? 'improved' : 'did not clearly improve'} the prediction of held-out items, ${fit(weighted)}.`,
    ),
    ...(best.atLimit
      ? ['A fitted value lay at the end of the range searched, and was thus not determined by the data.']
      : []),
  ];
}

function weightPlot({ parameters: { a, b, c } }: GnmVersion, [least, greatest]: GnmFits['range']): Plot {
  const logs = range(49).map((step) => least + ((greatest - least) * step) / 48);
  const x = logs.map((log) => log / Math.LN10);
  return {
    id: 'gnm-weight',
    title: 'Fitted weight by word frequency',
    x: { label: 'log₁₀(frequency + 2)' },
    y: { label: 'Weight of a real word' },
    marks: [
      { kind: 'rule', axis: 'y', value: 1, label: 'Average' },
      { kind: 'line', x, y: logs.map((log) => Math.max(0, (a * log + b) * log + c)), color: 'lexical' },
    ],
  };
}

export const gnmView: ViewDefinition = {
  name: 'gnm',
  label: 'Fitted GNM',
  question: 'models',
  help: 'The GNM’s best case: its parameters are fitted to these data, and judged on items held out of the fit.',
  topic: 'fitted-gnm',
  show,
  needsSounds: true,
  applies: ({ study }) => (study.transcribed ?? study).items.length >= MIN_ITEMS,
  inPaper: {
    title: 'Fitted GNM',
    isRun: ({ plan }) => plan.choices.fitGnm,
    standing: ({ plan }) => (plan.choices.fitGnm ? 'exploratory' : 'omitted'),
    methods: () => [
      [
        `The GNM’s indel cost (0.05 to 2), decay (0.31 to 24.85) and, where the lexicon has frequencies, a nonnegative quadratic weight on log frequency were fitted by least squares, and the whole fit was evaluated by ${FOLDS}-fold cross-validation.`,
      ],
    ],
  },
};
