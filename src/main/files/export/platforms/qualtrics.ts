import { range } from 'd3-array';
import { forLoopField } from '../../../../shared/platform-text';
import { mainPhrases, wordingOf } from '../../../../shared/project/wording';
import { trialsTable } from '../../../engine/stimuli/list-tables';
import type { Trial } from '../../../engine/stimuli/trial';
import { toSpreadsheetCsv } from '../csv';
import { textFile } from '../zip';
import { asHtml, type Experiment, type Platform, trialFields, wholeLists } from './platform';

const oneLine = (text: string): string =>
  asHtml(text)
    .replace(/\s*[\r\n]\s*/g, '<br>')
    .replaceAll('\t', ' ');

/** The codes are fixed, so the numeric and the choice-text exports give the same answers. */
function multipleChoice(tag: string, text: string, labels: string[]): string {
  const choices = labels.map((label, index) => `[[Choice:${index + 1}]]\n${oneLine(label)}`);
  return ['[[Question:MC:SingleAnswer:Horizontal]]', `[[ID:${tag}]]`, text, '[[AdvancedChoices]]', ...choices].join(
    '\n',
  );
}

function questionsFor({ settings, procedure }: Experiment): (trial: Trial) => string {
  const wording = wordingOf(settings.wording);
  const question = oneLine(wording[mainPhrases[procedure].question]);
  const isShown = settings.presentation !== 'audio';
  const points = range(1, settings.scalePoints + 1).map((point) => {
    const label = point === 1 ? wording.lowLabel : point === settings.scalePoints ? wording.highLabel : '';
    return `${point}${label && ` - ${label}`}`;
  });
  return ({ item, other }) => {
    if (other) {
      const labels = isShown ? [item.spelling, other.spelling] : [wording.first, wording.second];
      return multipleChoice(`${item.id}_${other.id}`, question, labels);
    }
    const rating = multipleChoice(
      item.id,
      question + (isShown ? ` <br><strong>${oneLine(item.spelling)}</strong>` : ''),
      points,
    );
    if (procedure !== 'heard') return rating;
    return `[[Question:TE:SingleLine]]\n[[ID:${item.id}_heard]]\n${oneLine(wording.typeIt)}\n\n${rating}`;
  };
}

function survey(experiment: Experiment, order: Trial[]): string {
  const instructions = wordingOf(experiment.settings.wording)[mainPhrases[experiment.procedure].instructions];
  const ask = questionsFor(experiment);
  const block = (name: string, trials: Trial[]): string[] =>
    trials.length > 0 ? [`[[Block:${name}]]`, trials.map(ask).join('\n\n[[PageBreak]]\n\n')] : [];
  const parts = [
    '[[AdvancedFormat]]',
    '[[Block:Instructions]]',
    `[[Question:DB]]\n[[ID:instructions]]\n${oneLine(instructions)}`,
    ...block('Practice', experiment.practice),
    ...block('Items', order),
  ];
  return `${parts.join('\n\n')}\n`;
}

const unable = {
  decision:
    'A Qualtrics survey cannot time key presses, which a lexical decision needs. Use the ready-made experiment, PsychoPy, jsPsych, PCIbex or Gorilla.',
};

export const qualtrics: Platform = {
  id: 'qualtrics',
  label: 'Qualtrics',
  help: 'A survey per list: import its text file as a new survey. Each question is tagged with the ids of its words.',
  soundHelp:
    'Qualtrics cannot import sounds: attach to each question the files in sounds/ that start with the ids in its tag.',
  unable,
  write: (experiment) => [
    ...experiment.orders.map(([order], list) => textFile(`list-${list + 1}.txt`, survey(experiment, order))),
    // A survey's text has no place for which real word goes with which twin.
    ...(experiment.orders[0][0].some(({ item }) => item.isReal)
      ? [{ name: 'pairs.csv', bytes: toSpreadsheetCsv(trialsTable(experiment)) }]
      : []),
  ],
};

export const qualtricsLoop: Platform = {
  id: 'qualtrics-loop',
  label: 'Qualtrics Loop & Merge',
  help: 'Rows to paste into Loop & Merge, with the word in field 1 (a pair in 1 and 2) and its id next. Keep their order.',
  soundHelp:
    'Qualtrics cannot import sounds: upload those in sounds/, and put their addresses in place of their names.',
  unable,
  write: (experiment) =>
    wholeLists(experiment).map((trials, list) => {
      const rows = trials.map((trial) => {
        const { word, ...rest } = trialFields(experiment, trial, forLoopField, { asShown: oneLine });
        return `${[...(trial.other ? [] : [word]), ...Object.values(rest)].join('\t')}\n`;
      });
      return textFile(`loop-${list + 1}.txt`, rows.join(''));
    }),
};
