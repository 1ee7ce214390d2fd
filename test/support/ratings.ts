import { readdirSync, statSync } from 'node:fs';
import { filledIn, givenTable } from '../../src/main/engine/experiment/responses/given-table';
import { importUnattended } from '../../src/main/files/import/responses/unattended';
import { ignoreProgress } from '../../src/shared/progress';
import { emptyProject } from '../../src/shared/project';
import { fileAt, fromRoot, textFile } from './folders';

export const SAMPLES = 'test/fixtures/ratings-samples';

/** A sample's file, or the files of its folder. */
export function sampleFiles(name) {
  const path = `${SAMPLES}/${name}`;
  if (!statSync(fromRoot(path)).isDirectory()) return [fileAt(path)];
  return readdirSync(fromRoot(path)).map((member) => fileAt(`${path}/${member}`));
}

/** Imports files, or the texts of files, as the command line does. `rated` reads like "p1 blafe 6", uncoded. */
export async function imported(
  input,
  choices = {},
  before = emptyProject().experiments[0].responses,
  designs = emptyProject().experiments[0].designs,
) {
  const files = [input]
    .flat()
    .map((file, index) => (typeof file === 'string' ? textFile(`file${index + 1}.csv`, file) : file));
  const { responses, notes, codes } = await importUnattended(files, choices, before, designs, ignoreProgress);
  const ids = new Map(codes.map(([id, code]) => [code, id]));
  const rows = filledIn(givenTable(responses, () => false)).rows.map(([who, ...rest]) => [
    ids.get(who) ?? who,
    ...rest,
  ]);
  const leftOut = Object.fromEntries(responses.imports.at(-1).leftOut.map(({ reason, count }) => [reason, count]));
  return { responses, rows, rated: rows.map((row) => row.join(' ').trim()), leftOut, notes: notes.join('\n') };
}

/** Each participant's ratings, without the participants' names or the order of the rows. */
export function anonymous(rows) {
  const byParticipant = new Map();
  for (const [participant, item, rating] of rows) {
    byParticipant.set(participant, [...(byParticipant.get(participant) ?? []), `${item} ${rating}`]);
  }
  return [...byParticipant.values()].map((ratings) => ratings.sort().join(', ')).sort();
}

export const lines = (...rows) => `${rows.join('\n')}\n`;

/** Rows as CSV with every cell quoted. */
export const csv = (rows) =>
  lines(...rows.map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(',')));
