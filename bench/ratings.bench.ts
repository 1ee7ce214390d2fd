import { spawnSync } from 'node:child_process';
import { range } from 'd3-array';
import * as XLSX from 'xlsx';
import { randomIndex, seededRandom } from '../src/main/engine/random';
import { Workbench } from '../src/main/workbench/workbench';
import { type Benchmark, isInstalled, scratchFile, timeBlafe, timeCall, timeProcess } from './harness';

const ITEMS = 200;
const random = seededRandom(5);
const letter = (index: number): string => 'bdfgklmnpstvz'[index % 13];
const words = range(ITEMS).map(
  (item) => `${letter(item)}a${letter(Math.floor(item / 13))}i${letter(Math.floor(item / 169))}`,
);
const ratingOf = (item: number): number => 1 + (item % 4) + randomIndex(random, 4);

function table(header: string, participants: number, rowsOf: (code: string) => string[]): string {
  return `${header}\n${range(participants)
    .map((who) => rowsOf(`p${who}`).join('\n'))
    .join('\n')}\n`;
}

const long = (participants: number): string =>
  table('participant,trial,word,rating,rt', participants, (code) =>
    words.map((word, item) => `${code},${item},${word},${ratingOf(item)},${400 + randomIndex(random, 3000)}`),
  );

const wide = (participants: number): string =>
  table(`participant,${words.join()}`, participants, (code) => [`${code},${range(ITEMS).map(ratingOf).join()}`]);

const jsPsych = (participants: number): string =>
  table('"rt","stimulus","response","task","trial_type","trial_index","time_elapsed","subject"', participants, (code) =>
    words.map(
      (word, item) =>
        `"${400 + randomIndex(random, 3000)}","<p>${word}</p>","${ratingOf(item) - 1}","test","html-button-response","${item}","${2000 * item + randomIndex(random, 2000)}","${code}"`,
    ),
  );

/** As R's write.csv gives it: with row names, and text in quotes. */
const fromR = (participants: number): string =>
  long(participants)
    .trimEnd()
    .split('\n')
    .map((line, row) => `"${row || ''}",${line.replace(/[a-z]\w*/g, '"$&"')}\n`)
    .join('');

/** With shared strings, as Excel and LibreOffice write it. */
function workbook(participants: number): Uint8Array {
  const lines = long(participants).trimEnd().split('\n');
  const rows = lines.map((line) => line.split(',').map((cell) => (Number.isNaN(+cell) ? cell : +cell)));
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows, { dense: true }), 'Ratings');
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true }) as Buffer;
}

const inR = (reader: string, columns = 'c("participant", "word", "rating")'): string =>
  `d <- ${reader}(commandArgs(TRUE)[1]); write.csv(d[, ${columns}], row.names = FALSE)`;

export const benchmark: Benchmark = async (report) => {
  const hasR = isInstalled('Rscript');
  const hasReadxl = hasR && spawnSync('Rscript', ['-e', 'library(readxl)']).status === 0;
  const csv = hasR ? { name: 'R read.csv and write.csv', script: inR('read.csv') } : undefined;
  const xlsx = hasReadxl ? { name: 'R readxl and write.csv', script: inR('readxl::read_excel') } : undefined;
  const log = csv && { ...csv, script: inR('read.csv', 'c("subject", "stimulus", "response")') };
  const time = (layout: string, path: string, participants: number, target: string, r?: typeof csv): void => {
    const { seconds, megabytes } = timeBlafe(['ratings', path]);
    report({
      what: `blafe ratings, ${(participants * ITEMS).toLocaleString('en-US')} trials, ${layout}`,
      seconds,
      baseline: r && { name: r.name, seconds: timeProcess('Rscript', ['-e', r.script, path]).seconds },
      note: `${Math.round(megabytes)} MB${target && `; target ${target}`}`,
    });
  };
  time('long', scratchFile('short.csv', long(500)), 500, '', csv);
  time('long', scratchFile('long.csv', long(5000)), 5000, '1.5 ×', csv);
  time('long, as R writes it', scratchFile('r.csv', fromR(5000)), 5000, '1.5 ×', csv);
  time('jsPsych', scratchFile('log.csv', jsPsych(5000)), 5000, '', log);
  time('wide', scratchFile('wide.csv', wide(5000)), 5000, '');
  time('xlsx', scratchFile('short.xlsx', workbook(1500)), 1500, '1 ×', xlsx);
  timeBlafe(['ratings', scratchFile('long.csv'), '--out', scratchFile('long.xlsx')]);
  time(
    'xlsx as Blafe writes it',
    scratchFile('long.xlsx'),
    5000,
    'under 1 GB',
    xlsx && { ...xlsx, script: inR('readxl::read_excel', '1:3') },
  );

  const workbench = new Workbench({ interactive: false, autosave: false, threads: 1, cache: false });
  await workbench.call('ratings.importFiles', { files: [{ name: 'long.csv', bytes: Buffer.from(long(5000)) }] });
  for (const method of ['ratings.screening', 'ratings.firstLook', 'ratings.reliability'] as const) {
    report({ what: `${method}, 1,000,000 trials`, seconds: await timeCall(() => workbench.call(method, {})) });
  }
  await workbench.close();
};
