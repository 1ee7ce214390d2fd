import { existsSync } from 'node:fs';
import { Command } from 'commander';
import filenamify from 'filenamify';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { counted, quoted, someOf } from '../../../shared/format';
import { assignPieces, DEFAULT_PAUSE_MS, type Piece, type ScriptItem } from '../../../shared/sound/pieces';
import { secondsOf } from '../../../shared/sound/wav';
import { activityOf } from '../../engine/sound/activity';
import { prepareSpan } from '../../engine/sound/preparing';
import { soundStem } from '../../engine/stimuli/recordings';
import { readSheet } from '../../files/import/sheets';
import { placeOf, tableWith } from '../../files/import/table';
import { decodeSound } from '../../files/sound/decoding';
import { piecesOf, textGridOf } from '../../files/sound/long-recording';
import { commaList, wholeNumber } from '../options';
import { readFile, writeFolder, writeResult } from '../paths';
import { note } from '../session';

interface Options {
  items: string;
  out: string;
  textgrid?: string | false;
  saveTextgrid?: string;
  minPause: number;
  drop?: number[];
}

/** “Save as” and “File” are the recording script's headings. Its file names start with the id. */
const ID_HEADINGS = ['id', 'itemid', 'saveas', 'file'];

async function readScript(file: NamedFile): Promise<ScriptItem[]> {
  let keys: string[] = [];
  const table = tableWith(await readSheet(file), (headings) =>
    (keys = headings).some((key) => ID_HEADINGS.includes(key)),
  );
  if (!table?.rows.length)
    throw new InputError('It needs a column headed “id”, and a row for each word in the order spoken.', {
      file: file.name,
    });
  const cell = (row: string[], headings: string[]): string =>
    row[headings.map((heading) => keys.indexOf(heading)).find((column) => column >= 0) ?? -1] ?? '';
  const seen = new Set(['']);
  return table.rows.map((row, place) => {
    const id = cell(row, ID_HEADINGS).replace(/\.wav$/i, '');
    const item = { id, spelling: cell(row, ['spelling', 'word', 'item']), ipa: cell(row, ['ipa', 'pronounced']) };
    const names = new Set([id, fileNameOf(item).toLowerCase()]);
    if ([...names].some((name) => seen.has(name)))
      throw new InputError(
        'Its id is missing, or is that of an earlier row. Give each its own.',
        placeOf(table, place),
      );
    for (const name of names) seen.add(name);
    return item;
  });
}

const fileNameOf = (item: ScriptItem): string => `${filenamify(soundStem(item), { replacement: '-' })}.wav`;

function withDropped(pieces: Piece[], numbers: number[] = []): Piece[] {
  const kept = pieces.filter(({ isDropped }) => !isDropped);
  if (numbers.some((number) => number > kept.length))
    throw new InputError(`There are only ${counted(kept.length, 'piece')}. Check the numbers after --drop.`);
  return kept.filter((_, place) => !numbers.includes(place + 1));
}

async function cut(path: string, options: Options): Promise<void> {
  const script = await readScript(await readFile(options.items));
  const sound = await decodeSound(await readFile(path));
  const beside = ['TextGrid', 'textgrid'].map((extension) => path.replace(/(\.\w+)?$/, `.${extension}`));
  const gridPath = options.textgrid ?? beside.find((other) => existsSync(other));
  if (gridPath) note(`Using the labels of ${gridPath}.`);
  const activity = activityOf(sound);
  const found = withDropped(
    piecesOf(activity, script, gridPath ? await readFile(gridPath) : undefined, options.minPause),
  );
  const pieces = withDropped(found, options.drop);
  if (options.saveTextgrid) await writeResult(textGridOf(pieces, script, secondsOf(sound)), options.saveTextgrid);

  const { items, problem } = assignPieces(pieces, script);
  const missing = script.filter((item) => !items.includes(item)).map(({ id, spelling }) => quoted(spelling || id));
  if (problem ?? missing.length > 0) {
    note(
      ...found.map(
        ({ start, end }, place) => `piece ${place + 1}: ${Math.max(0, start).toFixed(2)} to ${end.toFixed(2)} s`,
      ),
    );
    throw new InputError(
      `${problem ?? `No interval is labeled ${someOf(missing)}.`} Nothing was cut. Leave out a false start or a repeat with --drop, ` +
        'change --min-pause if words were split or joined, or mend the cuts in Praat (--save-textgrid) or in the app.',
      { file: path },
    );
  }
  const files = script.map((item) => {
    const { wav, flags } = prepareSpan(sound, pieces[items.indexOf(item)], activity);
    return { name: fileNameOf(item), bytes: wav, flags };
  });
  await writeFolder(options.out, files);
  for (const flag of new Set(files.flatMap(({ flags }) => flags)))
    note(
      `Listen to ${someOf(files.filter(({ flags }) => flags.includes(flag)).map(({ name }) => name))}: each ${flag}.`,
    );
  note(`Wrote ${counted(files.length, 'recording')} to ${options.out}.`);
}

export const command = new Command('cut')
  .description('cut one long recording into a trimmed, equally loud WAV file per item')
  .argument('<recording>', 'a WAV, FLAC, MP3, Ogg, Opus or WebM file')
  .requiredOption('--items <file>', 'a table with a column “id”, in the order spoken')
  .requiredOption('--out <dir>', 'the folder to write to')
  .option('--min-pause <ms>', 'the shortest pause between two items', wholeNumber(60, 5000), DEFAULT_PAUSE_MS)
  .option('--drop <n,n>', 'the numbers of pieces to leave out', (text) => commaList(text).map(wholeNumber(1, 1e6)))
  .option('--textgrid <file>', 'cut at its labels (default: a TextGrid with the recording’s name)')
  .option('--no-textgrid', 'cut at the pauses, though there is a TextGrid')
  .option('--save-textgrid <file>', 'also write the cuts as a Praat TextGrid')
  .action(cut);
