import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeProject, encodeProject } from '../../../src/main/files/project-format';
import { InputError } from '../../../src/shared/errors';
import { sectionsOf } from '../../../src/shared/project';
import { fileAt, textFile } from '../../support/folders';
import { readPaper } from '../../support/paper';
import { testWorkbench } from '../../support/workbench';

const versionOne = fileAt('test/fixtures/projects/version-1.blafe');
const { format, formatVersion, savedBy, ...stored } = JSON.parse(versionOne.bytes.toString());

test('the version 1 fixture is as it was released', () => {
  expect([format, formatVersion, savedBy]).toEqual(['blafe', 1, '0.1.0']);
  expect(createHash('sha256').update(versionOne.bytes).digest('hex')).toBe(
    'bd075755130178a1eb27c6151faa23ba12e66b56dda24c16c4a10ecdc22e9dbb',
  );
});

test('version 1 opens whole, and is whole after saving', () => {
  const project = decodeProject(versionOne);
  const withOnsetsAsSounds = JSON.stringify(stored)
    .replaceAll('"onsets":["bl","bn"]', '"place":"onset","sounds":[["bl",["bl"]],["bn",["bn"]]]')
    .replaceAll('"onsetGroups":', '"place":"onset","sounds":');
  const { ratings, ...others } = JSON.parse(withOnsetsAsSounds);
  for (const design of others.designs.list) {
    const { instructions, question, lowLabel, highLabel, ...settings } = design.delivery;
    design.delivery = { ...settings, wording: { instructions, question, lowLabel, highLabel } };
    if (!design.origin) continue;
    const { isEnglish = true, ...origin } = design.origin;
    design.origin = { ...origin, screenedWith: isEnglish ? ['words', 'taboo', 'inflections'] : [] };
  }
  expect(sectionsOf(project)).toMatchObject({ ...others, responses: ratings });
  expect(decodeProject(textFile('again.blafe', encodeProject(project)))).toEqual(project);
});

test('every part of version 1 still works, and its stored scores still hold', async () => {
  const workbench = testWorkbench();
  await workbench.store.replace(decodeProject(versionOne), 'Version 1');
  const { problems, methods, plots } = await readPaper(workbench);
  expect(problems).toEqual([]);
  expect(methods).toMatch(/Latin square.*Did not finish the instructions.*cumulative/is);
  expect(plots.map(({ id }) => id)).toEqual(
    expect.arrayContaining(stored.figures.figures[0].panels.map(({ plot }) => plot)),
  );
  const [{ scores, ipa }] = stored.designs.list.map(({ stimuli }) => stimuli);
  await workbench.call('score.closeFile');
  await workbench.call('score.update', { text: ipa.join('\n'), names: scores.map(({ name }) => name) });
  const rescored = await workbench.call('score.results');
  scores.forEach(({ values }, column) =>
    values.forEach((value, row) => expect(rescored.scores[column].values[row]).toBeCloseTo(value, 5)),
  );
});

/** Every place in the file, but only the first entry of a long list. */
function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = Object.keys(value).slice(0, Array.isArray(value) && value.length > 6 ? 1 : Infinity);
  return [path, ...keys.flatMap((key) => placesIn(value[key], [...path, key]))];
}

function opened(file) {
  try {
    return decodeProject(file);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
}

test('a damaged project opens or is refused with a message, and what opens can be shown', async () => {
  const damage = fc.oneof(fc.constantFrom(undefined, null, [], {}, '', -1, 1e9), fc.jsonValue({ maxDepth: 2 }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...placesIn(stored).slice(1)), damage, async (path, value) => {
      const content = JSON.parse(versionOne.bytes.toString());
      path.slice(0, -1).reduce((part, key) => part[key], content)[path.at(-1)] = value;
      const project = opened(textFile('damaged.blafe', JSON.stringify(content)));
      if (!project) return;
      const workbench = testWorkbench();
      await workbench.store.replace(project, 'Damaged');
      const ofDesigns = project.experiments[0].designs.list.flatMap(({ id }) => [
        ['design.review', { id }],
        ['stimuli.view', { designId: id }],
      ]);
      for (const [method, input] of [
        ['lexicon.summary'],
        ['score.results'],
        ['ratings.screening'],
        ['analysis.setup'],
        ['regression.power'],
        ...ofDesigns,
      ]) {
        await workbench.call(method, input).catch((error) => expect(error, method).toBeInstanceOf(InputError));
      }
    }),
    { numRuns: 200 },
  );
});

test('a cut-off or deeply nested file is refused', () => {
  fc.assert(
    fc.property(fc.nat(versionOne.bytes.length - 3), (length) => {
      expect(() => decodeProject({ name: 'cut.blafe', bytes: versionOne.bytes.subarray(0, length) })).toThrow(
        InputError,
      );
    }),
  );
  expect(() => decodeProject(textFile('deep.blafe', '['.repeat(1e5) + ']'.repeat(1e5)))).toThrow(InputError);
});

test('the own scores of version 1 take their names as ids, and so can be renamed', async () => {
  const workbench = testWorkbench();
  await workbench.store.replace(decodeProject(versionOne), 'Version 1');
  const before = await workbench.call('analysis.numbers');
  const [steep] = stored.models.variants;
  await workbench.call('score.saveVariant', { variant: { ...steep, name: 'sharp' }, replaces: 'steep' });
  const { models } = await workbench.call('analysis.numbers');
  expect(models.map(({ id }) => id)).toEqual(['log_gnm', 'bigram', 'sharp', 'biased']);
  expect(models.map(({ r }) => r)).toEqual(before.models.map(({ r }) => r));
  expect((await workbench.call('design.review', { id: '1' })).table.columns.map(({ key }) => key)).toContain('sharp');
});
