import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../../../src/main/engine/random';
import { readProject } from '../../../../src/main/files/project-file';
import { scratchFolder } from '../../../support/folders';
import { connectTo } from '../../../support/client';
import { startServer } from '../../../support/server';

const KILLS = Number(process.env.BLAFE_KILLS ?? 6);

const savedText = async (home) =>
  (await readProject(join(home, 'projects', 'Untitled project.blafe'))).project.scoring.text;
const textOf = (version) => `${version}\n`.repeat(200_000);

test(
  'killed in the middle of saving, the project opens as the old or the new state',
  { timeout: KILLS * 20_000 },
  async () => {
    const home = scratchFolder();
    const random = seededRandom(7);
    let version = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const server = await startServer(home);
      const call = await connectTo(server.url);
      let confirmed;
      const saveNext = async () => {
        await call('score.update', { text: textOf(++version) });
        await call('project.save');
        confirmed = version;
      };
      await saveNext();
      const saving = (async () => {
        for (;;) await saveNext();
      })().catch(() => {});
      await setTimeout(100 * random());
      await server.stop('SIGKILL');
      await saving;
      const text = await savedText(home);
      expect(text === textOf(confirmed) || text === textOf(confirmed + 1)).toBe(true);
    }
  },
);

test('an edit made just before the server is stopped is saved', async () => {
  const home = scratchFolder();
  const server = await startServer(home);
  await (
    await connectTo(server.url)
  )('score.update', { text: 'last words' });
  await server.stop();
  expect(await savedText(home)).toBe('last words');
});

test.runIf(process.platform !== 'win32')('when the disk takes only part of a save, the old file stays', async () => {
  const home = scratchFolder();
  const server = await startServer(home, [], ['sh', '-c', 'ulimit -f 100; exec "$@"', 'sh', process.execPath]);
  onTestFinished(() => server.stop('SIGKILL'));
  const call = await connectTo(server.url);
  await call('score.update', { text: 'old' });
  await call('project.save');
  await call('score.update', { text: textOf(1) });
  await expect(call('project.save')).rejects.toThrow(/disk is full/);
  expect(await savedText(home)).toBe('old');
});
