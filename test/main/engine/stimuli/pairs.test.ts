import fc from 'fast-check';
import { expect, test } from 'vitest';
import { procedureMethods } from '../../../../src/main/engine/stimuli/methods';
import { scheduleOf } from '../../../../src/main/engine/stimuli/schedule';
import { pairIdOf } from '../../../../src/main/engine/stimuli/trial';
import { handmadeDesign } from '../../../support/designs';

const listsOf = (rows, delivery) =>
  scheduleOf(handmadeDesign(rows, { maxRun: 1000, ...delivery }, 'choice')).orders.map(([order]) => order);
const unordered = (list) => list.map(({ item, other }) => [item.spelling, other.spelling].sort().join(' ')).sort();
const framed = ['ik', 'un', 'ep'].flatMap((frame) =>
  ['bl', 'bw', 'bn'].map((level) => ({ spelling: level + frame, level, frame })),
);

test('frames give every pair within a frame, and a Latin square gives each list one pair of each', () => {
  expect(unordered(listsOf(framed.slice(0, 6))[0])).toEqual([
    ...['blik bnik', 'blik bwik', 'blun bnun', 'blun bwun', 'bnik bwik', 'bnun bwun'],
  ]);
  const square = listsOf(framed, { listMethod: 'latin' });
  expect(square).toHaveLength(6);
  expect(unordered(square[0])).toEqual(['blik bwik', 'blun bnun', 'bnep bwep']);
  expect(new Set(square.flat().map(pairIdOf)).size).toBe(9);
});

test('each condition meets the same foils, and spare fillers, anchors and practice meet their own kind', () => {
  const rows = [
    ...['a1', 'a2', 'b1', 'b2'].map((spelling) => ({ spelling, level: spelling[0] })),
    ...['x', 'y', 'z', 'w'].map((spelling) => ({ spelling, role: 'filler' })),
    ...['low', 'high'].map((anchor) => ({ spelling: anchor, role: 'anchor', anchor })),
    ...['p', 'q'].map((spelling) => ({ spelling, role: 'practice' })),
  ];
  expect(unordered(listsOf(rows)[0])).toEqual([
    ...['a1 x', 'a1 y', 'a2 y', 'a2 z', 'b1 x', 'b1 y', 'b2 y', 'b2 z', 'high low', 'w x'],
  ]);
  expect(unordered(scheduleOf(handmadeDesign(rows, {}, 'choice')).practice)).toEqual(['p q']);
  expect(() => listsOf(rows.slice(0, -1))).toThrow(/single practice item/);
  expect(() => listsOf(framed, { pairing: 'foils' })).toThrow(/no fillers/);
});

test('every pair is seen once from each side, sides are even within a list, and all words are linked', () => {
  const tests = fc.array(fc.record({ level: fc.constantFrom('a', 'b'), score: fc.nat(9) }), {
    minLength: 3,
    maxLength: 20,
  });
  const delivery = fc.record({
    pairing: fc.constantFrom('foils', 'mixed'),
    pairsPerWord: fc.integer({ min: 2, max: 5 }),
    lists: fc.integer({ min: 1, max: 3 }),
  });
  fc.assert(
    fc.property(tests, fc.integer({ min: 2, max: 9 }), delivery, (rows, foils, settings) => {
      const all = listsOf([...rows, ...Array(foils).fill({ role: 'filler' })], settings);
      const lists = all.map((list) => list.filter(({ role }) => role === 'test'));
      const shown = lists.flat().map(({ item, other }) => [item.id, other.id]);
      expect(new Set(shown.map(String)).size).toBe(shown.length);
      expect(shown.map(([left, right]) => `${right},${left}`).sort()).toEqual(shown.map(String).sort());
      const isTurned = ({ item, other }) =>
        item.role === 'filler' || (other.role === 'test' && item.levels[0] > other.levels[0]);
      for (const list of lists) {
        const unlike = list.filter(({ item, other }) => item.levels[0] !== other.levels[0]);
        expect(Math.abs(2 * unlike.filter(isTurned).length - unlike.length)).toBeLessThanOrEqual(
          settings.pairing === 'foils' ? 2 : 1,
        );
      }
      const linked = new Set(['w0']);
      for (const id of linked) for (const [left, right] of shown) if (left === id) linked.add(right);
      expect(rows.every((_, index) => linked.has(`w${index}`))).toBe(true);
    }),
  );
});

const methodsOf = (design, isReadyMade) => procedureMethods(scheduleOf(design), design.delivery, isReadyMade);

test('the Methods describe the task, and credit jsPsych only where it ran', () => {
  const elsewhere = methodsOf(handmadeDesign(framed, {}, 'choice'), false);
  expect(elsewhere.text).toMatch(
    /^In a forced choice task, participants were given two.*its frame.*every pair was reversed\.$/,
  );
  expect(elsewhere.references).toEqual([]);
  const twins = [{ twin: 'brick' }, { twin: 'trip' }, { role: 'filler' }];
  const { text, references } = methodsOf(handmadeDesign(twins, { presentation: 'audio' }, 'decision'), true);
  expect(text).toMatch(
    /heard 2 real words and 3 nonwords.*jsPsych.*5 out of 6.*F \(nonword\) and J \(word\).*had 5 trials/,
  );
  expect(references.map(({ key }) => key)).toEqual(['deleeuw2023', 'woods2017']);
});
