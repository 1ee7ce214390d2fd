import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import filenamify from 'filenamify';
import type { Project } from '../../shared/project';
import { onDisk, readNamedFile, writeWhole } from './disk';
import { decodeProject, encodeHead, encodeRest, partsOf } from './project-format';
import { hashOf, type Layout, patchRest, quickHash, stampOf } from './project-patch';

export const PROJECT_EXTENSION = '.blafe';

/** With more bytes of recordings than this, writing them again would be most of a save's time. */
const PATCHED_FROM = 2 ** 20;

/** A project on disk, with a hash of what it held when it was last read or written here. */
export interface ProjectFile {
  path: string;
  /** Of the whole file, or of what follows the recordings in a large one. */
  hash: string;
  /** For a file whose recordings are worth leaving in place. Their hash is needed only once the file has been touched. */
  large?: { recordings: Project['recordings']; layout: Layout; headHash: () => string };
}

const stampAt = (path: string): Promise<string> => stat(path, { bigint: true }).then(stampOf, () => '');

function described(path: string, { recordings }: Project, bytes: Buffer, stamp: string): ProjectFile {
  const parts = bytes.length > PATCHED_FROM ? partsOf(bytes) : undefined;
  // What a crash or an editor left between the parts goes with the next whole save.
  const isTidy = parts?.end === bytes.length && !bytes.toString('latin1', parts.headEnd, parts.restStart).trim();
  if (!isTidy || parts.headEnd < PATCHED_FROM) return { path, hash: hashOf([bytes]) };
  const [head, hash] = [hashOf([bytes.subarray(0, parts.headEnd)]), hashOf([bytes.subarray(parts.headEnd)])];
  return { path, hash, large: { recordings, layout: { ...parts, stamp }, headHash: () => head } };
}

export async function readProject(path: string, triesLeft = 5): Promise<{ project: Project; file: ProjectFile }> {
  const stamp = await stampAt(path);
  const content = await readNamedFile(path);
  // Another Blafe may have saved in place meanwhile.
  if (triesLeft > 0 && stamp !== (await stampAt(path)) && (await stat(path)).isFile())
    return readProject(path, triesLeft - 1);
  const project = decodeProject(content);
  return { project, file: described(resolve(path), project, content.bytes as Buffer, stamp) };
}

/** Undefined, with nothing written, if `mayReplace` fails. */
async function write(
  path: string,
  project: Project,
  mayReplace?: () => Promise<boolean>,
): Promise<ProjectFile | undefined> {
  const { recordings } = project;
  const rest = Buffer.from(encodeRest(project));
  let headEnd = 0;
  function* pieces(): Generator<Buffer> {
    for (const piece of encodeHead(recordings)) {
      headEnd += piece.length;
      yield piece;
    }
    yield rest;
  }
  if (!(await writeWhole(path, pieces(), mayReplace))) return undefined;
  if (headEnd < PATCHED_FROM) return { path, hash: hashOf(pieces()) };
  const layout = { headEnd, restStart: headEnd, end: headEnd + rest.length, stamp: await stampAt(path) };
  return { path, hash: hashOf([rest]), large: { recordings, layout, headHash: () => hashOf(encodeHead(recordings)) } };
}

export const writeProject = (path: string, project: Project): Promise<ProjectFile> =>
  write(path, project) as Promise<ProjectFile>;

/** Writes over no one's work: to the project's own file if that is as it was left, and else under a free name. */
export async function writeProjectSafely(
  project: Project,
  own: ProjectFile | undefined,
  folder: string,
  name: string,
): Promise<ProjectFile> {
  const isAsLeft = async (): Promise<boolean> => own !== undefined && !(await hasChangedOutside(own));
  if (own?.large?.recordings === project.recordings && existsSync(own.path)) {
    const patched = await patchRest(own.path, own.large.layout, Buffer.from(encodeRest(project)), isAsLeft);
    if (patched) return { ...own, hash: patched.hash, large: { ...own.large, layout: patched.layout } };
  }
  let written = own && (await write(own.path, project, isAsLeft));
  for (let number = 1; !written; number++) {
    const path = join(folder, projectFileName(number === 1 ? name : `${name} ${number}`));
    const isFree = (): Promise<boolean> => Promise.resolve(!existsSync(path));
    if (await isFree()) written = await write(path, project, isFree);
  }
  return written;
}

/** Whether another program or window has written the file since. A file that is gone has nothing to lose. */
export async function hasChangedOutside({ path, hash, large }: ProjectFile): Promise<boolean> {
  if (!existsSync(path)) return false;
  const quick = large && (await onDisk(path, () => quickHash(path, large.layout)));
  if (quick !== undefined) return quick !== hash;
  const { bytes } = await readNamedFile(path);
  const headEnd = large?.layout.headEnd ?? 0;
  if (hashOf([bytes.subarray(headEnd)]) !== hash) return true;
  return large !== undefined && hashOf([bytes.subarray(0, headEnd)]) !== large.headHash();
}

/** What a file's name cannot hold, and the look-alikes that stand in for it there, so that "*CC/?" comes back as it was. */
const RESERVED = '*/\\?:"<>|';
const STAND_INS = '∗∕⧵︖∶″˂˃∣';

function transliterated(text: string, from: string, to: string): string {
  return [...text].map((letter) => to[from.indexOf(letter)] ?? letter).join('');
}

export function projectNameOf(path: string): string {
  return transliterated(basename(path).replace(/\.blafe$/i, ''), STAND_INS, RESERVED);
}

export function projectFileName(name: string): string {
  return (
    filenamify(transliterated(name, RESERVED, STAND_INS), { replacement: '-', maxLength: 150 }) + PROJECT_EXTENSION
  );
}
