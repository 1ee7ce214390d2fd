import { cross, group } from 'd3-array';
import { beforeAll, describe, expect, it } from 'vitest';
import { readDesignFile } from '../../../../src/main/files/design-file';
import { textFile } from '../../../support/folders';
import { generated, segmentsOf } from '../../../support/generated';
import { backVowels, frontVowels, harmonyLexicon } from '../../../support/harmony-language';
import { testWorkbench } from '../../../support/workbench';
import { readPaper } from '../../../support/paper';

const framesOf = (items) => [...group(items, ({ frame }) => frame).values()];

describe('factors on sounds, in a language with vowel harmony', () => {
  const workbench = testWorkbench();
  const make = (description) => generated(workbench, description);
  const classes = { front: ['e', 'i'], back: ['a', 'o'] };
  const vowelFactor = (name, syllable) => ({ name, place: 'nucleus', syllable, sounds: classes });
  const isHarmonic = (item) =>
    [frontVowels, backVowels].some((vowels) => !segmentsOf(item).some((segment) => vowels.includes(segment)));
  beforeAll(() => workbench.call('lexicon.load', { lexicon: harmonyLexicon(600) }));

  it('crosses two vowels in one consonant frame, disharmonic pairs included', async () => {
    const factors = [vowelFactor('first', 1), vowelFactor('second', 2)];
    const items = await make({ shape: { template: 'CVCVC' }, factors, frames: 'minimalPairs', itemsPerCell: 20 });
    expect(framesOf(items)).toHaveLength(20);
    for (const frame of framesOf(items)) {
      const [[c1, front1, c2, front2, c3], , , [, back1, , back2]] = frame.map(segmentsOf);
      expect(frame.map(segmentsOf)).toEqual(cross([front1, back1], [front2, back2], (a, b) => [c1, a, c2, b, c3]));
      expect(classes.front).toEqual(expect.arrayContaining([front1, front2]));
      expect(classes.back).toEqual(expect.arrayContaining([back1, back2]));
    }
    expect((await readPaper(workbench)).methods).toContain(
      'items differed only in the vowel of syllable 1 and the vowel of syllable 2',
    );
  });

  it('sets an unattested coda against its mirror image', async () => {
    const sounds = { falling: ['lm', 'lp'], rising: ['ml', 'pl'] };
    const factors = [{ name: 'coda', place: 'coda', sounds }];
    const items = await make({ shape: { syllables: 2 }, factors, frames: 'minimalPairs', itemsPerCell: 20 });
    const pairs = framesOf(items).map((frame) => frame.map(({ ipa }) => ipa));
    expect(pairs.map(([falling]) => falling.replace(/l([mp])$/, '$1l'))).toEqual(pairs.map(([, rising]) => rising));
    expect(pairs.filter(([falling]) => falling.endsWith('lm'))).toHaveLength(10);
  });

  it('crosses a coda with the next onset, however the lexicon would divide them', async () => {
    const factors = [
      { name: 'coda', place: 'coda', syllable: 1, sounds: ['∅', 'p'] },
      { name: 'onset', place: 'onset', syllable: 2, sounds: ['l', 'mr'] },
    ];
    const frames = framesOf(await make({ factors, itemsPerCell: 5 }));
    expect(frames).toHaveLength(5);
    for (const frame of frames)
      expect(frame.map(({ ipa }) => ipa)).toEqual(['l', 'mr', 'pl', 'pmr'].map((c) => frame[0].frame.replace('__', c)));
  });

  it('takes features for sounds, and does without frames', async () => {
    const factors = [{ name: 'start', place: 'onset', sounds: { nasal: ['[+nasal]'], stop: ['p', 't'] } }];
    const items = await make({ shape: { syllables: 2 }, factors, frames: 'none', itemsPerCell: 10 });
    expect(items.map(({ ipa }) => /^[mn]/.test(ipa))).toEqual(items.map(({ start }) => start === 'nasal'));
  });

  it('keeps to the harmony over five syllables, unless it is switched off', async () => {
    const harmonic = await make({ shape: { syllables: 5 }, count: 20 });
    expect(harmonic.map(({ ipa }) => ipa.match(/[aeiou]/g).length)).toEqual(Array(20).fill(5));
    expect(harmonic.every(isHarmonic)).toBe(true);
    expect((await make({ shape: { syllables: 2, harmony: false }, count: 30 })).every(isHarmonic)).toBe(false);
  });

  it.each([
    [[{ name: 'f', stress: ['10', '01'] }], /does not mark/],
    [[{ name: 'f', stress: ['10', '001'] }], /“001” of “f” does not fit 2 syllables/],
    [[vowelFactor('f', 3)], /on syllable 3, and the words have 2/],
    [[vowelFactor('f', 1), vowelFactor('g')], /Two factors set the vowel of syllable 1/],
    [[{ name: 'f', place: 'nucleus', sounds: ['a', 'n'] }], /“n” is not one vowel/],
    [[{ name: 'f', place: 'coda', sounds: ['n', '[+nasal]'] }], /Two levels of “f” have the sound \[n\]/],
    [[{ name: 'f', sounds: ['n', 'm'] }], /a place with sounds/],
  ])('refuses %j with the cause', async (factors, message) => {
    await expect(make({ shape: { syllables: 2 }, factors, itemsPerCell: 2 })).rejects.toThrow(message);
  });
});

it('gives the same segments each stress, under different ids, and saves the design as it was written', async () => {
  const workbench = testWorkbench();
  const words = cross([...'ptkms'], [...'aio'], [...'nlsk'], [...'aio'], (a, b, c, d) => [a + b, c + d])
    .filter((_, place) => place % 7 < 3)
    .map(([first, second], place) => (place % 2 ? `ˈ${first}${second}` : `${first}ˈ${second}`));
  await workbench.call('lexicon.load', { lexicon: textFile('stress.csv', ['ipa', ...words].join('\n')) });
  const factors = [{ name: 'stress', stress: { initial: '10', final: '01' } }];
  const items = await generated(workbench, { factors, frames: 'minimalPairs', itemsPerCell: 12 });
  expect(framesOf(items)).toHaveLength(12);
  for (const frame of framesOf(items)) {
    const [, first, second] = /^(..)(..)$/.exec(frame[0].frame);
    expect(frame.map(({ spelling }) => spelling)).toEqual([`ˈ${first}${second}`, `${first}ˈ${second}`]);
  }
  expect(new Set(items.map(({ id }) => id)).size).toBe(24);

  const file = await workbench.call('design.saveFile', { id: items.id });
  expect(JSON.parse(Buffer.from(file.bytes)).factors).toMatchObject(factors);
  expect(readDesignFile(file).description).toEqual(workbench.sections.designs.list[0].description);
});
