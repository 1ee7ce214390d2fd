import { Command, InvalidArgumentError } from 'commander';
import type { Report } from '../../../shared/api/regression';
import { InputError } from '../../../shared/errors';
import { familySchema, type Doubt, type Family } from '../../../shared/regression';
import { toCsv } from '../../files/export/csv';
import { indentedJson, resultFormat, resultFormats, type ResultOptions, writeTables } from '../formats';
import { oneOf } from '../options';
import { readFile, writeResult } from '../paths';
import { paragraph, textTable } from '../plain-text';
import { note, withSession } from '../session';

interface Options extends ResultOptions {
  formula: string;
  family: Family;
  compare?: [string, string];
}

function twoNames(text: string): [string, string] {
  const names = text.split(',').map((name) => name.trim().replace(/^`(.*)`$/, '$1'));
  if (names.length === 2) return [names[0], names[1]];
  throw new InvalidArgumentError('Name two predictors with a comma between them, as in gnm,bigram.');
}

const stated = ({ message, simpler }: Doubt): string =>
  simpler ? `${message}\n  A simpler model: ${simpler.formula}` : message;

function jsonOf({ fit: { estimates, ...fit }, orders, summary }: Report): string {
  return indentedJson({ ...fit, ...estimates, orders, summary });
}

async function regress(path: string, { formula, family, compare, json, out }: Options): Promise<void> {
  const format = resultFormat({ out, json });
  const file = await readFile(path);
  await withSession({}, async (session) => {
    const report = await session.call('regression.table', { file, model: { formula, family, compared: compare } });
    const { fit, tables } = report;
    if (!fit.estimates) throw new InputError(fit.doubts.map(stated).join('\n'), { file: file.name });

    note(...[report.rows, ...report.summary].map(paragraph), ...fit.doubts.map((doubt) => `warning: ${stated(doubt)}`));
    if (format === 'json') return writeResult(jsonOf(report), out);
    if (format && format !== 'csv') return writeTables(session, tables, format, out);
    // A CSV holds one table, so the others go with the notes.
    note(...tables.slice(1).map((table) => `\n${textTable(table)}`), '', paragraph(tables[0].note!));
    await (format ? writeTables(session, [tables[0]], format, out) : writeResult(toCsv(tables[0])));
  });
}

export const command = new Command('regress')
  .description('fit a linear, logistic or ordinal model, with or without random effects, to any table')
  .argument('<table>', 'a CSV, TSV or spreadsheet with one row per observation; - reads standard input')
  .requiredOption('--formula <formula>', 'in R’s syntax, such as "rating ~ gnm + (1 | participant) + (1 | item)"')
  .addOption(oneOf('--family <family>', 'the kind of outcome', familySchema.options).default('gaussian'))
  .option('--compare <a,b>', 'enter two predictors in both orders, with likelihood-ratio tests', twoNames)
  .option('--json', 'write JSON, with the variance components and doubts')
  .option('--out <file>', `write to a file: ${resultFormats.join(', ')}`)
  .action(regress);
