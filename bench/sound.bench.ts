import { writeFile } from 'node:fs/promises';
import { userFolders } from '../src/main/files/folders';
import { Workbench } from '../src/main/workbench/workbench';
import { encodeWav } from '../src/shared/sound/wav';
import { spokenList } from '../test/support/sounds';
import { type Benchmark, scratchFile, timeBlafe, timeCall } from './harness';

export const benchmark: Benchmark = async (report) => {
  const recording = scratchFile('list.wav', encodeWav(spokenList(40, { rate: 44_100, pause: 0.5 })));
  const items = scratchFile('items.csv', `id\n${Array.from({ length: 40 }, (_, row) => `w${row}\n`).join('')}`);
  const { seconds } = timeBlafe(['cut', recording, '--items', items, '--out', scratchFile('sounds')]);
  report({ what: 'cut 40 words', seconds, note: 'target 3 s' });

  const workbench = new Workbench({ interactive: false, autosave: true, folders: userFolders(scratchFile('home')) });
  const { store } = workbench;
  const base64 = Buffer.alloc(100 * 2 ** 10, 'sound').toString('base64');
  const list = Array.from({ length: 2048 }, (_, row) => ({ id: `w${row}`, fileName: 'a.wav', base64, notFor: [] }));
  store.edit('Attach', { recordings: { list } });
  await store.file.flush();
  const bytes = Buffer.alloc(list.length * base64.length, base64);
  const whole = await timeCall(() => writeFile(scratchFile('plain'), bytes, { flush: true }));
  const edits = {
    'a typed word': (text: string) => store.edit('Type', { scoring: { ...store.project.scoring, text } }),
    'a new recording': (id: string) =>
      store.edit('Attach', { recordings: { list: [...store.project.recordings.list.slice(1), { ...list[0], id }] } }),
  };
  for (const [what, edit] of Object.entries(edits)) {
    const times = [];
    for (const word of ['blick', 'bnick', 'bzick', 'lbick', 'rbick']) {
      edit(word);
      times.push(await timeCall(() => store.file.flush()));
    }
    report({
      what: `saving ${what}, beside 200 MB of sound`,
      seconds: Math.max(...times),
      baseline: { name: 'writing as many bytes', seconds: whole },
      note: 'the slowest of five; a save starts 250 ms after its edit; target 500 ms',
    });
  }
  await workbench.close();
};
