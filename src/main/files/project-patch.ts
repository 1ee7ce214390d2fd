import { createHash } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import { type FileHandle, open, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { onDisk } from './disk';
import { withFolderLock } from './folder-lock';

/** Where the parts of a large project lie in its file: the recordings, then blanks, and then the rest. */
export interface Layout {
  headEnd: number;
  restStart: number;
  end: number;
  /** While this stays, nobody has touched the recordings. */
  stamp: string;
}

export const stampOf = ({ ino, size, mtimeNs }: BigIntStats): string => `${ino} ${size} ${mtimeNs}`;

export function hashOf(pieces: Iterable<Uint8Array>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

const blanks = (length: number): Buffer => Buffer.alloc(length, ' ');

async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  // A full disk first takes a part, and refuses only the next write.
  for (let done = 0; done < bytes.length;)
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  await file.sync();
}

/** The hash of what follows the recordings, or undefined if they may have changed. */
export async function quickHash(path: string, { headEnd, end, stamp }: Layout): Promise<string | undefined> {
  const file = await open(path);
  try {
    if (stampOf(await file.stat({ bigint: true })) !== stamp) return undefined;
    const { buffer } = await file.read(Buffer.alloc(end - headEnd), 0, end - headEnd, headEnd);
    return hashOf([buffer]);
  } finally {
    await file.close();
  }
}

/**
 * Replaces the rest and leaves the recordings where they are. The new rest is safely on the disk, before or after the old
 * one, by the time that is erased, so a crash leaves one of them whole for `decodeProject` to find. Undefined, with nothing
 * written, if `mayReplace` fails.
 */
export function patchRest(
  path: string,
  layout: Layout,
  rest: Buffer,
  mayReplace: () => Promise<boolean>,
): Promise<{ hash: string; layout: Layout } | undefined> {
  const { headEnd, restStart, end } = layout;
  const fitsBefore = rest.length <= restStart - headEnd;
  const start = fitsBefore ? headEnd : end;
  const patch = async (): ReturnType<typeof patchRest> => {
    // A file that is gone or read-only is left to a whole save.
    const file = (await mayReplace()) && (await open(path, 'r+').catch(() => undefined));
    if (!file) return undefined;
    try {
      await writeAt(file, rest, start).catch(async (error: unknown) => {
        await (fitsBefore ? writeAt(file, blanks(rest.length), start) : file.truncate(end));
        throw error;
      });
      if (fitsBefore) await file.truncate(start + rest.length);
      else await writeAt(file, blanks(end - restStart), restStart);
      const stamp = stampOf(await file.stat({ bigint: true }));
      return {
        hash: hashOf([blanks(start - headEnd), rest]),
        layout: { ...layout, restStart: start, end: start + rest.length, stamp },
      };
    } finally {
      await file.close();
    }
  };
  return onDisk(path, async () => withFolderLock(dirname(await realpath(path)), patch));
}
