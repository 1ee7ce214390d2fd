import { group, range } from 'd3-array';
import { type Progress, stage } from '../../../../shared/progress';
import { ONSET_COLUMN } from '../../../../shared/project/analysis';
import type { ResponsesSection } from '../../../../shared/project/responses';
import { oncePer } from '../../memoize';
import { attestedOnsets, initialOnset } from '../../phonology/syllables';
import type { Lexicon, Word } from '../../phonology/types';
import { soundKey } from '../../phonology/word';
import { pick } from '../../stats/vectors';
import { inGroup } from '../responses/groups';
import { heardByTrial, isMisheard, withMisheardToggled } from '../heard/verdicts';
import { ratedItems } from '../responses/items';
import { measureOf } from '../tasks';
import { ceilingOf } from './ceiling';
import { type Plan, planOf, type AnalysisInputs } from './choices';
import { factorOf, type ItemColumn, regressors, textOf } from './columns';
import { studyGroups } from './groups';
import { alternativesTo, inBothDomains, scoreOf, type Sources } from './scoring';
import { hasValues, NO_WORD, type Score, type Study } from './study';

export interface LeftOut {
  item: string;
  reason: string;
  /** Whether it lacks only a value, and not the pronunciation that a score needs. */
  isRead: boolean;
}

export interface Analysis {
  plan: Plan;
  study: Study;
  /** The same, before it is narrowed to a subset. */
  whole: Study;
  /** Every rated item, also one that lacks a value which `whole` needs. */
  all: Pick<Study, 'items' | 'columns' | 'score'>;
  /** The rated items that are not in `whole`. */
  leftOut: LeftOut[];
  /** The analyzed items whose pronunciation was guessed from their spelling, each with the guess. */
  guessed: string[];
  /** The rows of `study` that differ in stress alone, in groups. */
  stressGroups: number[][];
  /** What the study was made from. */
  responses: ResponsesSection;
}

// One list of words per lexicon and ratings, so that their scores can be kept.
const itemsOf = oncePer((lexicon: Lexicon) =>
  oncePer((responses: ResponsesSection) => {
    const rated = ratedItems(responses, lexicon);
    return { rated, spoken: rated.map(({ word }) => word ?? NO_WORD) };
  }),
);

/** Joins the item means to their scores, and accounts for every item that cannot be analyzed. */
export function prepare(sections: AnalysisInputs, sources: Sources, progress: Progress): Analysis {
  const { lexicon } = sources;
  const plan = planOf(sections, lexicon);
  const { choices } = plan;
  const responses = choices.group === null ? sections.responses : inGroup(sections.responses, choices.group);
  const { rated, spoken } = itemsOf(lexicon)(responses);
  const words = plan.columnsAlone ? rated.map(() => NO_WORD) : spoken;

  const onsetOf = (word: Word): string =>
    attestedOnsets(lexicon).has(soundKey(initialOnset(lexicon.alphabet, word))) ? 'attested' : 'unattested';
  const columns: ItemColumn[] = [
    { name: ONSET_COLUMN, values: words.map((word) => (word === NO_WORD ? null : onsetOf(word))) },
    ...responses.items.columns.map(({ name, values }) => ({ name, values: rated.map(({ index }) => values[index]) })),
  ];
  const columnNamed = (name: string): ItemColumn => columns.find((column) => column.name === name) ?? columns[0];
  const score = (name: string, report?: Progress): Score => scoreOf({ ...sources, columns }, words, name, report);
  const lexical = score(choices.lexical, stage(progress, 0, 0.5, 'Scoring the items'));
  const phonotactic = score(choices.phonotactic, stage(progress, 0.5, 1, 'Scoring the items'));
  const covariates = choices.covariates.map(({ kind, name }) => {
    const {
      label = name,
      phrase = `“${name}”`,
      values,
    }: ItemColumn & Partial<Pick<Score, 'label' | 'phrase'>> = kind === 'score' ? score(name) : columnNamed(name);
    return { kind, name, label, phrase, values };
  });

  const needed = [lexical, phonotactic].filter(({ kind }) => kind === 'column' || !plan.columnsAlone);
  const lacking = range(words.length).map((row) =>
    [...needed, ...covariates].find(({ values: { [row]: value } }) =>
      typeof value === 'number' ? !Number.isFinite(value) : !value,
    ),
  );
  const leftOut = rated.flatMap(({ item, word, problem = 'It has no transcription.' }, row): LeftOut[] => {
    const missing = lacking[row];
    if (!missing) return [];
    const isRead = word !== undefined || missing.kind === 'column';
    return [{ item, reason: isRead ? `It has no value for ${missing.phrase}.` : problem, isRead }];
  });

  const studyOf = (rows: number[], isSubset = false): Study => {
    const narrowed = <Column extends ItemColumn>(column: Column): Column => ({
      ...column,
      values: pick(column.values, rows),
    });
    const items = pick(rated, rows);
    const transcribed = rows.filter((row) => words[row] !== NO_WORD);
    const clusters = rows.filter((row) => initialOnset(lexicon.alphabet, words[row]).length > 1);
    const measure = measureOf(responses).words(responses, (name) => narrowed(columnNamed(name)).values);
    const scored = (own: Score): Score => ({ ...narrowed(own), reversed: own.reversed !== measure.higherIsWorse });
    const spread = {
      sd: items.map(({ sd }) => sd),
      n: items.map(({ n }) => n),
      columns: measureOf(responses).estimator(responses).columns,
    };
    const orderOf = (name: string): string[] | undefined =>
      plan.design?.stimuli.factors.find((factor) => factor.name === name)?.levels;
    return {
      lexicon,
      items: items.map(({ item }) => item),
      words: pick(words, rows),
      transcribed: transcribed.length < rows.length ? studyOf(transcribed, true) : undefined,
      ipa: items.map(({ ipa }) => ipa),
      ratings: items.map(({ mean }) => mean),
      spread: responses.level === 'means' ? undefined : spread,
      measure,
      ceiling: ceilingOf({ ...sections, responses }, items, isSubset),
      groups: () => studyGroups({ ...sections, responses }, items),
      lexical: { ...scored(lexical), tone: 'lexical' },
      phonotactic: { ...scored(phonotactic), tone: 'phonotactic' },
      covariates: covariates.map(narrowed).map((covariate) => ({ ...covariate, columns: regressors(covariate) })),
      columns: columns.map(narrowed),
      hasClusters: clusters.length > 0,
      biases:
        choices.alwaysBiases || clusters.some((row) => columns[0].values[row] === 'unattested')
          ? ['sonority', 'ocp']
          : [],
      factors: choices.factors
        .map((name) => factorOf(narrowed(columnNamed(name)), orderOf(name)))
        .filter(({ levels }) => levels.length > 0),
      seed: choices.seed,
      score: (name) => scored(score(name)),
      compared: (report) =>
        choices.compared
          .map((name, done, { length }) =>
            scored(score(name, stage(report, done / length, (done + 1) / length, 'Scoring the items'))),
          )
          .filter(hasValues),
      inBothDomains: (report) =>
        inBothDomains(plan.columnsAlone ? [] : choices.compared, sources, words, report).map(({ word, onset }) => ({
          word: scored(word),
          onset: scored(onset),
        })),
      constraints: plan.scores.filter(({ kind }) => kind === 'constraint').map(({ id }) => id),
      ...(heardByTrial(responses).some(isMisheard) && {
        otherTrials: (report: Progress) => ({
          label: `Misheard trials ${responses.settings.exclusions.misheard ? 'kept' : 'dropped'}`,
          study: prepare({ ...sections, responses: withMisheardToggled(sections.responses) }, sources, report).study,
        }),
      }),
      alternatives: (report) =>
        alternativesTo({ lexical, phonotactic }, sources, words, report).map((other) => ({
          ...other,
          lexical: scored(other.lexical),
          phonotactic: scored(other.phonotactic),
        })),
    };
  };

  const complete = range(words.length).filter((row) => !lacking[row]);
  const whole = studyOf(complete);
  const { subset } = choices;
  const chosen = subset
    ? complete.filter((row) => textOf(columnNamed(subset.column).values[row]) === subset.value)
    : complete;
  const guessed = chosen
    .filter((row) => rated[row].fromSpelling && !plan.columnsAlone)
    .map((row) => `${rated[row].item} [${rated[row].ipa}]`);
  const study = subset ? studyOf(chosen, true) : whole;
  const written = chosen.map((row) => responses.items.transcription[rated[row].index]);
  const all = { items: rated.map(({ item }) => item), columns, score };
  return { plan, all, whole, study, leftOut, guessed, stressGroups: stressGroupsIn(study, written), responses };
}

function stressGroupsIn({ lexicon, words }: Study, transcriptions: string[]): number[][] {
  // A lexicon without stress drops it from the words, so there it shows only in how they were written.
  const stressOf = (row: number): string =>
    lexicon.hasStress ? words[row].stress.join('') : transcriptions[row].replace(/[^ˈˌ'"\d]/g, '_').replace(/_+$/, '');
  return [
    ...group(
      range(words.length).filter((row) => words[row] !== NO_WORD),
      (row) => soundKey(words[row].segments),
    ).values(),
  ].filter((rows) => new Set(rows.map(stressOf)).size > 1);
}
