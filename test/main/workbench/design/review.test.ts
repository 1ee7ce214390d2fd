import { read } from 'xlsx';
import { describe, expect, it } from 'vitest';
import { decodeProject } from '../../../../src/main/files/project-format';
import { findings } from '../../../../src/main/workbench/design/findings';
import { tasks } from '../../../../src/main/workbench/design/tasks';
import { ignoreProgress } from '../../../../src/shared/progress';
import { fileAt } from '../../../support/folders';
import { correlation, generated, itemsOf, leak } from '../../../support/generated';
import { testWorkbench } from '../../../support/workbench';

const levels = { low: [5, 40], high: [60, 95] };
const factors = [
  { name: 'density', model: 'log_gnm', levels },
  { name: 'probability', model: 'bigram', levels },
];

async function designed(description = { factors, itemsPerCell: 15, match: ['length'] }) {
  const workbench = testWorkbench();
  const items = await generated(workbench, description);
  const call = (method, input = {}) => workbench.call(`design.${method}`, { id: items.id, ...input });
  return { workbench, items, call, now: () => itemsOf(workbench, items.id) };
}

const findingsOf = async ({ sections }) =>
  (await findings({ sections, run: (_, input) => tasks.freshness(input, ignoreProgress) }))[0];

function expectBalanced(items) {
  expect(leak(items, 'density', 'bigram')).toBeLessThanOrEqual(0.02);
  expect(leak(items, 'probability', 'log_gnm')).toBeLessThanOrEqual(0.02);
  expect(Math.abs(correlation(items, 'log_gnm', 'bigram'))).toBeLessThanOrEqual(0.02);
}

const small = { count: 6, targets: [{ model: 'bigram', min: -15, max: -13 }] };

describe('reviewing a set', () => {
  it('swaps an item in place, stays balanced, and never brings it back', async () => {
    const { items, call, now } = await designed();
    const gone = items.slice(0, 6).map(({ id }) => id);
    for (const item of gone) if (now().some(({ id }) => id === item)) await call('swap', { item });
    expect(now().filter(({ id }) => items.some((item) => item.id === id)).length).toBeGreaterThan(45);
    expect(now().map(({ density }) => density)).toEqual(items.map(({ density }) => density));
    expectBalanced(now());
    await call('generate');
    expect(now().filter(({ id }) => id === gone[0])).toEqual([]);
  });

  it('keeps both of two swaps that are asked for at once', async () => {
    const { items, call, now } = await designed(small);
    await Promise.all([0, 1].map((row) => call('swap', { item: items[row].id })));
    expect(now().map(({ id }, row) => id === items[row].id)).toEqual([false, false, true, true, true, true]);
  });

  it('builds another set around what is locked, with its spelling', async () => {
    const { items, call, now } = await designed();
    await call('respell', { item: items[20].id, spelling: 'zzyxq' });
    await call('lock', { items: [items[0].id, items[20].id], locked: true });
    await call('generate', { seed: 2 });
    expect(now().map(({ spelling }) => spelling)).toEqual(expect.arrayContaining([items[0].spelling, 'zzyxq']));
    expectBalanced(now());
    await expect(call('swap', { item: items[0].id })).rejects.toThrow(/locked/);
  });

  it('takes the user’s own word, and says when it lies outside the targets', async () => {
    const { workbench, items, call, now } = await designed(small);
    await call('replace', { item: items[2].id, word: 'bnɪk' });
    expect(now()[2].ipa).toBe('bnɪk');
    expect((await call('review')).notes[0]).toMatch(/outside the design’s targets/);
    expect((await findingsOf(workbench)).methods[0]).toMatch(/may lie outside these limits/);
    await expect(call('replace', { item: items[0].id, word: 'brick' })).rejects.toThrow(/real word/);
    await expect(call('respell', { item: items[0].id, spelling: 'Table' })).rejects.toThrow(/real word/);
  });

  it('swaps a whole frame', async () => {
    const { items, call, now } = await designed({
      itemsPerCell: 3,
      factors: [{ name: 'onset', onsets: ['bl', 'bn'] }],
    });
    await call('swap', { item: items[3].id });
    expect(now().map(({ id }, row) => id === items[row].id)).toEqual([true, true, false, false, true, true]);
    expect(now()[2].frame).toBe(now()[3].frame);
  });

  it('marks the items when the design changes, and leaves them as they are', async () => {
    const { items, call, now } = await designed(small);
    expect((await call('settings')).change).toBe('none');
    await call('update', { description: { ...small, count: 8 } });
    expect((await call('settings')).change).toBe('size');
    expect(now()).toEqual([...items]);
  });

  it('keeps stored scores under a changed model until the user chooses', async () => {
    const { workbench, items, call, now } = await designed(small);
    expect((await call('freshness')).state).toBe('current');
    await workbench.call('score.setDomain', { domain: 'onset' });
    expect(await call('freshness')).toMatchObject({
      state: 'stale',
      message: expect.stringContaining('bigram log probability for 6 items'),
    });
    await expect(call('swap', { item: items[0].id })).rejects.toThrow(/Rescore them first/);
    await call('keepScores');
    expect((await call('freshness')).state).toBe('kept');
    expect(now()).toEqual([...items]);
    await call('rescore');
    expect((await call('freshness')).state).toBe('current');
    expect(now().map(({ ipa, bigram }) => [ipa, bigram > -13])).toEqual(items.map(({ ipa }) => [ipa, true]));
  });

  it('keeps the wordlikeness that Blafe 0.1.0 stored until the user rescores', async () => {
    const file = fileAt('test/fixtures/projects/version-1-wordlikeness.blafe');
    const stored = JSON.parse(String(file.bytes)).designs.list[0].stimuli.scores.find((s) => s.name === 'wordlikeness');
    const workbench = testWorkbench();
    await workbench.store.replace(decodeProject(file), 'Open');
    const call = (method, input = {}) => workbench.call(`design.${method}`, { id: '1', ...input });
    const now = () => itemsOf(workbench, '1').map(({ wordlikeness }) => wordlikeness);
    expect((await call('freshness')).message).toMatch(/^A model has changed.*wordlikeness for 4 items/);
    await expect(call('swap', { item: itemsOf(workbench, '1')[0].id })).rejects.toThrow(/Rescore them first/);
    await call('keepScores');
    expect(now()).toEqual(stored.values);
    await call('rescore');
    expect(now().filter((value, row) => value === stored.values[row])).toEqual([]);
    expect((await call('freshness')).state).toBe('current');
  });

  it('exports a workbook of stimuli, balance and provenance, and writes the methods', async () => {
    const { workbench, call } = await designed();
    const book = read((await call('export', { format: 'xlsx' })).bytes);
    expect(book.SheetNames.map((name) => name.toLowerCase())).toEqual(['stimuli', 'balance', 'provenance']);
    const { methods, data, plots } = await findingsOf(workbench);
    expect(methods[0]).toMatch(/The 60 nonce words.*seed 1.*crossed density \(log GNM; low: percentiles 5 to 40/);
    expect(data[0].columns.filter(({ help }) => !help)).toEqual([]);
    expect(plots).toHaveLength(4);
    expect(methods[0]).not.toContain('an earlier lexicon');
    await workbench.call('score.setDomain', { domain: 'onset' });
    expect((await findingsOf(workbench)).methods[0]).toContain('an earlier lexicon or model settings');
  });
});

describe('screening', () => {
  const judge = (word, screen = {}) => testWorkbench().call('design.judge', { description: { screen }, word });

  it.each([
    ['/naɪt/', /real word/],
    ['/doʊlt/', /real word “dolt”/],
    ['/skɹɪmpt/', /inflection of “scrimp”/],
    ['/skʌnt/', /taboo/],
    ['/twʌt/', /taboo/],
    ['/bnɪk/', /too rare/],
    ['/bɹeɪf/', /is a candidate/],
  ])('explains %s', async (word, verdict) => expect(await judge(word)).toMatch(verdict));

  it.each([
    ['dinged', 'ding'],
    ['glooms', 'gloom'],
  ])('refuses the spelling %s, which looks like an inflection', async (spelling, stem) => {
    const { items, call } = await designed(small);
    await expect(call('respell', { item: items[0].id, spelling })).rejects.toThrow(`an inflection of “${stem}”`);
  });

  it('bans a word by its sound, however it was written', async () => {
    expect(await judge('/bleɪf/', { banned: ['blaif'] })).toMatch(/banned as “blaif”/);
  });
});
