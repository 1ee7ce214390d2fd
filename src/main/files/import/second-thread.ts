import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { NamedFile } from '../../../shared/files';
import { packagePath } from '../package';
import type { Dialect } from './delimited';
import type { Sheet } from './sheet';

/** The second half of a text, or a workbook whose sheets are to be read from their middles on. */
export type SecondHalf = { text: string; dialect: Dialect } | { workbook: NamedFile };

/** The first thread takes more of a file, since the second has to start. */
export const FIRST_SHARE = 0.56;

/** Less text than this is read before another thread would be of any help. */
export const isWorthHalving = (length: number): boolean => length > 2 ** 23 && availableParallelism() > 1;

/**
 * Reads the halves of a long file at once. Undefined if either fails, as when the cut fell inside a quoted cell: the
 * file is then read in one piece, which also finds the right row for a message.
 */
export async function readHalves<First>(
  readFirst: () => First | Promise<First>,
  second: SecondHalf,
): Promise<[First, Sheet[]] | undefined> {
  const worker = new Worker(packagePath('out/main/half-reader.js'), { workerData: second });
  const reply = new Promise<Sheet[]>((resolve, reject) => worker.once('message', resolve).once('error', reject));
  try {
    return await Promise.all([(async () => readFirst())(), reply]);
  } catch {
    return undefined;
  } finally {
    void worker.terminate();
  }
}
