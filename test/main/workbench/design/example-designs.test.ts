import { readFileSync } from 'node:fs';
import { deviation, extent, group, rollup } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { wordsSounding, wordsSpelled } from '../../../../src/main/engine/phonology/dictionary';
import { pronounce } from '../../../../src/main/engine/phonology/spelling/pronounce';
import { readWords } from '../../../../src/main/engine/phonology/transcription';
import { scorerFor } from '../../../../src/main/engine/models/scorers';
import { toSymbols } from '../../../../src/main/engine/phonology/write-word';
import { loadLexicon } from '../../../../src/main/files/lexicon';
import { fromRoot } from '../../../support/folders';
import { correlation, generated, leak, segmentsOf } from '../../../support/generated';
import { testWorkbench } from '../../../support/workbench';

const workbench = testWorkbench();
const english = loadLexicon(workbench.project.language);
const example = (name) => JSON.parse(readFileSync(fromRoot(`test/fixtures/designs/${name}.json`), 'utf8'));

/** The items with scores made afresh from their IPA, after the checks that every set must pass. */
async function rescored(name, seed) {
  const items = await generated(workbench, example(name), seed);
  const words = readWords(
    english,
    items.map(({ ipa }) => ipa),
    { notation: 'ipa' },
  );
  expect(words.map((word) => toSymbols(english, word))).toEqual(items.map(({ segments }) => segments));
  for (const column of ['segments', 'spelling', 'id'])
    expect(new Set(items.map((item) => item[column])).size).toBe(items.length);
  expect(words.flatMap((word) => wordsSounding(english, word))).toEqual([]);
  expect(items.filter(({ spelling }) => wordsSpelled(english, spelling).length > 0)).toEqual([]);
  const readBack = items.filter(
    ({ spelling, segments }) => toSymbols(english, pronounce(english, spelling)) === segments,
  );
  expect(readBack.length / items.length).toBeGreaterThanOrEqual(0.95);
  const scores = ['gnm', 'log_gnm', 'bigram'].filter((score) => score in items[0]);
  return items.map((item, row) => ({
    ...item,
    ...Object.fromEntries(
      scores.map((score) => [score, scorerFor(english, workbench.project.models, score).score(words[row])]),
    ),
  }));
}

describe('the example designs', () => {
  it('puts every item inside every target, and lets no onset take over', async () => {
    const items = await rescored('target', 1);
    expect(items).toHaveLength(40);
    expect(items.filter(({ gnm, bigram }) => Math.abs(gnm - 0.3) > 0.01 || bigram < -15 || bigram > -13)).toEqual([]);
    const onsets = rollup(
      items,
      ({ length }) => length,
      ({ ipa }) => /^[^aeiouæɑɔəɛɪʊʌɝ]*/.exec(ipa)[0],
    );
    expect(Math.max(...onsets.values())).toBeLessThanOrEqual(4);
  });

  it.each([2, 31337])('crosses two factors without a leak, with seed %i', async (seed) => {
    const items = await rescored('factorial', seed);
    const cells = [...group(items, ({ density, probability }) => density + probability).values()];
    const lengths = cells.map((cell) =>
      cell
        .map((item) => segmentsOf(item).length)
        .sort()
        .join(''),
    );
    expect(cells.map(({ length }) => length)).toEqual([40, 40, 40, 40]);
    expect(new Set(lengths).size).toBe(1);
    expect(leak(items, 'density', 'bigram')).toBeLessThanOrEqual(0.02);
    expect(leak(items, 'probability', 'log_gnm')).toBeLessThanOrEqual(0.02);
    expect(leak(items, 'density', 'log_gnm')).toBeGreaterThan(1.5);
    expect(Math.abs(correlation(items, 'log_gnm', 'bigram'))).toBeLessThanOrEqual(0.02);
  });

  it('sets the default levels far apart, and lets no ending gather in a cell', async () => {
    for (const seed of [1, 2, 3]) {
      const items = await rescored('default-monosyllables', seed);
      const distance = (factor, score) => leak(items, factor, score) * deviation(items, (item) => item[score]);
      expect(distance('density', 'log_gnm')).toBeGreaterThanOrEqual(2);
      expect(distance('probability', 'bigram')).toBeGreaterThanOrEqual(4.4);
      expect(leak(items, 'density', 'bigram')).toBeLessThanOrEqual(0.02);
      expect(leak(items, 'probability', 'log_gnm')).toBeLessThanOrEqual(0.02);
      const alike = group(items, (item) => [item.density, item.probability, segmentsOf(item).at(-1)].join());
      expect(Math.max(...[...alike.values()].map(({ length }) => length))).toBeLessThanOrEqual(4);
    }
  });

  // A published design and seed must give the same items later. A change here needs an upgrade step in the changelog.
  it('gives the default design’s pinned items for seed 1', async () => {
    const items = await generated(workbench, example('default-monosyllables'), 1);
    expect(items.map(({ spelling }) => spelling).join(' ')).toMatchInlineSnapshot(
      `"snilch strelve snarge zilm thulge dweethe splooch shrafe squithe shrosh smulge drault sploff plorg grelp vulf prelf dwask snarb crulp thrount blorm plisk stisp squind scriss dwidge grork froice smond clorm rolve dwern dwerve plarm prolt swook blorce squen squess sneft sneethe dwelve sprathe strathe shreb dwelch spulk snaft screrb scrench zarge smelch zark shreft snorch screb dreft zelf zarp clask splid clence trence tunch creethe flound tringe sprend zence sment quelt splaze shrone grodge skarn strall frint frast jusk"`,
    );
  });

  it('spells a listed coda in one way', async () => {
    const items = await generated(workbench, {
      count: 24,
      factors: [{ name: 'coda', place: 'coda', sounds: ['pl', 'ml'] }],
    });
    expect(new Set(items.map(({ spelling }) => spelling.replace(/.*[aeiouy][rw]?/, '')))).toEqual(
      new Set(['pl', 'ml']),
    );
  });

  it('makes affixed items when asked', async () => {
    const items = await generated(workbench, { count: 10, shape: { affixes: 'required' } });
    expect(items.filter(({ spelling }) => !/(s|ed|ing)$/.test(spelling))).toEqual([]);
  });

  it('spreads two scores widely and evenly at one length', async () => {
    const items = await rescored('spread', 3);
    expect(items).toHaveLength(120);
    expect(new Set(items.map((item) => segmentsOf(item).length)).size).toBe(1);
    expect(Math.abs(correlation(items, 'log_gnm', 'bigram'))).toBeLessThanOrEqual(0.02);
    for (const [score, leastSd] of [
      ['log_gnm', 1],
      ['bigram', 2],
    ]) {
      const [low, high] = extent(items, (item) => item[score]);
      const fifths = rollup(
        items,
        ({ length }) => length,
        (item) => Math.min(4, Math.floor((5 * (item[score] - low)) / (high - low))),
      );
      expect(deviation(items, (item) => item[score])).toBeGreaterThanOrEqual(leastSd);
      expect([0, 1, 2, 3, 4].every((fifth) => fifths.get(fifth) >= 12)).toBe(true);
    }
  });

  it('puts the same rhymes under every listed onset', async () => {
    const byOnset = group(await rescored('clusters', 4), ({ cluster }) => cluster);
    const rhymes = [...byOnset].map(([onset, items]) =>
      items.map(({ ipa }) => ipa.replace(new RegExp(`^${onset}`), '-')).join(' '),
    );
    expect([...byOnset.keys()]).toEqual(example('clusters').factors[0].onsets);
    expect(new Set(rhymes).size).toBe(1);
    const written = [...byOnset.values()].map((items) =>
      items.map(({ spelling }) => spelling.replace(/^[^aeiouy]*/, '')).join(),
    );
    expect(new Set(written).size).toBe(1);
    expect(new Set(rhymes[0].split(' ')).size).toBe(8);
  });

  it('searches a space too large to list', async () => {
    const items = await rescored('disyllables', 5);
    expect(items).toHaveLength(200);
    expect(items.filter(({ log_gnm, bigram }) => Math.abs(log_gnm + 3) > 0.1 || bigram < -19 || bigram > -16)).toEqual(
      [],
    );
    expect(
      readWords(
        english,
        items.map(({ ipa }) => ipa),
        { notation: 'ipa' },
      ).filter(({ stress }) => stress.join('') !== '10'),
    ).toEqual([]);
  });

  it('names an impossible target and a range that does work', async () => {
    const { message } = await generated(workbench, example('impossible')).catch((error) => error);
    expect(message).toMatch(/target gnm = 50 ± 0.1.*gnm ranges from [\d.]+ to [\d.]+/);
    expect(workbench.sections.designs.list.at(-1).stimuli.id).toEqual([]);
    const [min, max] = /enough of them is ([\d.]+) to ([\d.]+\d)/.exec(message).slice(1).map(Number);
    expect(await generated(workbench, { count: 40, targets: [{ model: 'gnm', min, max }] })).toHaveLength(40);
  });

  it('gives the same items for the same seed, whatever came before, and others for another', async () => {
    const spellings = async (seed) =>
      (await generated(workbench, example('target'), seed)).map(({ spelling }) => spelling);
    const first = await spellings(9);
    expect(await spellings(10)).not.toEqual(first);
    expect(await spellings(9)).toEqual(first);
  });
});
