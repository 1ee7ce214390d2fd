import { Command } from 'commander';
import { HEARD } from '../../../shared/project/heard';
import { recordsOf, type Table } from '../../../shared/table';
import { resultFormat, resultFormats, type ResultOptions, writeTables } from '../formats';
import { addLanguageOptions, applyLanguageOptions, type LanguageOptions } from '../language-options';
import { readFiles, writeResult } from '../paths';
import { addItemsOptions, addRatingsOptions, importRatings, type RatingsOptions } from '../ratings-options';
import { withSession } from '../session';

type Options = RatingsOptions & ResultOptions & LanguageOptions;

/** One trial to a line. */
function toJson(table: Table): string {
  const lines = recordsOf(table).map((record) => JSON.stringify(record));
  return `[\n${lines.join(',\n')}\n]\n`;
}

async function ratings(paths: string[], options: Options): Promise<void> {
  const { out } = options;
  const format = resultFormat(options);
  const files = await readFiles(paths);
  await withSession({ threads: 1 }, async (session) => {
    await applyLanguageOptions(session, options);
    await importRatings(session, files, options);
    const columns = [...(options.keep ?? []), ...(options.heard ? [HEARD] : [])];
    if (!format || format === 'csv')
      return writeResult(await session.call('ratings.csv', { columns, isForSpreadsheet: !!format }), out);
    const table = await session.call('ratings.table', { columns });
    if (format === 'json') await writeResult(toJson(table), out);
    else await writeTables(session, [table], format, out);
  });
}

export const command = new Command('ratings')
  .description('turn a platform’s export into a row for each rating, choice or decision')
  .argument('<files...>', 'exports, typed tables, or folders of them; - reads standard input')
  .option('--json', 'write JSON')
  .option('--out <file>', `write to a file: ${resultFormats.join(', ')}`)
  .action(ratings);
// Typed responses are judged against the items' sounds, by the spellings of a lexicon.
for (const add of [addRatingsOptions, addItemsOptions, addLanguageOptions]) add(command);
