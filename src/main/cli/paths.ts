import { existsSync, realpathSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../shared/errors';
import { type FileReading, isHidden, MAX_FILES, type NamedFile, tooManyFiles } from '../../shared/files';
import { onDisk, readNamedFile, writeWhole } from '../files/disk';
import { writeStandardOutput } from './standard-output';

/** What this run has read, so that a slip in --out cannot destroy it. */
const inputs = new Set<string>();

/** What --sheet and --decimal say. It holds for every file of the run. */
export const fileReading: FileReading = {};

/** "-" is standard input. */
export async function readFile(path: string): Promise<NamedFile> {
  if (path === '-') return { ...fileReading, name: 'standard input', bytes: await buffer(process.stdin) };
  const file = await readNamedFile(path);
  if ((await stat(path)).isFile()) inputs.add(realpathSync(path));
  return { ...fileReading, ...file };
}

/** A folder counts as its files and those of its subfolders, in the order of their paths and without hidden ones. */
export async function readFiles(paths: readonly string[]): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const path of paths) {
    if (path === '-' || !(await onDisk(path, () => stat(path))).isDirectory()) {
      files.push(await readFile(path));
      continue;
    }
    const names = await onDisk(path, () => namesIn(path));
    if (names.length === 0)
      throw new InputError('This folder has no files. Name the folder that holds them.', { file: path });
    // Two folders can both hold a p1.csv.
    const prefix = paths.length > 1 ? `${basename(resolve(path))}/` : '';
    for (const name of names) files.push({ ...(await readFile(join(path, name))), name: prefix + name });
  }
  return files;
}

/** The files below a folder. `seen` stops a symbolic link from repeating a folder or looping forever. */
async function namesIn(folder: string, seen = new Set([realpathSync(folder)])): Promise<string[]> {
  const names: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const path = join(folder, name);
    if (isHidden(`${name}/`)) continue;
    if (!(await stat(path)).isDirectory()) names.push(name);
    else if (seen.size < seen.add(realpathSync(path)).size)
      names.push(...(await namesIn(path, seen)).map((inner) => `${name}/${inner}`));
    if (names.length > MAX_FILES) throw tooManyFiles(folder);
  }
  return names;
}

function refuseInput(path: string): void {
  if (existsSync(path) && inputs.has(realpathSync(path))) {
    throw new InputError('This is one of the input files, so it was not overwritten. Give --out another name.', {
      file: path,
    });
  }
}

export function isStandardOutput(out?: string): out is '-' | undefined {
  return out === undefined || out === '-';
}

/** Writes to the file that --out names, or else to standard output. */
export async function writeResult(content: string | Uint8Array, out?: string): Promise<void> {
  if (isStandardOutput(out)) return writeStandardOutput(content);
  refuseInput(out);
  await writeWhole(out, content);
}

/** Names may hold subfolders, but nothing is written outside the folder. */
export async function writeFolder(folder: string, files: readonly NamedFile[]): Promise<void> {
  const paths = files.map(({ name }) => resolve(folder, name));
  for (const path of paths) {
    if (!path.startsWith(join(resolve(folder), sep))) throw new Error(`${path} is outside ${folder}`);
    refuseInput(path);
  }
  await Promise.all(paths.map((path, index) => writeWhole(path, files[index].bytes)));
}
