import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import type { EarlierItems } from '../../../shared/design/description';
import { InputError } from '../../../shared/errors';
import type { NamedFile } from '../../../shared/files';
import { recordsOf } from '../../../shared/table';
import { parseJson } from '../../files/design-file';
import { toCsv } from '../../files/export/csv';
import { addDeliveryOptions, type DeliveryOptions, writeForPlatform } from '../delivery-options';
import { formatOf, indentedJson, resultFormats } from '../formats';
import { addLanguageOptions, applyLanguageOptions, type LanguageOptions } from '../language-options';
import { addModelOptions, applyModelOptions, type ModelOptions } from '../model-options';
import { addSessionOptions, repeatable, seedNumber, type SessionOptions } from '../options';
import { readFile, writeResult } from '../paths';
import { note, type Session, withSession } from '../session';

interface Options extends SessionOptions, LanguageOptions, ModelOptions, DeliveryOptions {
  seed?: number;
  exclude?: string[];
  json?: boolean;
}

/** The items of a file. Those of a design file are generated, under its own seed. */
async function itemsAt(session: Session, path: string, chain: string[]): Promise<EarlierItems> {
  if (chain.includes(resolve(path)))
    throw new InputError('This design would leave out its own items. Name the file of its earlier items instead.', {
      file: path,
    });
  const file = await readFile(path);
  const isDesign = /\.json$/i.test(path) && !Array.isArray(parseJson(file));
  return session.call(
    'design.itemsOf',
    isDesign ? { id: await generateFrom(session, path, file, {}, [...chain, resolve(path)]) } : { file },
  );
}

/** Gives the design's id. `chain` holds the design files that are waiting for this one's items. */
async function generateFrom(
  session: Session,
  path: string,
  file: NamedFile,
  { seed, exclude: more = [] }: Pick<Options, 'seed' | 'exclude'>,
  chain: string[] = [],
): Promise<string> {
  const id = await session.call('design.openFile', { file, seed });
  const { description } = await session.call('design.settings', { id });
  const exclude: EarlierItems[] = [];
  for (const set of description.screen.exclude)
    exclude.push(set.words ? set : await itemsAt(session, resolve(dirname(path), set.name), chain));
  for (const other of more) exclude.push(await itemsAt(session, other, chain));
  const { candidates } = parseJson(file) as { candidates?: unknown };
  const list =
    typeof candidates === 'string' &&
    (await session.call('design.readWords', { file: await readFile(resolve(dirname(path), candidates)) }));
  await session.call('design.update', {
    id,
    description: {
      ...description,
      ...(list && { candidates: list.words, columns: list.columns }),
      screen: { ...description.screen, exclude },
    },
  });
  await session.call('design.generate', { id }).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(error.message, { file: path }) : error;
  });
  return id;
}

async function generate(path: string, options: Options): Promise<void> {
  const { out = '-', json, platform } = options;
  const format = out === '-' || platform ? (json ? 'json' : 'csv') : formatOf(out, resultFormats);
  await withSession(options, async (session) => {
    await applyLanguageOptions(session, options);
    await applyModelOptions(session, options);
    const id = await generateFrom(session, path, await readFile(path), options);
    const { table, notes } = await session.call('design.review', { id });
    note(...notes);
    if (await writeForPlatform(session, id, options)) return;
    if (format === 'csv') return writeResult(toCsv(table), options.out);
    await writeResult(
      format === 'json' ? indentedJson(recordsOf(table)) : (await session.call('design.export', { id, format })).bytes,
      options.out,
    );
  });
}

export const command = new Command('generate')
  .description('make a set of stimuli from a design file')
  .argument('<design>', 'a design in JSON')
  .option('--seed <n>', 'the same seed gives the same items (default: the file’s seed, or 1)', seedNumber)
  .option(
    '--exclude <file>',
    'leave out the items of a list, a table, a design or a project; can be repeated',
    repeatable(String),
  )
  .option('--out <file>', 'write to a .csv, .xlsx, .json, .docx or .tex file')
  .option('--json', 'print JSON instead of CSV')
  .action(generate);
addSessionOptions(addLanguageOptions(addModelOptions(addDeliveryOptions(command))));
