import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeProject, encodeProject } from '../../../../src/main/files/project-format';
import { sectionText } from '../../../../src/shared/manuscript';
import { emptyProject } from '../../../../src/shared/project';
import { fileAt, fromRoot, textFile } from '../../../support/folders';
import { generated } from '../../../support/generated';
import { readPaper } from '../../../support/paper';
import { testWorkbench } from '../../../support/workbench';

/** A design with its procedure, ratings, exclusions, a mixed model and a power analysis. */
async function wholeStudy() {
  const bench = testWorkbench();
  await bench.store.replace(decodeProject(fileAt('test/fixtures/projects/version-1.blafe')), 'Study');
  await bench.call('paper.setSettings', { settings: { figures: [] } });
  for (const { id } of bench.sections.designs.list.slice(1)) await bench.call('design.remove', { id });
  await bench.call('analysis.choose', { compared: null });
  return bench;
}

async function rated(rows, header = 'item,transcription,rating') {
  const bench = testWorkbench();
  await bench.call('ratings.importFiles', { files: [textFile('r.csv', [header, ...rows].join('\n'))], choices: {} });
  return bench;
}

const albrightHayes = readFileSync(fromRoot('resources/examples/albright-hayes-2003.csv'), 'utf8').trim().split('\n');

test('by default a whole study takes about 500 words, with no supplement and nothing meant for the screen', async () => {
  const { methods, results, supplement } = await readPaper(await wholeStudy());
  const text = `${methods} ${results}`;
  expect(text.match(/\p{L}{2,}\S*/gu).length).toBeLessThan(650);
  expect(text).toMatch(/nonce words.*participants gave.*mixed model.*The mixed model was fitted/s);
  expect(text).not.toMatch(/scale\(|[~|_]|neither show|check the|Williams|rescal|sonority|\ufffc/i);
  expect(supplement).toEqual([]);
});

test('whatever the plan, every table, figure and reference is cited, and only an exploratory analysis is called so', async () => {
  const bench = await wholeStudy();
  const { items } = await bench.call('paper.text');
  const marks = items.map(({ id }) => [id, fc.constantFrom('planned', 'exploratory', 'omitted')]);
  await fc.assert(
    fc.asyncProperty(fc.record(Object.fromEntries(marks)), async (standings) => {
      await bench.call('paper.mark', { standings });
      const { methods, results, explored, tables, figures, text } = await readPaper(bench);
      const cited = (noun) =>
        [
          ...`${methods} ${results} ${explored}`.matchAll(
            new RegExp(`${noun}s? ((?:S?\\d+(?:–|, and |, | and )?)+)`, 'g'),
          ),
        ]
          .flatMap(([, list]) => [...list.matchAll(/(S?)(\d+)(?:–S?(\d+))?/g)])
          .flatMap(([, prefix, from, to = from]) =>
            Array.from({ length: to - from + 1 }, (_, step) => prefix + (Number(from) + step)),
          );
      expect(new Set(cited('Table'))).toEqual(new Set(tables.map(({ number }) => number)));
      expect(new Set(cited('Figure'))).toEqual(new Set(figures.map(({ number }) => number)));
      for (const { runs } of text.at(-1).blocks) expect(methods + results).toContain(runs[0].text.split(/,|\. \(/)[0]);
      expect([methods, explored].map((part) => part.includes('Williams'))).toEqual(
        ['planned', 'exploratory'].map((where) => [standings.ranking, standings.domains].includes(where)),
      );
      const isExploring = items.some(({ id }) => id !== 'details' && standings[id] === 'exploratory');
      expect(explored.includes('They are exploratory')).toBe(isExploring);
    }),
    { numRuns: 15, seed: 18 },
  );
});

test('an export that works out only the reported analyses has the text of one that works out all', async () => {
  const bench = await wholeStudy();
  await bench.call('paper.mark', { standings: { rescaling: 'exploratory', conditions: 'omitted' } });
  const files = new Map((await bench.call('paper.everything')).map(({ name, bytes }) => [name, bytes]));
  for (const document of ['text', 'supplement'])
    expect(files.get(`${document}.txt`)).toEqual(
      (await bench.call('paper.exportText', { document, format: 'txt' })).bytes,
    );
});

test('a check that overturns the conclusion is reported though the checks are left out', async () => {
  // The ratings are 9 less the number of segments, give or take a little.
  const rows = albrightHayes.slice(1).map((row, index) => {
    const [word, segments] = [row.split(',')[0], row.split(',').find((cell) => cell.includes(' '))];
    return [word, segments, 9 - segments.split(' ').length + 0.1 * Math.sin(index)].join();
  });
  const { results, explored } = await readPaper(await rated(rows));
  expect(results).toMatch(
    /However, length in segments alone explained 9\d.*With length held constant, the two scores explained no/,
  );
  expect(explored).toBe('');
});

test('wordlikeness is called Blafe’s own model wherever it is used', async () => {
  const bench = await rated(albrightHayes.slice(1), albrightHayes[0]);
  const own =
    /Wordlikeness is Blafe’s own model.*developed on ten sets of ratings.*Daland et al.*Turkish, Spanish and German/;
  await bench.call('paper.mark', { standings: { ranking: 'exploratory' } });
  expect((await readPaper(bench)).explored).toMatch(own);
  await bench.call('analysis.choose', { phonotactic: 'wordlikeness' });
  const { methods, explored, references } = await readPaper(bench);
  expect(references).toMatch(/Daland.*Pizzo.*Scholes/s);
  expect([own.test(methods), own.test(explored)]).toEqual([true, false]);
});

test('analyses of clusters are not offered for items without any', async () => {
  const words = [...'ptkbdmn'].flatMap((onset) => ['i', 'ɑ', 'u'].map((vowel) => `${onset}${vowel}zu`));
  const bench = await rated(words.map((word, index) => `w${index},${word},${1 + ((5 * index) % 7)}`));
  const offered = (await bench.call('analysis.setup')).views.map(({ name }) => name);
  expect(['orders', 'biases', 'domains', 'conditions'].filter((name) => offered.includes(name))).toEqual(['orders']);
});

test('a preregistration has the model that the responses then get, and its exclusions are applied to them', async () => {
  const bench = await wholeStudy();
  expect(await bench.call('paper.preregistration')).toBeNull();
  await bench.call('ratings.clear');
  await bench.call('paper.intend', { changes: { groups: ['L1', 'L2'], participants: 30, hypotheses: 'It was so.' } });
  expect((await bench.call('regression.power')).proposed).toMatchObject({ lists: 2 });
  const { rules } = await bench.call('paper.preregistration');
  await bench.call('paper.intend', {
    changes: { exclusions: rules.find(({ label }) => label.includes('same answer')).toggled },
  });
  const { text, model } = await bench.call('paper.preregistration');
  const part = Object.fromEntries(text.map((section) => [section.heading, sectionText(section)]));
  expect(part.Hypotheses).toBe('It was so.');
  expect(part['Sample size']).toMatch(/30 participants in each of 2 groups.*Power was estimated/);
  expect(part.Exclusions).toBe('We will exclude participants who gave the same answer throughout.');
  expect(part['Planned analyses']).toMatch(/will be compared.*will be analyzed in a cumulative-logit mixed model/s);
  expect(part['Planned analyses']).not.toMatch(/\b(was|were)\b/);

  await bench.call('paper.exportPreregistration', { format: 'txt' });
  expect(bench.project.plan.standings).toMatchObject({ conditions: 'planned', power: 'planned', rescaling: 'omitted' });

  const { id, role } = bench.sections.designs.list[0].stimuli;
  const items = id.filter((_, row) => role[row] === 'test');
  const { lists } = bench.sections.designs.list[0].delivery;
  const rows = [...Array(4 * lists + 1).keys()].flatMap((who) =>
    items.flatMap((item, at) =>
      at % lists === who % lists
        ? `p${who},L${1 + (who >= 2 * lists)},${item},${who === 4 * lists ? 4 : 1 + ((at * at + who) % 7)}`
        : [],
    ),
  );
  const files = [textFile('r.csv', ['participant,group,item,rating', ...rows].join('\n'))];
  await bench.call('ratings.importFiles', { files, choices: { group: 'group' } });
  expect((await bench.call('regression.setup')).model.formula).toBe(model.model.formula);
  expect((await readPaper(bench)).methods).toContain('We excluded 1 participant who gave the same answer throughout.');
});

test.each(['choice', 'heard'])('the task “%s” can be preregistered', async (task) => {
  const bench = await wholeStudy();
  await bench.call('ratings.clear');
  await bench.call('ratings.setTask', { task });
  const [design] = bench.sections.designs.list;
  const role = design.stimuli.role.map((own) => (own === 'practice' ? 'filler' : own));
  bench.store.edit('No practice', {
    designs: { ...bench.sections.designs, list: [{ ...design, stimuli: { ...design.stimuli, role } }] },
  });
  const { bytes } = await bench.call('paper.exportPreregistration', { format: 'txt' });
  expect(String(Buffer.from(bytes))).toMatch(
    task === 'choice' ? /will choose.*Bradley–Terry.*chose_left ~/s : /will hear.*will type/s,
  );
});

test('a lexical decision can be preregistered', async () => {
  const bench = testWorkbench();
  const twins = 'chair dream plant frog smoke brick cloud sheep grape storm'.split(' ');
  const candidates = 'clen trep blawk stib bresh maith shrone frand sadge flound drell plome'.split(' ');
  await generated(bench, { twins, candidates }, 1);
  await bench.call('ratings.setTask', { task: 'decision' });
  const { bytes } = await bench.call('paper.exportPreregistration', { format: 'txt' });
  expect(String(Buffer.from(bytes))).toMatch(/10 real words and 10 nonwords.*only the nonce words.*log_rt ~/s);
});

test('a project of version 2, which had no plan, opens with the default one', () => {
  const stored = encodeProject(emptyProject())
    .replace('"formatVersion":3', '"formatVersion":2')
    .replace(/"plan":.*\n/, '');
  expect(decodeProject(textFile('old.blafe', stored))).toEqual(emptyProject());
});
