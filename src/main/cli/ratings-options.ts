import { type Command, InvalidArgumentError, Option } from 'commander';
import type { NamedFile } from '../../shared/files';
import { type RestorableReason, restorableReasons, scaleSchema } from '../../shared/project/responses';
import { type Choices, choicesSchema, layouts, parseScale, timeUnits } from '../../shared/ratings/choices';
import type { TaskChoices } from '../../shared/ratings/views';
import { addHeardOptions, applyHeard, type HeardOptions } from './heard-options';
import { oneOf, repeatable } from './options';
import { importCoded } from './participant-codes';
import { readFile } from './paths';
import { addScreeningOptions, applyScreening, columnsScreened, type ScreeningOptions } from './screening-options';
import { note, type Session } from './session';

export interface RatingsOptions
  extends
    ScreeningOptions,
    HeardOptions,
    Pick<
      Choices,
      | keyof Omit<TaskChoices, 'item' | 'ratings'>
      | 'task'
      | 'group'
      | 'participant'
      | 'item'
      | 'repeats'
      | 'kind'
      | 'only'
      | 'scale'
      | 'layout'
      | 'keep'
      | 'needed'
      | 'scoreColumns'
      | 'sameCode'
      | 'otherScale'
      | 'direction'
    > {
  rating?: string[];
  value?: Choices['values'];
  putBack?: RestorableReason[];
  lowIsGood?: boolean;
  highIsGood?: boolean;
  uncoded?: Choices['uncoded'];
  unnamed?: Choices['unnamed'];
  salt?: string;
  codes?: string;
  participants?: string;
  items?: string;
  transcription?: string;
}

function scaleOf(text: string): Choices['scale'] {
  const scale = parseScale(text);
  if (scale) return scale;
  throw new InvalidArgumentError('Give the lowest point and then the highest, as in 1-7.');
}

function valueOf(text: string): [string, number | null] {
  const [, answer, number] = /^(.+)=\s*(-?\d+(?:\.\d+)?)?$/s.exec(text) ?? [];
  if (answer) return [answer.trim(), number ? Number(number) : null];
  throw new InvalidArgumentError('Give an answer and its number, as in "Very bad=1".');
}

function filterOf(text: string, earlier?: Choices['only']): Choices['only'] {
  const [, column, value] = /^(.+?)=(.*)$/s.exec(text) ?? [];
  if (column && (earlier?.column ?? column) === column) return { column, values: [...(earlier?.values ?? []), value] };
  throw new InvalidArgumentError('Give one column and a value, as in phase=test. Repeat it for more of its values.');
}

function reasonOf(text: string): RestorableReason {
  const reason = restorableReasons.find((known) => known === text);
  if (reason) return reason;
  throw new InvalidArgumentError(`Give one of ${restorableReasons.join(', ')}.`);
}

export function addRatingsOptions(command: Command): Command {
  command
    .addOption(
      oneOf('--task <task>', 'what participants did (default: detected)', ['rating', 'choice', 'decision', 'heard']),
    )
    .option(
      '--participant <column>',
      'the column that names the participant; can be repeated (default: detected)',
      repeatable(String),
    )
    .addOption(oneOf('--uncoded <whose>', 'whose the ratings without a code are', ['above', 'one', 'omit']))
    .addOption(oneOf('--unnamed <which>', 'what the ratings without an item are about', ['above', 'omit']))
    .option(
      '--item <column>',
      'the column that names the item; repeat it for parts, or for the two words of a choice (default: detected)',
      repeatable(String),
    )
    .option('--repeats', 'participants rated items more than once on purpose')
    .option('--only <column=value>', 'take only the rows with this value; can be repeated', filterOf)
    .option(
      '--rating <column>',
      'the column or question with the ratings or answers; can be repeated (default: detected)',
      repeatable(String),
    )
    .option('--scale <low-high>', 'the ends of the scale, as in 1-7 (default: detected)', scaleOf)
    .option(
      '--value <answer=number>',
      'the number for a worded answer, or none to leave it out; can be repeated',
      repeatable(valueOf),
    )
    .addOption(oneOf('--kind <kind>', 'the kind of scale (default: detected)', scaleSchema.shape.kind.options))
    .option('--low-is-good', 'the low end of the scale is the good one')
    .addOption(new Option('--high-is-good', 'the high end is, whatever the labels suggest').conflicts('lowIsGood'))
    .addOption(oneOf('--layout <rows>', 'what the rows of a typed table are (default: detected)', layouts))
    .option('--left-answer <answer>', 'in a choice, the key or label that picks the left word (default: detected)')
    .option('--pair <column>', 'in a choice, the column that names the pair (default: detected)')
    .option('--accuracy <column>', 'in a decision, the column that says if it was correct (default: detected)')
    .option('--lexicality <column>', 'the column that tells words from nonwords (default: detected)')
    .option('--word-label <value>', 'its value for real words; can be repeated (default: detected)', repeatable(String))
    .option('--word-answer <answer>', 'the key or label that calls an item a word (default: detected)')
    .option('--time <column>', 'the column with the time to answer (default: detected)')
    .addOption(oneOf('--time-unit <unit>', 'the unit of a decision’s time (default: detected)', timeUnits))
    .option('--group <column>', 'the column with each participant’s group; also “folder” or “file”')
    .option('--participants <file>', 'a table with a row per participant, for --group and --exclude')
    .option('--keep <column>', 'another column to keep; can be repeated', repeatable(String))
    .option(
      '--put-back <reason>',
      `keep what was left out as ${restorableReasons.join(', ')}; can be repeated`,
      repeatable(reasonOf),
    )
    .addOption(
      oneOf('--same-code <meaning>', 'what a participant code means that is in two files with other ratings', [
        'same',
        'different',
        'corrected',
      ]),
    )
    .addOption(
      oneOf('--other-scale <meaning>', 'whether a file with another range is on the same scale', ['same', 'apart']),
    )
    .addOption(
      oneOf('--direction <way>', 'which way a file runs whose items are rated the other way round', [
        'same',
        'opposite',
      ]),
    )
    .option('--salt <secret>', 'the key for participant codes (default: a secret of this installation)')
    .option('--codes <file>', 'save the participants’ ids and codes as CSV, to keep apart from the data');
  return addHeardOptions(addScreeningOptions(command));
}

export function addItemsOptions(command: Command): Command {
  return command
    .option('--items <file>', 'a table with a row per item, its transcription and any conditions')
    .option('--transcription <column>', 'the column with the transcriptions (default: detected)');
}

/** Imports the ratings into the session's project, and says on standard error where every row went. */
export async function importRatings(session: Session, files: NamedFile[], options: RatingsOptions): Promise<void> {
  const { rating, value, lowIsGood, items, transcription, participants, group } = options;
  const needed = [...(options.needed ?? []), ...columnsScreened(options)];
  // Most flags have the names of the choices that they make.
  const choices: Choices = choicesSchema.parse({
    ...options,
    needed,
    ratings: rating,
    values: value,
    highIsGood: lowIsGood ? false : options.highIsGood,
    transcription: items ? undefined : transcription,
    group: participants ? undefined : group,
  });
  await importCoded(session, files, choices, options);
  if (items) note(...(await session.call('ratings.importItems', { file: await readFile(items), transcription })).notes);
  if (participants) {
    const file = await readFile(participants);
    note(...(await session.call('ratings.importParticipants', { file, group, keep: needed })).notes);
  }
  await applyScreening(session, options);
  await applyHeard(session, options);
}
