import { forCsvTable } from '../../../../shared/platform-text';
import { toCsv } from '../csv';
import { textFile } from '../zip';
import { asHtml, type Platform, tableOfRecords, trialFields, wholeLists } from './platform';

export const gorilla: Platform = {
  id: 'gorilla',
  label: 'Gorilla',
  help: 'A spreadsheet per list, for a task whose displays are named Practice and Task.',
  soundHelp: 'Upload the files in sounds/ as stimuli.',
  isTable: true,
  write: (experiment) =>
    wholeLists(experiment).map((trials, list) => {
      // The two randomizing columns stay empty: shuffling would undo the limit on trials of one condition in a row.
      const records = trials.map((trial) => ({
        randomise_blocks: null,
        randomise_trials: null,
        display: trial.role === 'practice' ? 'Practice' : 'Task',
        ...trialFields(experiment, trial, forCsvTable, { asShown: asHtml }),
      }));
      return textFile(`list-${list + 1}.csv`, toCsv(tableOfRecords('list', records)));
    }),
};
