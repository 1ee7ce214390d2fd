import { expect, test } from 'vitest';
import { textFile } from '../../support/folders';
import { harmonyWords } from '../../support/harmony-language';
import { readPaper } from '../../support/paper';
import { testWorkbench } from '../../support/workbench';

const methodsOf = async (bench) => (await readPaper(bench, true)).methods;

test('a built-in language reads plain letters as its spelling, and is described in the Methods', async () => {
  const bench = testWorkbench();
  await bench.call('lexicon.choose', { code: 'ES' });
  await bench.call('score.update', { text: 'pora\nchique\nrojal\nrojá\nrójal\nlúpaca\nlupacen', names: ['bigram'] });
  expect((await bench.call('score.results')).ipa).toEqual([
    'ˈpoɾa',
    'ˈtʃike',
    'roˈxal',
    'roˈxa',
    'ˈroxal',
    'ˈlupaka',
    'luˈpaθen',
  ]);
  expect(await methodsOf(bench)).toMatch(
    /Castilian Spanish.*transcribed by rule.*% of the symbols differ.*\(version \w+/s,
  );
  await expect(bench.call('lexicon.choose', { code: 'xx' })).rejects.toThrow(/no language “xx”.*es \(Spanish\)/);
});

test('a project made with another version of its language says so until that is accepted', async () => {
  const bench = testWorkbench();
  const language = { ...bench.project.language, builtIn: { code: 'es', version: 'older' } };
  await bench.store.replace({ ...bench.project, language }, 'Old');
  expect(bench.store.status.notice).toMatch(/version older of the Spanish lexicon/);
  expect((await bench.call('lexicon.summary')).builtIn.change).toBe(bench.store.status.notice);
  await bench.call('lexicon.acceptVersion');
  expect((await bench.call('lexicon.summary')).builtIn.change).toBeUndefined();
});

test('a lexicon of one’s own is cited by its source, and screened with the lists that it is given', async () => {
  const bench = testWorkbench();
  const rows = harmonyWords(600).map(
    (ipa) => `${ipa.replaceAll('ː', 'h').replaceAll('ʼ', 'c').replaceAll('ʃ', 'z')},${ipa}`,
  );
  await bench.call('lexicon.load', { lexicon: textFile('lex.csv', ['word,ipa', ...rows].join('\n')) });
  const description = { shape: { syllables: 2 }, count: 6 };
  const id = await bench.call('design.create', { description });
  const generated = async () => {
    await bench.call('design.generate', { id, seed: 1 });
    const { stimuli, notes } = await bench.call('design.review', { id });
    return { spellings: stimuli.map(({ spelling }) => spelling), notes: notes.join() };
  };
  const { spellings, notes } = await generated();
  expect(notes).toMatch(/only your lexicon to go on/);

  await bench.call('lexicon.describe', {
    name: 'Tirahi',
    source: 'our field notes',
    knownWords: textFile('more.txt', spellings.slice(0, 3).join('\n')),
    tabooWords: textFile('taboo.txt', spellings.slice(3).join('\n')),
  });
  await bench.call('design.remove', { id });
  expect(
    await bench.call('design.create', { description }).then((next) => bench.call('design.generate', { id: next })),
  ).toEqual({
    added: expect.not.arrayContaining([expect.toBeOneOf(spellings)]),
    displaced: [],
  });
  expect(bench.sections.designs.list[0].origin.screenedWith).toEqual(['words', 'taboo']);
  expect(await methodsOf(bench)).toMatch(/^Scores were based on Tirahi words from our field notes\./);
});

test('a lexicon of one’s own can borrow a built-in language’s real words', async () => {
  const bench = testWorkbench();
  await bench.call('lexicon.load', { lexicon: textFile('lex.csv', 'word,ipa\nmapa,mapa\nsopa,sopa\ncama,kama\n') });
  const verdict = () => bench.call('design.judge', { description: { shape: { syllables: 2 } }, word: '/kasa/' });
  expect(await verdict()).not.toMatch(/real word “casa”/);
  await bench.call('lexicon.describe', { borrows: 'es' });
  expect(await verdict()).toMatch(/real word “casa”/);
});
