import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../shared/errors';
import { MAX_CALL_BYTES, type NamedFile } from '../../shared/files';
import { withFolderLock } from './folder-lock';

/** How long to wait before each new try at a file that another program holds: 2.5 s in all. */
const RETRY_MS = [20, 40, 80, 160, 320, 640, 1280];

const noPermission = 'Blafe is not allowed to use it. Check its permissions, or choose another place.';
const noRoom = 'The disk is full. Free some space, or choose another place.';
const causes = new Map([
  ['ENOENT', 'There is no such file. Check the name and the folder.'],
  ['EISDIR', 'This is a folder. Name a file.'],
  ['ENOTDIR', 'Part of this path is a file where a folder is needed. Check the path.'],
  ['EEXIST', 'Part of this path is a file where a folder is needed. Check the path.'],
  ['EACCES', noPermission],
  ['EPERM', noPermission],
  ['EROFS', 'The disk is read-only. Choose another place.'],
  ['EBUSY', 'Another program is using it. Close it there and try again.'],
  ['ENAMETOOLONG', 'The name is too long. Choose a shorter one.'],
  ['ENOSPC', noRoom],
  ['EDQUOT', noRoom],
  ['EFBIG', noRoom],
]);

/** Runs work on a file, and turns the system's refusals into messages with a remedy. */
export async function onDisk<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw explained(error as Error, path);
  }
}

export function explained(error: NodeJS.ErrnoException, path: string): Error {
  if (error.code === undefined) return error;
  return new InputError(causes.get(error.code) ?? `${error.message}. Check the disk, or choose another place.`, {
    file: path,
  });
}

/** Windows refuses to rename a file while a virus scanner, the search index or OneDrive has it open. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of RETRY_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await setTimeout(wait);
    }
  }
  await rename(from, to);
}

/** Whether two paths lead to one file, as "pilot" and "Pilot" do where file names ignore case. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const identify = async (path: string): Promise<string> => {
    const { dev, ino } = await stat(path, { bigint: true });
    // Some network drives do not number their files.
    return ino === 0n ? realpath(path) : `${dev} ${ino}`;
  };
  return Promise.all([a, b].map(identify)).then(
    ([first, second]) => first === second,
    () => false,
  );
}

export function readNamedFile(path: string): Promise<NamedFile> {
  return onDisk(path, async () => {
    if ((await stat(path)).size > MAX_CALL_BYTES) {
      throw new InputError(`The file is larger than ${MAX_CALL_BYTES / 2 ** 20} MB. Split it into parts.`, {
        file: path,
      });
    }
    return { name: basename(path), bytes: await readFile(path) };
  });
}

/**
 * Whatever happens, the file holds either all of its old content or all of the new. Missing folders are made.
 * With `mayReplace`, no other Blafe can write between that test and the swap, and a failed test gives false.
 * The `atomically` and `write-file-atomic` packages will not do: on a full disk they take a short write for success.
 */
export function writeWhole(
  path: string,
  content: string | Uint8Array | Iterable<Uint8Array>,
  mayReplace?: () => Promise<boolean>,
): Promise<boolean> {
  return onDisk(path, async () => {
    const old = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, must be written to and never replaced.
    if (old && !old.isFile()) return writeFile(path, content).then(() => true);
    const target = old ? await realpath(path) : path;
    const folder = dirname(target);
    const draft = join(folder, `.blafe-${randomUUID()}.tmp`);
    const swap = (): Promise<boolean> => renamePatiently(draft, target).then(() => true);
    // Windows refuses to make the top folder of a drive, even with `recursive`.
    if (!existsSync(folder)) await mkdir(folder, { recursive: true });
    try {
      await writeFile(draft, content, { flush: true, mode: old?.mode });
      return await (mayReplace ? withFolderLock(folder, async () => (await mayReplace()) && swap()) : swap());
    } finally {
      // A draft that stays behind must not hide why the write failed.
      await rm(draft, { force: true }).catch(() => {});
    }
  });
}
