import { expect, test } from 'vitest';
import { textFile } from '../../../support/folders';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

const PAIRS = [
  ['ick', 'stop', 5.9, 4.6],
  ['ap', 'stop', 4.1, 3.3],
  ['ut', 'stop', 3.2, 2.9],
  ['em', 'nasal', 6.3, 4.4],
  ['in', 'nasal', 5.0, 3.9],
  ['ung', 'nasal', 4.4, 2.7],
  ['ome', 'nasal', 5.5, 4.2],
];
const rows = PAIRS.flatMap(([frame, coda, legal, illegal]) => [
  `bl${frame},${frame},legal,${coda},${legal}`,
  `bn${frame},${frame},illegal,${coda},${illegal}`,
]);

async function compared(factors, lines = rows, frame = 'frame') {
  const app = testWorkbench();
  const files = [textFile('means.csv', [`word,${frame},onset,coda,rating`, ...lines].join('\n'))];
  await app.call('ratings.importFiles', { files });
  await app.call('analysis.choose', { factors, compared: [] });
  const { text, tables } = await app.call('analysis.view', { name: 'conditions' });
  const numbers = (id, ...keys) => {
    const { columns, rows } = tables.find((table) => table.id === id);
    return rows.map((row) => keys.map((key) => row[columns.findIndex((column) => column.key === key)]));
  };
  return { app, text: text.join(' '), numbers };
}

const near = (table) => table.map((row) => row.map((value) => expect.closeTo(value, 6)));

test('minimal pairs get R’s paired t test', async () => {
  const { numbers, app } = await compared(['onset']);
  expect(numbers('condition-contrasts', 'estimate', 'low', 'high', 't', 'df', 'p')).toEqual(
    near([[1.2, 0.7019553, 1.6980447, 5.8956442, 6, 0.0010573]]),
  );
  expect((await readPaper(app)).methods).toContain('with onset varying within each set of matched items');
});

test('a factor between frames is tested against the frames, as in R’s aov with Error(frame)', async () => {
  const { numbers, text } = await compared(['onset', 'coda'], ['blane,ane,legal,nasal,6.8', ...rows]);
  expect(numbers('condition-effects', 'f', 'p')).toEqual(
    near([
      [56, 0.0006732],
      [0.603692, 0.4723123],
      [4.6666667, 0.083161],
    ]),
  );
  // From t tests on the pairs' means and on their differences.
  expect(numbers('condition-contrasts', 'low', 'high', 'df').slice(1)).toEqual(
    near([
      [-2.3696439, 1.2696439, 5],
      [-1.5329637, 0.1329637, 5],
    ]),
  );
  expect(text).toContain('1 item with no analyzed match had no part in this: blane.');
});

test('items are compared unpaired without frames, or where many frames are broken', async () => {
  expect((await compared(['onset'], rows, 'rhyme')).numbers('condition-contrasts', 'df')).toEqual([[12]]);
  expect(
    (
      await compared(
        ['onset'],
        rows.filter((_, at) => at > 6 || at % 2 === 1),
      )
    ).numbers('condition-contrasts', 'df'),
  ).toEqual([[8]]);
});
