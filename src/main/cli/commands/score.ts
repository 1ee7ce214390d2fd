import { Command } from 'commander';
import { type TableFormat, tableFormats } from '../../../shared/api/paper';
import { InputError } from '../../../shared/errors';
import { type Notation, notationSchema } from '../../../shared/notations';
import type { ScoredList } from '../../../shared/score/scored-words';
import { defaultIds } from '../../engine/models/score-names';
import { toExactCsv, toSpreadsheetCsv } from '../../files/export/csv';
import { formatOf, resultFormat, resultFormats, type ResultOptions, writeTables } from '../formats';
import { addLanguageOptions, applyLanguageOptions, type LanguageOptions, notationOption } from '../language-options';
import { addModelOptions, applyModelOptions, type ModelOptions } from '../model-options';
import { addSessionOptions, commaList, type SessionOptions } from '../options';
import { readFile, writeResult } from '../paths';
import { csvParts, jsonParts, writeParts } from '../score-output';
import { note, type Session, withSession } from '../session';

interface Options extends SessionOptions, LanguageOptions, ModelOptions, ResultOptions {
  models?: string[];
  column?: string;
  notation?: Notation;
  percentiles?: boolean;
  grammar?: string;
}

async function writeGrammar(session: Session, list: ScoredList, path: string, format: TableFormat): Promise<void> {
  const name = list.scores.find(({ description }) => description.hasGrammar)?.description.id ?? 'maxent';
  await writeTables(session, [await session.call('score.grammar', { name })], format, path);
}

async function score(path: string, options: Options): Promise<void> {
  const { models: names, column, notation, percentiles = false, grammar, out } = options;
  const format = resultFormat(options);
  const grammarFormat = grammar && formatOf(grammar, tableFormats);
  if (names?.length === 0) throw new InputError('--models names no model. List some, as in --models gnm,bigram.');
  const file = await readFile(path);

  await withSession(options, async (session) => {
    await applyLanguageOptions(session, options);
    await applyModelOptions(session, options);
    await session.call('score.update', { notation, names: names && [...new Set(names)] });
    const { notes } = await session.call('score.importWords', { file, column });
    note(...notes);
    const list = await session.call('score.results', { strict: true, details: percentiles });
    note(...list.assumptions);

    if (format === 'json') await writeParts(jsonParts(session, list), out);
    else if (!format) await writeParts(csvParts(list, percentiles, toExactCsv));
    else if (format === 'csv') await writeParts(csvParts(list, percentiles, toSpreadsheetCsv), out);
    else await writeResult((await session.call('score.export', { format, percentiles, strict: true })).bytes, out);
    if (grammarFormat) await writeGrammar(session, list, grammar, grammarFormat);
  });
}

export const command = new Command('score')
  .description('score words under lexical and phonotactic models')
  .argument('<words>', 'a file with one word per line, or a table; - reads standard input')
  .option(
    '--models <names>',
    `the scores to give, with commas between (default: ${defaultIds.join(', ')}, and any of your own)`,
    commaList,
  )
  .option('--column <name>', 'the column that holds the words (default: recognized)')
  .addOption(notationOption('--notation', 'how the words are written', notationSchema.options))
  .option('--percentiles', 'add each score’s percentile among real words of the same length')
  .option('--json', 'write JSON, with each score’s percentile and explanation')
  .option('--out <file>', `write to a file: ${resultFormats.join(', ')}`)
  .option('--grammar <file>', 'also write the MaxEnt grammar')
  .action(score);
addSessionOptions(addLanguageOptions(addModelOptions(command)));
