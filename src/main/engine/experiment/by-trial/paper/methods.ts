import { groups } from 'd3-array';
import { paragraphOf, type Reference } from '../../../../../shared/findings';
import { listed, nameInWords, quoted } from '../../../../../shared/format';
import { families, type ModelChoice } from '../../../../../shared/regression';
import { baayen2008, bates2015, kuznetsova2017, mcCullagh1980 } from '../../../references/statistics';
import { namesIn, print } from '../../../stats/regression/formula/expression';
import type { Formula, RandomTerm } from '../../../stats/regression/formula/formula';
import { namesInTerm, printTerm, type Term } from '../../../stats/regression/formula/terms';
import type { ModelFrame } from '../../../stats/regression/frame';
import type { TrialOutcome } from '../../tasks/task';
import { wordColumnsOf } from '../items-of-trials';
import { baselineOf, isStandardized, termInWords, variableInWords } from './terms';

export const sources: Reference[] = [baayen2008, bates2015, kuznetsova2017, mcCullagh1980];

/** “a, b, and their interaction”, where that is all the terms. */
function termsInWords(frame: ModelFrame, terms: Term[]): string {
  const mains = terms.filter(({ length }) => length === 1);
  const isCrossed = mains.length > 1 && terms.length === 2 ** mains.length - 1;
  const named = (some: Term[]): string[] => some.map((term) => termInWords(frame, term));
  return listed(
    isCrossed ? [...named(mains), mains.length > 2 ? 'their interactions' : 'their interaction'] : named(terms),
  );
}

/** “participants”, “items within each group”. */
function unitsOf([first, ...within]: Term): string {
  const name = print(first).replace(/^word_[ab]$/, 'word');
  const units = ['participant', 'item', 'frame', 'word'].includes(name)
    ? `${name}s`
    : `the levels of ${nameInWords(name)}`;
  return within.length > 0 ? `${units} within each ${listed(namesInTerm(within).map(nameInWords))}` : units;
}

function randomInWords(frame: ModelFrame, { fixed, random }: Formula): string[] {
  // In a choice, a word's slope on its side is what an intercept is elsewhere.
  const isOfWord = ({ terms }: RandomTerm): boolean => terms.map(printTerm).join() === 'side_a';
  const intercepts = random.filter((term) => term.intercept || isOfWord(term)).map(({ group }) => unitsOf(group));
  const sloped = random.filter((term) => term.terms.length > 0 && !isOfWord(term));
  const slopes = groups(sloped, ({ group }) => unitsOf(group)).map(([units, own]) => {
    const terms = own.flatMap((term) => term.terms);
    const isAll = terms.length > 1 && terms.map(printTerm).join() === fixed.terms.map(printTerm).join();
    const kind = own.some(({ intercept }) => intercept) ? 'random' : 'uncorrelated random';
    return `${kind} slopes of ${isAll ? 'these effects' : termsInWords(frame, terms)} for ${units}`;
  });
  return [...(intercepts.length > 0 ? [`random intercepts for ${listed([...new Set(intercepts)])}`] : []), ...slopes];
}

function codingInWords(frame: ModelFrame, { fixed }: Formula): string | false {
  const variables = [...new Map(fixed.terms.flat().map((variable) => [print(variable), variable])).values()];
  const scaled = variables.filter(isStandardized).map((variable) => variableInWords(frame, variable));
  const baselines = variables.flatMap((variable) => baselineOf(frame, variable) ?? []).map(quoted);
  const codings = [
    ...(scaled.length > 0
      ? [
          `${scaled.length === variables.length ? 'Predictors were' : `The values of ${listed(scaled)} were`} standardized`,
        ]
      : []),
    ...(baselines.length > 0
      ? [`${scaled.length > 0 ? 'factors' : 'Factors'} were treatment-coded against ${listed([...new Set(baselines)])}`]
      : []),
  ];
  return codings.length > 0 && `${codings.join(', and ')}.`;
}

/** A model by trial in words. It takes no fit, so a preregistration has the same. */
export function modelMethods(
  formula: Formula,
  frame: ModelFrame,
  { family, compared }: ModelChoice,
  outcomes: TrialOutcome[],
): string[] {
  const isMixed = formula.random.length > 0;
  const cited = [isMixed && 'Baayen et al., 2008', family === 'ordinal' && 'McCullagh, 1980']
    .filter(Boolean)
    .join('; ');
  const names = namesIn(formula.outcome).map((name) => name.toLowerCase());
  const outcome = outcomes.findLast(({ name }) => names.includes(name));
  const isOwnOutcome = !outcome || formula.outcome.kind !== 'name';
  const effects = [
    formula.fixed.terms.length > 0
      ? `${isMixed ? 'fixed effects of ' : ''}${termsInWords(frame, formula.fixed.terms)}`
      : 'no predictors',
    ...formula.offsets.map((offset) => `the term ${print(offset)}`),
    ...randomInWords(frame, formula),
  ];
  return paragraphOf(
    `Single responses were analyzed in a ${families[family].noun} ${isMixed ? 'mixed' : 'regression'} model${cited && ` (${cited})`} with ${effects.length > 2 ? `${effects.slice(0, -1).join('; ')}; and ${effects.at(-1)}` : effects.join(', and ')}.`,
    isOwnOutcome ? `Its outcome was ${variableInWords(frame, formula.outcome)}.` : outcome.definition,
    wordColumnsOf(frame.table).length > 1 &&
      'Each property of the words was entered as the left word’s value less the right word’s.',
    codingInWords(frame, formula),
    compared &&
      `The effects of ${listed(compared.map((name) => variableInWords(frame, { kind: 'name', name })))} were tested by likelihood ratio, each after the other.`,
    family === 'gaussian' &&
      isMixed &&
      'Coefficients were tested with Satterthwaite’s degrees of freedom (Kuznetsova et al., 2017).',
  );
}

export function estimationInWords({ random }: Formula, { formula, family }: ModelChoice): string {
  const [plain, mixed] =
    family === 'gaussian'
      ? ['least squares', 'restricted maximum likelihood']
      : ['maximum likelihood', 'maximum likelihood with the Laplace approximation'];
  const method =
    random.length > 0 ? `${mixed}${family === 'ordinal' ? '' : ', as in lme4 (Bates et al., 2015)'}` : plain;
  return `In R’s notation, the model by trial was ${formula}. It was fitted by ${method}${family === 'gaussian' ? '' : ', and its coefficients have Wald intervals and tests'}.`;
}
