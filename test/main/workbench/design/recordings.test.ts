import { expect, test } from 'vitest';
import { encodeWav } from '../../../../src/shared/sound/wav';
import { textFile } from '../../../support/folders';
import { spokenList, wav } from '../../../support/sounds';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

test('a long recording is cut and attached, and its durations reach the balance table, the items and the methods', async () => {
  const bench = testWorkbench();
  const description = { candidates: ['spɹʌv', 'θɹoʊdʒ', 'dwɛp', 'ʃɹʌndʒ', 'snoʊf', 'plɔɪθ'], count: 3 };
  const designId = await bench.call('design.create', { description });
  await bench.call('design.generate', { id: designId });
  await bench.call('stimuli.set', { designId, settings: { presentation: 'audio' } });
  const ids = (await bench.call('stimuli.prompts', { designId })).map(({ id }) => id);

  const files = [{ name: `${ids[0]}.wav`, bytes: wav(10).subarray(0, 400) }];
  expect(await bench.call('stimuli.attachRecordings', { designId, files })).toMatchObject({
    attached: 0,
    leftOut: [expect.stringContaining(`${ids[0]}.wav: It is cut off`)],
  });

  const file = { name: 'all.wav', bytes: encodeWav(spokenList(4)) };
  const { pieces } = await bench.call('stimuli.findCuts', { designId, file });
  await expect(bench.call('stimuli.attachCuts', { designId, file, pieces })).rejects.toThrow(/4 pieces.*3 items/);
  const chosen = [0.5, 0.1, 0.6, 0.4].map((length, place) => ({
    start: pieces[place].start,
    end: pieces[place].start + length,
    isDropped: place === 1,
  }));
  await bench.call('stimuli.attachCuts', { designId, file, pieces: chosen });

  const { balance } = await bench.call('design.review', { id: designId });
  expect(balance.rows.find(([score]) => score === 'Duration (ms)')).toEqual(expect.arrayContaining([3, 500, 100]));
  expect((await readPaper(bench)).methods).toContain('RMS level of −26 dB');
  const rows = ['p1', 'p2'].flatMap((person) => ids.map((id, place) => `${person},${id},${2 * place + 1}\n`));
  await bench.call('ratings.importFiles', {
    files: [textFile('r.csv', `participant,item,rating\n${rows.join('')}`)],
    choices: {},
  });
  const { stimulus, columns } = bench.sections.responses.items;
  const { values } = columns.find(({ name }) => name === 'duration_ms');
  expect(ids.map((id) => values[stimulus.indexOf(id)])).toEqual([500, 600, 400]);
});

test('an export whose Save dialog is canceled leaves the record of the one before', async () => {
  const bench = testWorkbench();
  const designId = await bench.call('design.create', { description: { candidates: ['dwɛp', 'snoʊf'], count: 2 } });
  await bench.call('design.generate', { id: designId });
  await bench.call('stimuli.export', { designId, platform: 'pcibex' });
  await bench.call('stimuli.set', { designId, settings: { scalePoints: 5 } });
  await bench.call('stimuli.export', { designId, platform: 'pcibex' });
  expect(await bench.call('design.exports', { id: designId })).toEqual({ current: ['lists'], outdated: [] });
  bench.store.ifNotSaved();
  expect(await bench.call('design.exports', { id: designId })).toEqual({ current: [], outdated: ['lists'] });
});
