import { createHash } from 'node:crypto';
import { InputError } from '../../../../shared/errors';
import type { NamedFile } from '../../../../shared/files';
import type { Destination } from '../../../../shared/participant';
import { wordsOf } from '../../../engine/stimuli/trial';
import { slug } from '../names';
import { textFile, zipFiles } from '../zip';
import { experimentData, experimentPage } from './experiment-page';
import type { Experiment, Platform } from './platform';

const standalone = { orders: 100 };
const PREVIEWED = { practice: 2, trials: 8, headphoneRounds: 1 };

const pageFile = async (name: string, experiment: Experiment, destination: Destination): Promise<NamedFile> =>
  textFile(name, await experimentPage(experimentData(experiment, destination), experiment));

export const experiment: Platform = {
  id: 'experiment',
  label: 'Ready-made experiment',
  help: 'One HTML file that runs offline in any browser, and saves each participant’s results as a download.',
  standalone,
  write: async (description) => [await pageFile('experiment.html', description, { to: 'download' })],
};

export const dataPipe: Platform = {
  id: 'datapipe',
  label: 'DataPipe',
  help: 'One HTML file to put on any web page. It sends results to your OSF project. At DataPipe, turn on data collection.',
  listsHelp: (lists) => `Turn on condition assignment too, with ${lists} conditions.`,
  standalone,
  async write(description) {
    const id = description.settings.dataPipeId;
    if (!id) {
      throw new InputError(
        'DataPipe needs to know whose results these are. Create an experiment at pipe.jspsych.org, and give its ID here (--datapipe-id on the command line).',
      );
    }
    return [await pageFile('index.html', description, { to: 'datapipe', address: 'https://pipe.jspsych.org', id })];
  },
};

/** In the form of a version 4 UUID, but the same for the same text. */
function uuidOf(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** A JATOS study archive: the study's properties in a .jas file, beside one folder of its files. */
export const jatos: Platform = {
  id: 'jatos',
  label: 'JATOS',
  help: 'A study archive for a JATOS server, such as the free MindProbe. Choose Import Study there, and hand out a General Multiple link. Afterward, export the results and drop that file on Ratings.',
  standalone,
  async write(description) {
    const data = experimentData(description, { to: 'jatos' });
    // JATOS overwrites a study that has the same UUID. Another set of trials must not join the results of this one.
    const uuid = (part: string): string => uuidOf(`${part} ${description.name} ${data.id}`);
    // JATOS refuses a title that holds markup.
    const title = description.name.replace(/[<>&]/g, ' ').trim().slice(0, 200) || 'Blafe';
    const dirName = `blafe-${uuid('folder').slice(0, 8)}`;
    const study = {
      uuid: uuid('study'),
      title,
      description: 'Made with Blafe.',
      dirName,
      groupStudy: false,
      componentList: [{ uuid: uuid('component'), title, htmlFilePath: 'index.html', reloadable: true, active: true }],
      batchList: [
        {
          uuid: uuid('batch'),
          title: 'Default',
          active: true,
          allowedWorkerTypes: ['Jatos', 'PersonalSingle', 'PersonalMultiple', 'GeneralMultiple'],
        },
      ],
    };
    const files = [
      textFile(`${slug(title)}.jas`, JSON.stringify({ version: '3', data: study }, null, 2)),
      textFile(`${dirName}/index.html`, await experimentPage(data, description)),
    ];
    return [{ name: 'study.jzip', bytes: zipFiles(files) }];
  },
};

/** A short run with every kind of screen. Words that are yet to be recorded are shown instead. */
export function previewPage(whole: Experiment): Promise<string> {
  const { settings } = whole;
  const practice = whole.practice.slice(0, PREVIEWED.practice);
  const order = whole.orders[0][0].slice(0, PREVIEWED.trials);
  const isRecorded = [...practice, ...order].flatMap(wordsOf).every(({ id }) => whole.recordings.has(id));
  const short: Experiment = {
    ...whole,
    practice,
    orders: [[order]],
    settings: {
      ...settings,
      presentation: isRecorded ? settings.presentation : 'text',
      attentionChecks: Math.min(settings.attentionChecks, 1),
      headphoneRounds: Math.min(settings.headphoneRounds, PREVIEWED.headphoneRounds),
      breakEvery: settings.breakEvery > 0 && settings.breakEvery < whole.orders[0][0].length ? order.length - 2 : 0,
    },
  };
  return experimentPage(experimentData(short, { to: 'preview' }), short);
}
