import { greatest } from 'd3-array';
import { onlyText, type View } from '../../../../../shared/api/analysis';
import type { Mark, Plot } from '../../../../../shared/figures/plot';
import { formatR, listed } from '../../../../../shared/format';
import type { Progress } from '../../../../../shared/progress';
import { type Field, type Table, tableOf } from '../../../../../shared/table';
import type { Domain } from '../../../models/training';
import { holm } from '../../../stats/correlation-tests';
import { isSignificant } from '../../../stats/distributions';
import type { Score, Study } from '../study';
import type { ViewDefinition } from './definition';
import { asExpected, plottedLabel, singleFit, williamsBetween } from './ranking';

const domains = ['word', 'onset'] as const;
const domainLabels: Record<Domain, string> = { word: 'Whole word', onset: 'Onset only' };

/** One model in both domains, with Williams’ test of the difference. */
interface Match extends Record<Domain, ReturnType<typeof singleFit>> {
  score: Score;
  t: number;
  p: number;
}

function matchesOf(study: Study, progress: Progress): Match[] {
  const matches = study.inBothDomains(progress).map(({ word, onset }) => ({
    score: word,
    word: singleFit(study, word),
    onset: singleFit(study, onset),
    ...williamsBetween(study, onset, word),
  }));
  return holm(matches.map(({ p }) => p)).map((p, index) => ({ ...matches[index], p }));
}

const expectedR = (match: Match, domain: Domain): number => asExpected(match.score, match[domain]).r;

function inWords(study: Study, matches: Match[]): string[] {
  const tested = matches.filter(({ p }) => !Number.isNaN(p));
  // The test is of strength, and the stronger correlation is the better one only if it runs as expected.
  const differing = tested.filter(isSignificant);
  const onsetBetter = differing.filter((match) => match.t > 0 && expectedR(match, 'onset') > 0);
  const wordBetter = differing.filter((match) => match.t < 0 && expectedR(match, 'word') > 0);
  const backward = differing.filter((match) => !onsetBetter.includes(match) && !wordBetter.includes(match));
  const named = (some: Match[]): string => listed(some.map(({ score }) => score.phrase));
  const [word, onset] = domains.map((domain) => {
    const best = greatest(tested, (match) => expectedR(match, domain));
    return best && `${best.score.phrase} (r = ${formatR(best[domain].r)})`;
  });
  if (!word) return ['The items were too few or too alike to compare onsets with whole words.'];
  return [
    tested.some((match) => domains.some((domain) => expectedR(match, domain) > 0))
      ? `The best model of whole words was ${word}, and the best of onsets alone was ${onset}.`
      : 'No model ran in the expected direction, on whole words or on onsets alone.',
    onsetBetter.length > 0 &&
      `Onsets alone predicted the ${study.measure.many} significantly better than whole words under ${named(onsetBetter)}.`,
    wordBetter.length > 0 &&
      `Whole words predicted the ${study.measure.many} significantly better than onsets under ${named(wordBetter)}.`,
    backward.length > 0 &&
      `Under ${named(backward)}, the significantly stronger of the two correlations ran in the wrong direction.`,
    differing.length === 0 && 'For no model did the two correlations differ significantly.',
  ].filter((sentence) => sentence !== false);
}

function domainsTable(study: Study, matches: Match[]): Table {
  const fields = (domain: Domain): Field<Match>[] => [
    {
      key: `${domain}_r`,
      label: `${domainLabels[domain]} r`,
      format: 'r',
      digits: 3,
      help: `Pearson’s correlation with the ${study.measure.many}.`,
      of: (match) => match[domain].r,
    },
    { key: `${domain}_low`, label: '95% from', format: 'r', of: (match) => match[domain].low },
    { key: `${domain}_high`, label: 'to', format: 'r', of: (match) => match[domain].high },
  ];
  const note =
    'Williams’ test compares the strength of the two correlations; its p is adjusted by Holm’s method. No covariates were entered.';
  return tableOf({ id: 'domains', title: 'Onset-only against whole-word models', note }, matches, [
    { key: 'model', label: 'Model', of: ({ score }) => score.label },
    ...domains.flatMap(fields),
    {
      key: 'williams_t',
      label: 'Williams’ t',
      format: 'number',
      digits: 2,
      help: 'Positive where the onset-only model has the stronger correlation.',
      of: ({ t }) => t,
    },
    { key: 'williams_p', label: 'p', format: 'p', of: ({ p }) => p },
  ]);
}

function domainsPlot(study: Study, matches: Match[]): Plot {
  const marks = domains.map((domain, color): Mark => {
    const shown = matches.filter((match) => !Number.isNaN(match[domain].low));
    const [value, low, high] = (['r', 'low', 'high'] as const).map((key) =>
      shown.map((match) => asExpected(match.score, match[domain])[key]),
    );
    const at = shown.map((match) => matches.indexOf(match) + 0.3 * (color - 0.5));
    return { kind: 'intervals', axis: 'x', at, value, low, high, color, legend: domainLabels[domain] };
  });
  return {
    id: 'domains',
    title: 'Onset-only against whole-word models',
    x: { label: `r with the ${study.measure.many} (95% interval)` },
    y: { label: '', categories: matches.map(({ score }) => plottedLabel(score)) },
    marks,
  };
}

/** Each compared model twice: trained on whole words, and on their initial onsets alone. */
function show(study: Study, progress: Progress): View {
  const matches = matchesOf(study, progress);
  if (matches.length === 0) return onlyText('None of the compared models can be trained both ways.');
  return {
    text: inWords(study, matches),
    plots: [domainsPlot(study, matches)],
    tables: [domainsTable(study, matches)],
  };
}

export const domainsView: ViewDefinition = {
  name: 'domains',
  label: 'Onsets only',
  question: 'models',
  help: 'Each model twice: trained on whole words, and on their initial onsets alone.',
  topic: 'onsets-only',
  show,
  needsSounds: true,
  applies: ({ study }) => study.hasClusters || study.columns[0].values.includes('unattested'),
  inPaper: {
    title: 'Onset-only against whole-word models',
    methods: () => [
      [
        'Models were also trained on word-initial onsets alone, and each was compared with its whole-word version by Williams’ test, with Holm’s adjustment.',
      ],
    ],
  },
};
