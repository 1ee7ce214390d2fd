import { type Caution, FITTED_GNM } from '../../../../shared/api/analysis';
import { capitalized, counted, listed, quoted, someOf } from '../../../../shared/format';
import { initialOnset } from '../../phonology/syllables';
import { foreignSounds } from '../../phonology/transcription';
import { toIpa } from '../../phonology/write-word';
import { analyzedObservations, includedTrials } from '../responses/trials';
import { measureOf, taskOf } from '../tasks';
import { blindSpots, isSyllableRemedy, offerToUse, SYLLABLE_MODELS } from './blind-spots';
import { columnCautions } from './column-cautions';
import { levelsOf } from './columns';
import { COLLINEAR, isDecidable, sides } from './comparison';
import type { ComparedScores } from './outcome';
import { correlateAt, itemsHave } from './phrases';
import type { Analysis } from './prepare';
import type { Study } from './study';

const warning = (text: string, limitation?: string): Caution => ({ kind: 'warning', text, limitation, offers: [] });

/** What the reader should know before trusting the result. */
export function cautionsOf(analysis: Analysis, comparison: ComparedScores): Caution[] {
  const { plan, study, whole, leftOut, guessed } = analysis;
  const { subset } = plan.choices;
  const general: (Caution | false | null)[] = [
    leftOut.length > 0 &&
      warning(
        `${counted(leftOut.length, 'item was', 'items were')} left out of the analysis: ${someOf(leftOut.map(({ item }) => item))}. ${leftOut.length > 1 ? `For “${leftOut[0].item}”: ` : ''}${leftOut[0].reason}`,
      ),
    guessed.length > 0 &&
      warning(
        `${itemsHave(guessed.length)} no transcription, so the pronunciation was guessed from the spelling: ${someOf(guessed)}.`,
      ),
    ...taskCautions(analysis),
    plan.lost.length > 0 &&
      warning(`These items have no ${listed(plan.lost.map(quoted), 'or')}, so the analysis goes on without.`),
    plan.choices.group !== null && {
      kind: 'choice',
      text: `Only the participants of the group “${plan.choices.group}” are analyzed.`,
      offers: [{ label: 'Analyze all participants', changes: { group: null } }],
    },
    subset && {
      kind: 'choice',
      text: `Only the items whose “${subset.column}” is “${subset.value}” are analyzed: ${study.items.length} of ${whole.items.length}.`,
      offers: [{ label: 'Analyze all items', changes: { subset: null } }],
    },
  ];
  const ofScores: (Caution | false)[] = [
    ...columnCautions(analysis),
    foreignCaution(study),
    ...blindSpots(analysis),
    !!comparison.confound && {
      kind: 'warning',
      text: 'The items differ in length, which only the summary and the checks of robustness hold constant.',
      offers: [
        {
          label: 'Hold length constant',
          changes: { covariates: [...plan.choices.covariates, { kind: 'score', name: 'length' }] },
        },
      ],
    },
    ...plan.unusable.map((problem) => warning(`${problem} The analysis goes on without it.`)),
    sides.some((side) => study[side].id.startsWith(FITTED_GNM)) &&
      warning(
        `A GNM that was fitted to these same ${study.measure.many} has an unfair lead in this comparison, and its p is too small.`,
        `The GNM had been fitted to these same ${study.measure.many}, which favors it and makes its p too small.`,
      ),
    study.phonotactic.isPartlyLexical &&
      warning(
        `${capitalized(study.phonotactic.phrase)} is itself partly lexical, so the lexical score has little left to add. To set the two kinds against each other, use a variant of wordlikeness with lexical=false, or another phonotactic score.`,
        `${capitalized(study.phonotactic.phrase)} is itself partly lexical, which leaves the lexical score less to add.`,
      ),
    isDecidable(comparison) &&
      Math.abs(comparison.between) >= COLLINEAR &&
      warning(
        `The two scores ${correlateAt(study, comparison)}, so they can hardly be told apart. Their unique shares rest on the few items on which they disagree.`,
        'With the scores so highly correlated, their unique shares rest on few items.',
      ),
    ...onsetCaution(analysis),
  ];
  return [...general, ...ofScores.map((caution) => caution && { ...caution, isOfScores: true })].filter(
    (caution) => !!caution,
  );
}

function taskCautions({ responses, study }: Analysis): Caution[] {
  const { kinds } = taskOf(responses);
  const ofMeasure = measureOf(responses).cautions?.(includedTrials(responses), analyzedObservations(responses)) ?? [];
  const column = study.columns.find(({ name }) => name === kinds?.column);
  const offers = (column ? levelsOf(column) : []).map((value) => ({
    label: `Analyze ${value}s only`,
    changes: { subset: { column: column?.name ?? '', value } },
  }));
  return [
    ...ofMeasure.map((text) => warning(text, text)),
    ...(kinds && offers.length > 1 ? [{ ...warning(kinds.caution, kinds.caution), offers }] : []),
  ];
}

/** Many of these usually mean that the project has the wrong lexicon. */
function foreignCaution({ lexicon, words }: Study): Caution | false {
  if (lexicon.isOnsetTable) return false;
  const foreign = words.map((word) => foreignSounds(lexicon, word)).filter(({ length }) => length > 0);
  const found = `a sound that no word of the lexicon has (${someOf([...new Set(foreign.flat())])}).`;
  return (
    foreign.length > 0 &&
    warning(
      `${itemsHave(foreign.length)} ${found} Unless that is intended, check the lexicon (${lexicon.name}) and the transcriptions.`,
      `${counted(foreign.length, 'item')} had ${found}`,
    )
  );
}

function onsetCaution({ plan, study }: Analysis): Caution[] {
  const { lexicon, words, columns, phonotactic } = study;
  if (lexicon.isOnsetTable) return [];
  if (sides.some((side) => study[side].kind === 'model' && study[side].parameters.domain === 'onset')) {
    return [
      {
        kind: 'choice',
        text: 'Only each item’s initial onset is scored.',
        offers: [{ label: 'Score whole words', changes: { domain: 'word' } }],
      },
    ];
  }
  const unattested = words.filter((_, row) => columns[0].values[row] === 'unattested');
  if (unattested.length === 0) return [];
  const onsets = new Set(
    unattested.map((word) => toIpa(lexicon, { segments: initialOnset(lexicon.alphabet, word), stress: [] }) || 'none'),
  );
  const found = `${itemsHave(unattested.length)} an onset that no real word starts with (${someOf([...onsets])}).`;
  const seesWholeWords = !SYLLABLE_MODELS.includes(phonotactic.model) && phonotactic.parameters.domain !== 'onset';
  const syllableModels = plan.scores.filter((score) => isSyllableRemedy(score) && score.id !== phonotactic.id);
  return [
    {
      kind: 'hint',
      text: seesWholeWords
        ? `${found} A whole-word model also learns from the middle of words, so it may overrate such onsets.`
        : found,
      offers: [
        { label: 'Score onsets only', changes: { domain: 'onset' } },
        ...(seesWholeWords ? syllableModels.map(offerToUse) : []),
      ],
    },
  ];
}
