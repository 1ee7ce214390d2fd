import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { InputError } from '../../../../shared/errors';
import { counted } from '../../../../shared/format';
import { escapeMarkup } from '../../../../shared/markup';
import { DATA_ELEMENT, type Destination, type ExperimentData, type PlannedTrial } from '../../../../shared/participant';
import { wordingOf } from '../../../../shared/project/wording';
import { pairIdOf, type Trial, wordsOf } from '../../../engine/stimuli/trial';
import { packagePath } from '../../package';
import { type Experiment, soundBytes } from './platform';

/** src/participant, bundled. */
const SCRIPT = 'participant.js';

const CREDIT =
  'Made with Blafe. Runs on jsPsych (https://www.jspsych.org), copyright Joshua R. de Leeuw, with auto-bind, ' +
  'random-words and seedrandom. All are under the MIT license (https://opensource.org/license/mit).';

export function experimentData(experiment: Experiment, destination: Destination): ExperimentData {
  const { procedure, practice, orders, isPaired } = experiment;
  const { wording, ...settings } = experiment.settings;
  const trials = [...new Set([...practice, ...orders.flatMap(([order]) => order)])];
  const words = [...new Set(trials.flatMap(wordsOf))];
  const isHeard = settings.presentation !== 'text';
  const silent = isHeard ? words.filter(({ id }) => !experiment.recordings.has(id)) : [];
  if (silent.length > 0) {
    throw new InputError(
      `There is no recording for ${counted(silent.length, 'item')}, such as “${silent[0].spelling}”. ` +
        `Attach the recordings${procedure === 'heard' ? '' : ', or present the words as text'}.`,
    );
  }
  const trialPlaces = new Map(trials.map((trial, place) => [trial, place]));
  const wordPlaces = new Map(words.map((word, place) => [word, place]));
  const placeOf = (trial: Trial): number => trialPlaces.get(trial)!;
  const planned = (trial: Trial): PlannedTrial => ({
    words: wordsOf(trial).map((word) => wordPlaces.get(word)!),
    role: trial.role,
    pair: trial.other ? pairIdOf(trial) : isPaired ? trial.item.twin : undefined,
  });
  const data = {
    procedure,
    destination,
    settings: { ...settings, questionnaire: settings.questionnaire.filter(({ text }) => text.trim()) },
    words: words.map(({ id, spelling, isReal }) => ({ id, spelling, isReal })),
    trials: trials.map(planned),
    practice: practice.map(placeOf),
    orders: orders.map((ofList) => ofList.map((order) => order.map(placeOf))),
  };
  return {
    ...data,
    id: createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 32),
    wording: wordingOf(wording),
    words: data.words.map((word) => ({
      ...word,
      sound: isHeard ? soundBytes(experiment, word.id)?.toString('base64') : undefined,
    })),
  };
}

async function scriptsFor({ to }: Destination): Promise<string> {
  // The preview runs under Blafe's content security policy, which forbids inline scripts.
  if (to === 'preview') return `<script src="${SCRIPT}"></script>`;
  const script = await readFile(packagePath('out/renderer', SCRIPT), 'utf8');
  const own = `<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
  return to === 'jatos' ? `<script src="jatos.js"></script>\n${own}` : own;
}

export async function experimentPage(data: ExperimentData, { provenance }: Experiment): Promise<string> {
  return `<!doctype html>
<html lang="${data.settings.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="${escapeMarkup(provenance.map((entry) => entry.join(': ')).join('; '))}">
<link rel="icon" href="data:,">
<title>${escapeMarkup(data.wording.title)}</title>
<!-- ${CREDIT} -->
</head>
<body>
<script type="application/json" id="${DATA_ELEMENT}">${asScriptData(data)}</script>
${await scriptsFor(data.destination)}
</body>
</html>
`;
}

/** With no "<" in it, nothing that a user wrote can end the script. */
const asScriptData = (data: ExperimentData): string => JSON.stringify(data).replaceAll('<', '\\u003c');
