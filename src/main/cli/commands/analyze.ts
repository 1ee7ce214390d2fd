import { Command, InvalidArgumentError } from 'commander';
import { bodyOf, type Changes, type Numbers, type View } from '../../../shared/api/analysis';
import { InputError } from '../../../shared/errors';
import { type Notation, notationSchema } from '../../../shared/notations';
import { listed } from '../../../shared/format';
import { type CovariateChoice, MAX_FACTORS, ONSET_COLUMN } from '../../../shared/project/analysis';
import type { Standing } from '../../../shared/project/plan';
import { viewNames } from '../../engine/experiment/by-item/views';
import { indentedJson } from '../formats';
import { settleNotation } from '../item-notation';
import { addLanguageOptions, applyLanguageOptions, type LanguageOptions, notationOption } from '../language-options';
import { addModelOptions, applyModelOptions, type ModelOptions } from '../model-options';
import { addSessionOptions, commaList, repeatable, seedNumber, type SessionOptions } from '../options';
import { addOwnScoreOptions, applyOwnScores, type OwnScoreOptions } from '../own-score-options';
import { readFiles, writeResult } from '../paths';
import { paragraph, textTable } from '../plain-text';
import { addItemsOptions, addRatingsOptions, importRatings, type RatingsOptions } from '../ratings-options';
import { note, type Session, withSession } from '../session';
import { warmUp, writeEverything } from '../write-everything';

const DEFAULT_VIEWS = ['orders', 'ranking', 'robustness', 'conditions', 'groups'];

type Subset = NonNullable<Changes['subset']>;

interface Options extends SessionOptions, LanguageOptions, ModelOptions, OwnScoreOptions, RatingsOptions {
  notation?: Notation;
  measure?: string;
  lexical?: string;
  phonotactic?: string;
  models?: string[];
  covariates?: string[];
  factors?: string[];
  subset?: Subset[];
  reliability?: number;
  fitGnm?: boolean;
  seed?: number;
  show?: string[];
  planned?: string[];
  json?: boolean;
  out?: string;
}

function factors(text: string): string[] {
  if (commaList(text).length <= MAX_FACTORS) return commaList(text);
  throw new InvalidArgumentError(`Name at most ${MAX_FACTORS} columns.`);
}

function views(text: string): string[] {
  const known = viewNames.filter((name) => text === 'all' || commaList(text).includes(name));
  if (text === 'all' || known.length === new Set(commaList(text)).size) return known;
  throw new InvalidArgumentError(`Give “all”, or some of ${listed(viewNames)}.`);
}

function subset(text: string): Subset {
  if (text === 'attested' || text === 'unattested') return { column: ONSET_COLUMN, value: text };
  const [, column, value] = /^(.+?)=(.+)$/.exec(text) ?? [];
  if (column) return { column, value };
  throw new InvalidArgumentError('Give “attested”, “unattested”, or a column and its value, as in list=A.');
}

function reliability(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number above 0 and at most 1.');
}

/** Imports the ratings with the columns that the options name, and applies the options. */
async function setUp(session: Session, paths: string[], options: Options): Promise<void> {
  const { lexical, phonotactic, models: compared, subset: subsets = [], reliability, seed } = options;
  const { scores } = await session.call('score.catalog', {});
  const isScore = (name: string): boolean => scores.some((score) => score.name === name);
  const named = [
    options.covariates?.filter((name) => !isScore(name)) ?? [],
    options.factors ?? [],
    subsets.map(({ column }) => column),
  ].flat();
  const chosen = [lexical ?? [], phonotactic ?? [], compared ?? []].flat();
  const scoreColumns = [
    ...chosen.filter((name) => !isScore(name)),
    ...(options.ownScore ?? []).map(({ column }) => column),
  ];
  await importRatings(session, await readFiles(paths), { ...options, needed: named, scoreColumns });
  const imported = await session.call('ratings.overview', {});
  // Asking for the participants with one value of a column makes that column their group.
  const column = imported?.settings.group || imported?.groupColumns.find((name) => named.includes(name));
  if (imported && (options.measure ?? column)) {
    const settings = {
      ...imported.settings,
      ...(options.measure && { measure: options.measure }),
      group: column ?? '',
    };
    await session.call('ratings.update', { settings });
  }
  const isGroup = (name: string): boolean => !!column && [column, 'group'].includes(name);
  const [ofItems, ofPeople] = [false, true].map((is) => subsets.filter(({ column }) => isGroup(column) === is));
  const [subset, group] = [ofItems.at(0), ofPeople.at(0)?.value];
  if (ofItems.length > 1 || ofPeople.length > 1)
    throw new InputError('Give --subset once for the items, and once for a group of participants.');
  const factors = options.factors?.filter((name) => !isGroup(name));
  const needsSounds =
    !lexical ||
    !phonotactic ||
    [...chosen, ...(options.covariates ?? [])].some((name) => isScore(name) && !scoreColumns.includes(name));
  const isSettled = await settleNotation(session, paths[0], options.notation, needsSounds);

  const own = await applyOwnScores(session, options);
  const idOf = (name: string): string => own.get(name) ?? name;
  const covariates = options.covariates?.map((name): CovariateChoice => ({
    kind: isScore(name) ? 'score' : 'column',
    name,
  }));
  const asked = [options.show ?? [], options.planned ?? []].flat();
  const fitGnm = options.fitGnm || asked.includes('gnm');
  const changes = {
    lexical: lexical && idOf(lexical),
    phonotactic: phonotactic && idOf(phonotactic),
    compared:
      compared?.map(idOf) ??
      (isSettled ? undefined : (await session.call('score.catalog', {})).own.columns.map(({ id }) => id)),
    covariates,
    factors,
    subset,
    group,
    reliability,
    seed,
    fitGnm,
    alwaysBiases: asked.includes('biases') && options.show?.length !== viewNames.length,
  };
  await session.call('analysis.choose', changes);
}

function refuseEmpty({ items, leftOut, sentences }: Numbers, file: string): void {
  if (items > 0) return;
  const advice = sentences.at(-1) ?? '';
  const first = leftOut.map(({ item, reason }) => ` For “${item}”: ${reason}`).at(0) ?? '';
  const flags = advice.includes('transcription')
    ? ' Name the column of transcriptions with --transcription, or give them in a file with --items.'
    : '';
  throw new InputError(`None of the items can be analyzed. ${advice}${first}${flags}`, { file });
}

function reportOf(numbers: Numbers, shown: [string, View][]): string {
  const verdicts = shown.flatMap(([name, { text, tables }]) =>
    name === 'robustness' && tables.length > 0 ? text.slice(0, 1) : [],
  );
  const parts = [
    paragraph(numbers.headline),
    paragraph([...bodyOf(numbers), ...verdicts].join(' ')),
    ...numbers.cautions.map((caution) => paragraph(`Note: ${caution}`)),
    ...shown.flatMap(([, { text, tables }]) => [...tables.map(textTable), paragraph(text.join(' '))]),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** What --show adds to the plan is exploratory. --planned replaces the plan that the options imply. */
async function markViews(session: Session, { show = [], planned }: Options): Promise<void> {
  const offered = (await session.call('analysis.setup', {}))?.views ?? [];
  const standings = offered.flatMap(({ name, byDefault }): [string, Standing][] => {
    if (planned ? planned.includes(name) : byDefault === 'planned') return [[name, 'planned']];
    return show.includes(name) ? [[name, 'exploratory']] : byDefault === 'planned' ? [[name, 'omitted']] : [];
  });
  await session.call('paper.mark', { standings: Object.fromEntries(standings) });
}

async function analyze(paths: string[], options: Options, session: Session): Promise<void> {
  if (options.out !== undefined) warmUp(session);
  await applyLanguageOptions(session, options);
  await applyModelOptions(session, options);
  await setUp(session, paths, options);

  const numbers = await session.call('analysis.numbers', {});
  refuseEmpty(numbers, paths[0]);
  note(...numbers.leftOut.map(({ item, reason }) => `Left out “${item}”: ${reason}`));
  const asked = new Set([...(options.show ?? (options.json ? [] : DEFAULT_VIEWS)), ...(options.fitGnm ? ['gnm'] : [])]);
  const shown: [string, View][] = [];
  for (const name of asked) {
    const view = await session.call('analysis.view', { name });
    if (options.show || name === 'gnm' || view.tables.length > 0) shown.push([name, view]);
  }

  if (options.out !== undefined) {
    await markViews(session, options);
    await writeEverything(session, options.out);
  }
  if (!options.json) return writeResult(reportOf(numbers, shown));
  const extra = Object.fromEntries(shown.map(([name, { text, tables }]) => [name, { text, tables }]));
  return writeResult(indentedJson({ ...numbers, views: extra }));
}

export const command = new Command('analyze')
  .description('weigh a lexical against a phonotactic score as predictors of ratings')
  .argument('<ratings...>', 'files or folders of ratings, or a table of item means')
  .addOption(notationOption('--notation', 'how the items are written', notationSchema.options))
  .option('--measure <name>', 'of lexical decisions, time or accuracy (default: time)')
  .option('--lexical <score>', 'the lexical score, or a column of the items (default: that of the design, or log_gnm)')
  .option(
    '--phonotactic <score>',
    'the phonotactic score, or a column of the items (default: that of the design, or bigram)',
  )
  .option(
    '--models <a,b>',
    'the scores or columns to rank and to pair in the robustness table (default: all)',
    commaList,
  )
  .option('--covariates <a,b>', 'scores or item columns to enter first, such as length', commaList)
  .option('--factors <a,b>', 'the item columns whose condition means are compared', factors)
  .option(
    '--subset <column=value>',
    'analyze these items or this group alone; also attested or unattested',
    repeatable(subset),
  )
  .option('--reliability <r>', 'the reliability of item means, for the noise ceiling', reliability)
  .option('--fit-gnm', 'fit the parameters of the GNM, with cross-validation')
  .option('--seed <n>', 'the seed of the bootstrap and the folds (default: 1)', seedNumber)
  .option('--show <a,b>', `what to report: all, or some of ${viewNames.join(', ')}`, views)
  .option('--planned <a,b>', 'those that were planned; with --out, the rest of --show goes into a supplement', views)
  .option('--json', 'write the result as JSON')
  .option('--out <folder>', 'also write the figures, tables and report there')
  .action((paths: string[], options: Options) => withSession(options, (session) => analyze(paths, options, session)));

for (const add of [
  addOwnScoreOptions,
  addRatingsOptions,
  addItemsOptions,
  addLanguageOptions,
  addModelOptions,
  addSessionOptions,
])
  add(command);
