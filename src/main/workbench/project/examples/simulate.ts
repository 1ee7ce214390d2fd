import { deviation, mean, range, zip } from 'd3-array';
import { randomNormal } from 'd3-random';
import type { NamedFile } from '../../../../shared/files';
import { seededRandom } from '../../../engine/random';
import { readNamedFile } from '../../../files/disk';
import { packagePath } from '../../../files/package';

export type Row = Record<string, string | number>;

/** Draws from a normal distribution around 0. */
export type Noise = (sd: number) => number;

export function seededNoise(seed: number): Noise {
  const draw = randomNormal.source(seededRandom(seed))();
  return (sd) => sd * draw();
}

export async function shippedItems(name: string): Promise<Row[]> {
  const { bytes } = await readNamedFile(packagePath(`resources/examples/${name}`));
  const [keys, ...rows] = Buffer.from(bytes)
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(zip(keys, cells) as [string, string][]));
}

export function fileOf(rows: Row[]): NamedFile {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
  return { name: 'simulated.csv', bytes: Buffer.from(lines.map((cells) => cells.join(',')).join('\n')) };
}

export function zScores(items: Row[], column: string): number[] {
  const values = items.map((item) => Number(item[column]));
  const [center = 0, sd = 1] = [mean(values), deviation(values)];
  return values.map((value) => (value - center) / sd);
}

export const onSevenPoints = (value: number): number => Math.min(7, Math.max(1, Math.round(value)));

/** A results file with the trials of each participant, who are numbered from 0. */
export function resultsOf(participants: number, trials: (participant: number) => Row[]): NamedFile[] {
  const rows = range(participants).flatMap((number) =>
    trials(number).map((trial) => ({ participant: `p${number + 1}`, ...trial })),
  );
  return [fileOf(rows)];
}
