import { InputError } from '../../../../shared/errors';
import type { NamedFile, Provenance } from '../../../../shared/files';
import { capitalized, counted, listed, quoted, someNames } from '../../../../shared/format';
import type { Design } from '../../../../shared/project/designs';
import type { Recording } from '../../../../shared/project/recordings';
import { presentedOf, type Stimulus } from '../../../../shared/design/stimuli';
import { scheduleOf } from '../../../engine/stimuli/schedule';
import type { DesignInTask } from '../../../engine/stimuli/trial';
import { slug } from '../names';
import { textFile, zipFiles } from '../zip';
import { dataPipe, experiment, jatos, previewPage } from './experiment';
import { gorilla } from './gorilla';
import { jspsych } from './jspsych';
import { lists } from './lists';
import { pcibex } from './pcibex';
import { type Experiment, type Platform, SOUND_FOLDER, soundBytes, soundOf } from './platform';
import { psychopy } from './psychopy';
import { qualtrics, qualtricsLoop } from './qualtrics';

export const platforms = [
  experiment,
  jatos,
  dataPipe,
  qualtrics,
  qualtricsLoop,
  psychopy,
  jspsych,
  pcibex,
  gorilla,
  lists,
];

export function deliveryProvenance({ origin, delivery }: Design): Provenance {
  const { listMethod, maxRun, orderSeed } = delivery;
  return [
    ...(origin?.provenance ?? []),
    ['Lists', `${listMethod}; at most ${maxRun} in a row; order seed ${orderSeed}`],
  ];
}

/** What to do with a platform's files. */
export function helpFor(platform: Platform, { procedure, delivery }: DesignInTask, lists: number): string {
  const { help, soundHelp, listsHelp, isTable } = platform;
  const isHeard = delivery.presentation !== 'text';
  const shown = procedure === 'choice' ? ['left', 'right'] : ['word'];
  const played = procedure === 'choice' ? 'left_sound, then right_sound' : 'sound_file';
  const stimulus = listed([
    ...(delivery.presentation === 'audio' ? [] : [`show ${listed(shown.map(quoted))}`]),
    ...(isHeard ? [`play ${played}`] : []),
  ]);
  const logged = {
    rating: 'Log item_id and role.',
    choice: 'Log pair, left_id, right_id and role.',
    decision: 'correct_key is the right answer. Log item_id, lexicality and the time.',
    heard: 'Have the word typed into a field named heard, and then rated. Log item_id and role.',
  }[procedure];
  return [help, lists > 1 && listsHelp?.(lists), isHeard && soundHelp, isTable && `${capitalized(stimulus)}. ${logged}`]
    .filter(Boolean)
    .join(' ');
}

/** What to tell someone who exports a set that is heard, while some of its items have no recording. */
export function missingSounds(design: Design, recorded: Recording[]): string | undefined {
  const ids = new Set(recorded.map(({ id }) => id));
  const silent = design.delivery.presentation === 'text' ? [] : presentedOf(design).filter(({ id }) => !ids.has(id));
  if (silent.length === 0) return undefined;
  const words = silent.map(({ spelling }) => spelling);
  return `${counted(silent.length, 'item has', 'items have')} no recording: ${someNames(words, 4)}. The lists name sound files that the export lacks, so the experiment will not run until you attach the recordings or add those files.`;
}

function experimentOf(design: DesignInTask, recorded: Recording[], ordersPerList?: number): Experiment {
  return {
    ...scheduleOf(design, ordersPerList),
    name: design.name,
    settings: design.delivery,
    recordings: new Map(recorded.map((recording) => [recording.id, recording])),
    provenance: deliveryProvenance(design),
  };
}

export const previewOf = (design: DesignInTask, recorded: Recording[]): Promise<string> =>
  previewPage(experimentOf(design, recorded));

/** A platform's one file, or a zip of its files with the recordings that they name. */
export async function exportForPlatform(id: string, design: DesignInTask, recorded: Recording[]): Promise<NamedFile> {
  const platform = platforms.find((candidate) => candidate.id === id);
  const ids = platforms.map(({ id }) => id);
  if (!platform) throw new InputError(`There is no platform “${id}”. Choose ${listed(ids, 'or')}.`);
  const unable = platform.unable?.[design.procedure];
  if (unable) throw new InputError(unable);
  const description = experimentOf(design, recorded, platform.standalone?.orders);
  const needsSounds = !platform.standalone && design.delivery.presentation !== 'text';
  const heard = needsSounds ? presentedOf(design) : [];
  const pathOf = (item: Stimulus): string => `${SOUND_FOLDER}/${soundOf(description, item)}`;
  const sounds = heard.flatMap((item) => {
    const bytes = soundBytes(description, item.id);
    return bytes ? { name: pathOf(item), bytes } : [];
  });
  const missing = heard.filter(({ id }) => !description.recordings.has(id)).map(pathOf);
  const files = [...(await platform.write(description)), ...sounds];
  if (missing.length > 0)
    files.push(textFile('MISSING-SOUNDS.txt', `${missingSounds(design, recorded)}\n\n${missing.join('\n')}\n`));
  const stem = `${slug(design.name)}-${platform.id}`;
  if (files.length > 1) return { name: `${stem}.zip`, bytes: zipFiles(files) };
  return { name: stem + files[0].name.slice(files[0].name.lastIndexOf('.')), bytes: files[0].bytes };
}
