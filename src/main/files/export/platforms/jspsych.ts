import { wordsOf } from '../../../engine/stimuli/trial';
import { textFile } from '../zip';
import { asHtml, type Platform, trialFields, wholeLists } from './platform';

export const jspsych: Platform = {
  id: 'jspsych',
  label: 'jsPsych',
  help: 'A JSON array per list, for timeline_variables. “stimulus” has the words as HTML.',
  soundHelp: 'Give an audio plugin sounds/ followed by the file’s name.',
  isTable: true,
  write: (experiment) =>
    wholeLists(experiment).map((whole, list) => {
      const trials = whole.map((trial) => ({
        stimulus: wordsOf(trial)
          .map(({ spelling }) => asHtml(spelling))
          .join('&emsp;&emsp;'),
        ...trialFields(experiment, trial, String),
        list: list + 1,
      }));
      return textFile(`list-${list + 1}.json`, `${JSON.stringify(trials, null, 2)}\n`);
    }),
};
