import { type Command, Option } from 'commander';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import type { NamedFile } from '../../shared/files';
import { type Delivery, deliverySchema, type Pairing, pairings } from '../../shared/project/delivery';
import { checked } from '../../shared/schema-messages';
import { parseJson } from '../files/design-file';
import { oneOf, wholeNumber } from './options';
import { readFile, readFiles, writeResult } from './paths';
import { textTable } from './plain-text';
import { note, type Session } from './session';

export interface DeliveryOptions {
  platform?: string;
  task?: string;
  pairs?: Pairing;
  settings?: string;
  datapipeId?: string;
  lists?: number;
  latinSquare?: boolean;
  maxRun?: number;
  recordings?: string;
  realWords?: boolean;
  out?: string;
}

export function addDeliveryOptions(command: Command): Command {
  const needsPlatform = ' (with --platform)';
  return command
    .option(
      '--platform <name>',
      'write to --out for: experiment, jatos, datapipe, qualtrics, qualtrics-loop, psychopy, jspsych, pcibex, gorilla or lists',
    )
    .option('--task <task>', `rating, choice, decision, or heard for listen, type, rate${needsPlatform}`)
    .addOption(oneOf('--pairs <with>', `what a test word meets in a forced choice${needsPlatform}`, pairings))
    .option('--settings <file>', `wording, questionnaire and other settings, in JSON${needsPlatform}`)
    .option('--datapipe-id <id>', 'the experiment’s ID at DataPipe (with --platform datapipe)')
    .option('--lists <n>', `deal the items into balanced lists${needsPlatform}`, wholeNumber(1, 100))
    .addOption(
      new Option('--latin-square', `one list per condition, each with every frame once${needsPlatform}`).conflicts(
        'lists',
      ),
    )
    .option('--max-run <k>', `the most trials of one condition in a row${needsPlatform}`, wholeNumber(1, 1000))
    .option('--no-real-words', `leave the real words of twins out of the trials${needsPlatform}`)
    .option('--recordings <folder>', `present these sound files instead of text${needsPlatform}`);
}

/** Returns the file as written, and not as parsed: the schema's defaults would override the design's settings. */
function readSettings(file: NamedFile): Partial<Delivery> {
  const given = parseJson(file);
  checked(z.strictObject(deliverySchema.shape), given, {
    file: file.name,
    nameOf: (path) => path.join('.') || 'The settings',
  });
  return given as Partial<Delivery>;
}

/** Writes the design for a platform. False, with nothing written, where none was asked for. */
export async function writeForPlatform(session: Session, designId: string, options: DeliveryOptions): Promise<boolean> {
  const { platform, task, pairs, datapipeId, lists, latinSquare, maxRun, recordings, out } = options;
  if (platform === undefined) {
    if (task ?? pairs ?? options.settings ?? datapipeId ?? lists ?? latinSquare ?? maxRun ?? recordings)
      throw new InputError('Tasks, lists and recordings need --platform. For a plain workbook, give --platform lists.');
    return false;
  }
  if (task ?? pairs) await session.call('ratings.setTask', { task: task ?? 'choice' });
  if (recordings) {
    const { leftOut, warnings } = await session.call('stimuli.attachRecordings', {
      designId,
      files: await readFiles([recordings]),
    });
    note(...leftOut, ...warnings);
  }
  const flagged: Partial<Delivery> = {
    lists,
    maxRun,
    pairing: pairs,
    dataPipeId: datapipeId,
    withRealWords: options.realWords ? undefined : false,
    listMethod: latinSquare ? 'latin' : undefined,
  };
  const settings = {
    presentation: recordings ? ('audio' as const) : undefined,
    ...(options.settings && readSettings(await readFile(options.settings))),
    ...Object.fromEntries(Object.entries(flagged).filter(([, value]) => value !== undefined)),
  };
  await session.call('stimuli.set', { designId, settings });
  const { name, bytes } = await session.call('stimuli.export', { designId, platform });
  const extension = name.slice(name.lastIndexOf('.'));
  if (!out?.toLowerCase().endsWith(extension))
    throw new InputError(`This export is a ${extension} file. Give --out a name such as ${name}.`);
  await writeResult(bytes, out);
  const { unevenness, summary, missingSounds, platforms } = await session.call('stimuli.view', { designId });
  if (unevenness && summary) note(unevenness, textTable(summary));
  if (missingSounds) note(missingSounds);
  if (recordings ?? task ?? ['jatos', 'datapipe'].includes(platform))
    note(...platforms.filter(({ id }) => id === platform).map(({ help }) => help));
  return true;
}
