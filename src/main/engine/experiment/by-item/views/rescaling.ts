import type { View } from '../../../../../shared/api/analysis';
import { formatNumber, formatR } from '../../../../../shared/format';
import { type Progress, stage } from '../../../../../shared/progress';
import { tableOf } from '../../../../../shared/table';
import { seededRandom } from '../../../random';
import { hayesWilson2008 } from '../../../references/phonotactic';
import { pearson } from '../../../stats/correlation';
import { crossValidatedR2, FOLDS, heldOutError, splitIntoFolds } from '../../../stats/cross-validation';
import { fitRescaling } from '../../../stats/rescaling';
import { pick } from '../../../stats/vectors';
import { sides } from '../comparison';
import { type Score, scoredRows, type Study } from '../study';
import type { ViewDefinition } from './definition';
import { scatterOf } from './scatter';

interface Rescaled {
  score: Score;
  temperature: number;
  values: number[];
  r: { plain: number; rescaled: number };
  cvR2: { plain: number; rescaled: number };
}

function rescale(study: Study, score: Score): Rescaled {
  const rows = scoredRows(score);
  const wordlikeness = score.values.map((value) => (score.higherIsWorse ? -value : value));
  const [x, y] = [pick(wordlikeness, rows), pick(study.ratings, rows)];
  const upright = study.measure.higherIsWorse ? y.map((value) => -value) : y;
  const { temperature, apply } = fitRescaling(x, upright);
  const splits = splitIntoFolds(rows.length, seededRandom(study.seed));
  const plain = splits.map((split) => heldOutError(x, y, split));
  const refitted = splits.map((split) =>
    heldOutError(x.map(fitRescaling(pick(x, split.train), pick(upright, split.train)).apply), y, split),
  );
  return {
    score,
    temperature,
    values: wordlikeness.map(apply),
    r: { plain: pearson(x, y), rescaled: pearson(x.map(apply), y) },
    cvR2: { plain: crossValidatedR2(plain, y), rescaled: crossValidatedR2(refitted, y) },
  };
}

function inWords({ score, temperature, r, cvR2 }: Rescaled): string {
  const name = score.higherIsWorse ? `the negative of ${score.phrase}` : score.phrase;
  if (temperature === Infinity) return `Rescaling did not improve the fit of ${name} (r = ${formatR(r.plain, 3)}).`;
  const change = ({ plain, rescaled }: Rescaled['r']): string => `from ${formatR(plain, 3)} to ${formatR(rescaled, 3)}`;
  return `Rescaling ${name} (T = ${formatNumber(temperature)}) changed r ${change(r)}, and the cross-validated R² ${change(cvR2)}.`;
}

function show(study: Study, progress: Progress): View {
  const all = study
    .compared(stage(progress, 0, 0.5))
    .map((score, done, { length }) => (progress(0.5 + done / length / 2, 'Rescaling'), rescale(study, score)))
    .filter(({ r }) => !Number.isNaN(r.plain));
  const main = all.filter(({ score }) => sides.some((side) => study[side].name === score.name));
  const note =
    'T is empty where no curve fits better than the score as it is. A score that falls with wordlikeness is negated first.';
  const table = tableOf({ id: 'rescaling', title: 'Scores rescaled to exp(score / T)', note }, all, [
    { key: 'model', label: 'Model', of: ({ score }) => score.label },
    {
      key: 'temperature',
      label: 'T',
      format: 'number',
      help: 'The temperature that gives the strongest correlation.',
      of: ({ temperature }) => (temperature < Infinity ? temperature : null),
    },
    { key: 'r', label: 'r', format: 'r', digits: 3, help: 'Before rescaling.', of: ({ r }) => r.plain },
    { key: 'r_rescaled', label: 'r rescaled', format: 'r', digits: 3, of: ({ r }) => r.rescaled },
    {
      key: 'cvR2',
      label: '10-fold R²',
      format: 'r',
      digits: 3,
      help: 'Cross-validated, before rescaling.',
      of: ({ cvR2 }) => cvR2.plain,
    },
    {
      key: 'cvR2_rescaled',
      label: '10-fold R² rescaled',
      format: 'r',
      digits: 3,
      help: 'Cross-validated, with T fitted anew in each fold.',
      of: ({ cvR2 }) => cvR2.rescaled,
    },
  ]);
  const plots = main
    .filter(({ temperature }) => temperature < Infinity)
    .map(({ score, values }) => {
      const rescaled = { ...score, values, id: `rescaled_${score.id}`, label: 'exp(score / T), highest item = 1' };
      return scatterOf(study, rescaled, `${score.label}, rescaled`);
    });
  return {
    text:
      main.length > 0
        ? main.map(inWords)
        : [`Neither score varied with the ${study.measure.many}, which left nothing to rescale.`],
    plots,
    tables: [table],
  };
}

export const rescalingView: ViewDefinition = {
  name: 'rescaling',
  label: 'Rescaling',
  question: 'models',
  help: 'Hayes and Wilson bend a score to exp(score / T), since judgments level off among the worst words.',
  topic: 'rescaling',
  show,
  inPaper: {
    title: 'Rescaled scores',
    methods: () => [
      [
        `Scores were rescaled to exp(score / T), with T fitted to the data (Hayes & Wilson, 2008), and the fit was evaluated by ${FOLDS}-fold cross-validation.`,
        hayesWilson2008,
      ],
    ],
  },
};
