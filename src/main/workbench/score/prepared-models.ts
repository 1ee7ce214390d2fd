import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ScoreReads } from '../../../shared/api/reads';
import type { Sections } from '../../../shared/project';
import { partsOf, recipeOf } from '../../engine/models/score-names';
import type { PreparedModels } from '../../engine/models/scorers';
import { writeWhole } from '../../files/disk';
import { version } from '../../files/package';
import type { Context } from '../context';
import { derived } from '../derived';

const hashOf = (text: string): string => createHash('sha256').update(version).update(text).digest('hex');

/**
 * The cache only saves time, so one that cannot be read or written is passed over. A file's first line is a checksum,
 * since damage can leave valid JSON with a wrong weight.
 */
export async function throughDisk(
  folder: string | undefined,
  key: string,
  learn: () => Promise<unknown>,
): Promise<unknown> {
  if (folder === undefined) return learn();
  const path = join(folder, 'learned', `${hashOf(key)}.txt`);
  const [checksum, stored] = (await readFile(path, 'utf8').catch(() => '')).split('\n');
  if (checksum === hashOf(key + stored)) return JSON.parse(stored);
  const learned = await learn();
  const text = JSON.stringify(learned);
  await writeWhole(path, `${hashOf(key + text)}\n${text}`).catch(() => {});
  return learned;
}

const learnedFor = derived(
  ({ key }: { key: string }, context: Context, learn: () => Promise<unknown>) =>
    throughDisk(context.cacheFolder, key, learn),
  16,
);

/**
 * The models section to give a task that scores `names`. What a slow model such as MaxEnt has to learn is learned
 * once, kept in memory and on disk, and travels with the section to every worker.
 */
export async function preparedModels(
  context: Context<ScoreReads>,
  names: readonly string[],
  { language, models }: Sections<ScoreReads> = context.sections,
): Promise<PreparedModels> {
  const learned = new Map<string, unknown>();
  for (const name of names.flatMap((whole) => partsOf(models, whole))) {
    if (!recipeOf(models, name).model.learning) continue;
    const input = { language, models, name };
    const key = await context.run('score.learningKey', input);
    if (key === undefined) continue;
    learned.set(key, await learnedFor({ key }, context, () => context.run('score.learn', input, { pooled: 'alone' })));
  }
  return learned.size > 0 ? { ...models, learned } : models;
}
