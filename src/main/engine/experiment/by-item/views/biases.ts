import type { View } from '../../../../../shared/api/analysis';
import { formatPercent, formatR, listed } from '../../../../../shared/format';
import { type Table, tableOf } from '../../../../../shared/table';
import { albright2007Onsets } from '../../../references/phonotactic';
import { isSignificant } from '../../../stats/distributions';
import { fitLinear, type Gain, gainOver, type LinearFit } from '../../../stats/linear-fit';
import { standardErrors } from '../../../stats/least-squares';
import { varies } from '../../../stats/vectors';
import { compare, type Side } from '../comparison';
import { statedF } from '../phrases';
import { dataOf, type Score, type Study } from '../study';
import type { Method, ViewDefinition } from './definition';
import { testFields } from './fields';
import { firstEntered } from './orders';
import { scatterOf } from './scatter';

interface Step {
  side: Side;
  added: Score;
  fit: LinearFit;
  gain: Gain;
  /** The slope and its standard error once the whole sequence is in. */
  slope: number;
  se: number;
}

function sequenceOf(study: Study, side: Side, biases: Score[]): Step[] {
  const scores = [study[side], ...biases];
  const fitOn = (count: number): LinearFit =>
    fitLinear(
      scores.slice(0, count).map(({ values }) => values),
      study.ratings,
    );
  const full = fitOn(scores.length);
  return scores.map((added, i) => {
    const fit = fitOn(i + 1);
    return {
      side,
      added,
      fit,
      gain: gainOver(fitOn(i), fit),
      slope: full.coefficients[i + 1],
      se: standardErrors(full)[i + 1],
    };
  });
}

function inWords({ measure }: Study, [first, ...rest]: Step[]): string {
  const steps = rest.map(({ added, fit, gain }, place) => {
    // The test is of this step, so the direction is too: a later bias can turn the slope around.
    const isBackward = fit.coefficients.at(-1) > 0 !== measure.higherIsWorse && isSignificant(gain);
    const share = formatPercent(gain.share);
    const explained = place === 0 ? `explained a further ${share} of the variance` : `then a further ${share}`;
    return `${added.phrase} ${explained} (${statedF(gain)}${isBackward ? ', in the reverse of the predicted direction' : ''})`;
  });
  return `After ${first.added.phrase} (R² = ${formatR(first.fit.r2)}), ${steps.join(', and ')}.`;
}

function stepsTable(study: Study, about: Omit<Table, 'columns' | 'rows'>, sequences: Step[][]): Table {
  return tableOf(about, sequences.flat(), [
    { key: 'step', label: 'Step', of: ({ side, added }) => (added === study[side] ? added.label : `+ ${added.label}`) },
    {
      key: 'multiple_r',
      label: 'R',
      format: 'r',
      digits: 3,
      help: `The correlation of the ${study.measure.many} with the predictions so far.`,
      of: ({ fit }) => Math.sqrt(fit.r2),
    },
    {
      key: 'gain',
      label: 'Gain',
      format: 'percent',
      help: 'The variance that this step adds.',
      of: ({ gain }) => gain.share,
    },
    ...testFields<Step>(({ gain }) => gain),
    {
      key: 'slope',
      label: 'Slope',
      format: 'number',
      help: `The change in ${study.measure.one} per unit of the predictor.`,
      of: ({ slope }) => slope,
    },
    { key: 'se', label: 'SE', format: 'number', help: 'The standard error of the slope.', of: ({ se }) => se },
  ]);
}

/** The sequence of Albright's talk (what is learned, then sonority, then the OCP), and each of the user's constraints. */
function show(study: Study): View {
  const [builtIn, own] = [study.biases, study.constraints].map((names) => names.map((name) => study.score(name)));
  const isVaried = ({ values }: Score): boolean => varies(values);
  const idle = [...builtIn, ...own]
    .filter((bias) => !isVaried(bias))
    .map(({ phrase }) => `${phrase} was the same for every item, and could not be tested.`);
  if (builtIn.length + own.length === 0)
    idle.push('No item started with an unattested cluster, so the biases did not apply.');
  if (![...builtIn, ...own].some(isVaried)) return { text: idle, plots: [], tables: [] };
  if (['too few', 'constant ratings'].includes(compare(dataOf(study)).verdict)) {
    return {
      text: [`The biases can be tested only on enough items with different ${study.measure.many}.`],
      plots: [],
      tables: [],
    };
  }

  const afterEachScore = (biases: Score[]): Step[][] =>
    biases.length > 0 ? firstEntered.map((side) => sequenceOf(study, side, biases)) : [];
  const sequences = afterEachScore(builtIn.filter(isVaried));
  const ownSequences = own.filter(isVaried).flatMap((constraint) => afterEachScore([constraint]));
  const note =
    'Each step adds one predictor to those above it, back to the last score. Slopes are those of the last step. No covariates were entered.';
  const tables = [
    stepsTable(
      study,
      { id: 'own-constraints', title: 'Each score with a further constraint added', note },
      ownSequences,
    ),
    stepsTable(study, { id: 'biases', title: 'Each score with sonority and OCP biases added', note }, sequences),
  ];
  const plots = sequences.toReversed().map((steps) => {
    const { side, fit } = steps[steps.length - 1];
    const predicted = {
      id: `${side}_with_biases`,
      label: `Predicted ${study.measure.one}`,
      tone: side,
      values: [...fit.fitted],
    };
    return scatterOf(study, predicted, `${study[side].label} with the biases`);
  });
  return {
    text: [...[...ownSequences, ...sequences].map((steps) => inWords(study, steps)), ...idle],
    plots,
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}

function methods(study: Study): Method[] {
  const patterns = study.constraints
    .map((id) => study.score(id))
    .map(({ phrase, parameters }) => `${phrase} (${String(parameters.pattern)})`);
  const own: Method = [`The number of violations of ${listed(patterns, 'or')} was added to each score on its own.`];
  const builtIn: Method = [
    'Violations of a sonority bias and of an OCP bias were added in turn to each score (Albright, 2007b).',
    albright2007Onsets,
  ];
  return [...(study.biases.length > 0 ? [builtIn] : []), ...(patterns.length > 0 ? [own] : [])];
}

export const biasesView: ViewDefinition = {
  name: 'biases',
  label: 'Biases',
  question: 'models',
  help: 'Do a preference for rising sonority, a ban on pw, bw, tl and dl, or your own constraints (made under Score) add to what the lexicon teaches?',
  topic: 'biases',
  show,
  needsSounds: true,
  applies: ({ study }) => study.biases.length + study.constraints.length > 0,
  inPaper: { title: 'Biases and further constraints', methods },
};
