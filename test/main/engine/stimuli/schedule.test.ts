import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchRecordings, recordingScript, scriptOf } from '../../../../src/main/engine/stimuli/recordings';
import { listSummary, unevennessOf } from '../../../../src/main/engine/stimuli/list-tables';
import { scheduleOf } from '../../../../src/main/engine/stimuli/schedule';
import { stimuliOf } from '../../../../src/shared/design/stimuli';
import { handmadeDesign } from '../../../support/designs';

const spellings = (trials) => trials.map(({ item }) => item.spelling).sort();

test('a Latin square shows each frame once per list, and each item in one list', () => {
  const rows = ['ik', 'un', 'ep'].flatMap((frame) =>
    ['bl', 'bw', 'bn'].map((level) => ({ spelling: level + frame, level, frame })),
  );
  const { orders } = scheduleOf(handmadeDesign(rows, { listMethod: 'latin' }));
  expect(orders.map(([order]) => spellings(order))).toEqual([
    ['blik', 'bnep', 'bwun'],
    ['blep', 'bnun', 'bwik'],
    ['blun', 'bnik', 'bwep'],
  ]);
  expect(() => scheduleOf(handmadeDesign(rows.slice(1), { listMethod: 'latin' }))).toThrow(/frames of one size/);
});

test('a Latin square of 8 frames and 5 onsets says that it is uneven, and counts its conditions', () => {
  const square = (frames) =>
    handmadeDesign(
      [...frames].flatMap((frame) => [...'vwxyz'].map((level) => ({ frame, level }))),
      { listMethod: 'latin' },
    );
  const design = square('abcdefgh');
  const { columns, rows } = listSummary(design, scheduleOf(design));
  expect(columns.slice(3, 8).map(({ label }) => label)).toEqual([...'vwxyz']);
  expect(rows[0].slice(2, 8)).toEqual([8, 2, 2, 2, 1, 1]);
  expect(unevennessOf(scheduleOf(design))).toMatch(/8 items of a condition.*5 lists.*1 or 2.*5 or 10/);
  expect(unevennessOf(scheduleOf(square('abcde')))).toBeUndefined();
});

test('balanced lists have equal means where a deal by turns would not', () => {
  const design = handmadeDesign(
    [1, 2, 3, 4, 5, 6, 7, 8].map((score) => ({ score })),
    { lists: 2 },
  );
  expect(listSummary(design, scheduleOf(design)).rows).toEqual([
    [1, 4, 4, 4.5],
    [2, 4, 4, 4.5],
  ]);
});

test('balanced lists share out every condition evenly, and repeat the fillers', () => {
  const items = fc.array(fc.record({ level: fc.constantFrom('a', 'b', 'c'), score: fc.nat(50) }), {
    minLength: 5,
    maxLength: 40,
  });
  fc.assert(
    fc.property(items, fc.integer({ min: 1, max: 5 }), (rows, lists) => {
      const design = handmadeDesign([...rows, { role: 'filler' }, { role: 'practice' }], { lists, maxRun: 100 });
      const { practice, orders } = scheduleOf(design);
      const dealt = orders.flatMap(([order]) => order);
      expect(practice).toHaveLength(1);
      expect(dealt).toHaveLength(rows.length + lists);
      expect(new Set(dealt.map(({ item }) => item.id)).size).toBe(rows.length + 1);
      for (const level of 'abc') {
        const counts = orders.map(([order]) => order.filter(({ condition }) => condition === level).length);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
  );
});

const items = stimuliOf(handmadeDesign([{ spelling: 'blafe' }, { spelling: 'shilk' }, { spelling: '../x' }]));

test('the recording script puts each word in the carrier, and gives safe file names', () => {
  expect(recordingScript(items, 'Say ___ again.').rows.map(([, sentence, , file]) => [sentence, file])).toEqual([
    ['Say blafe again.', 'w0_blafe.wav'],
    ['Say shilk again.', 'w1_shilk.wav'],
    ['Say ../x again.', 'w2.wav'],
  ]);
});

test('the recording script spreads each condition through the session', () => {
  const levels = [...'aaaaaabbb'].map((level, place) => ({ spelling: `w${place}`, level }));
  expect(
    scriptOf(handmadeDesign(levels))
      .map(({ levels }) => levels[0])
      .join(''),
  ).toBe('abaabaaba');
});

test('recordings are matched by id or word, and doubtful ones are named', () => {
  const names = ['03 Blafe_f1.WAV', 'w2.mp3', 'shilk.wav', 'shilk-2.wav', 'blafe shilk.wav', 'other.wav', 'blafe.txt'];
  const { matched, leftOut } = matchRecordings(
    items,
    names.map((name) => ({ name })),
  );
  expect(matched.map(([{ id }, { name }]) => `${id} ${name}`)).toEqual(['w0 03 Blafe_f1.WAV', 'w2 w2.mp3']);
  expect(leftOut.join('\n')).toMatch(/more than one item.*names no item.*not one of wav.*all for “shilk”/s);
});
