import { forCsvTable } from '../../../../shared/platform-text';
import { toCsv } from '../csv';
import { textFile } from '../zip';
import { asHtml, type Platform, tableOfRecords, trialFields, wholeLists } from './platform';

export const pcibex: Platform = {
  id: 'pcibex',
  label: 'PCIbex',
  help: 'One table for Template; its group column gives each participant one list.',
  soundHelp: 'Upload the files in sounds/ as resources, for newAudio.',
  isTable: true,
  write(experiment) {
    const records = wholeLists(experiment).flatMap((trials, list) =>
      trials.map((trial) => ({
        group: list + 1,
        ...trialFields(experiment, trial, forCsvTable, { asShown: asHtml }),
      })),
    );
    return [textFile('items.csv', toCsv(tableOfRecords('items', records)))];
  },
};
