import { expect, test } from 'vitest';
import { recordsOf } from '../../../../src/shared/table';
import { textFile } from '../../../support/folders';
import { HEARD_ITEMS, heardCsv } from '../../../support/heard-study';
import { csv } from '../../../support/ratings';
import { testWorkbench } from '../../../support/workbench';
import { readPaper } from '../../../support/paper';

async function withFile(text, choices = {}, workbench = testWorkbench()) {
  await workbench.call('ratings.importFiles', { files: [textFile('heard.csv', text)], choices });
  return workbench;
}
const accuracies = async (workbench) =>
  Object.fromEntries(recordsOf((await workbench.call('ratings.heard')).items).map((row) => [row.item, row.accuracy]));
const change = (workbench, settings) =>
  workbench.call('ratings.update', { settings: { ...workbench.sections.responses.settings, ...settings } });

const BY_HAND = { paim: 3 / 4, dlisbep: 1 / 4, ndeip: 1 / 4, blick: 1 };

test('what was heard is counted by item, and the misheard trials can be overruled and dropped', async () => {
  const workbench = await withFile(heardCsv());
  const [first] = recordsOf((await workbench.call('ratings.heard')).items);
  expect(first).toMatchObject({ item: 'dlisbep', trials: 4, vowel_added: 0.5, consonant_changed: 0.25 });
  expect(await accuracies(workbench)).toEqual(BY_HAND);

  const rulings = [{ item: 'paim', typed: 'pim', isRight: true, reason: 'a slip' }];
  await change(workbench, { rulings, exclusions: { misheard: true } });
  const means = recordsOf((await workbench.call('ratings.firstLook')).means);
  expect(Object.fromEntries(means.map(({ item, mean }) => [item, mean]))).toEqual({
    paim: 2.5,
    dlisbep: 3,
    ndeip: 4,
    blick: 2.5,
  });
  const { methods } = await readPaper(workbench);
  expect(methods).toContain('We excluded 6 ratings of words that were misheard.');
  expect(methods).toContain('We overruled the verdict on 1 response, given on 1 trial (a slip).');
  const exported = Buffer.from((await workbench.call('ratings.export', { format: 'csv' })).bytes).toString();
  expect(exported).not.toMatch(/,"?=1\+1/);
});

test('the verdicts follow a transcription, and Undo takes back both', async () => {
  const workbench = await withFile(heardCsv());
  const index = workbench.sections.responses.items.name.indexOf('paim');
  await workbench.call('ratings.editItems', { edits: [{ index, transcription: 'pɪm' }] });
  expect((await accuracies(workbench)).paim).toBe(1 / 4);
  await workbench.call('project.undo');
  expect(await accuracies(workbench)).toEqual(BY_HAND);
});

test('another lexicon brings its own spelling', async () => {
  const letters = { с: 's', т: 't', п: 'p', м: 'm', к: 'k', н: 'n', а: 'a', у: 'u', и: 'i' };
  const words = [...'стпмкн'].flatMap((a) => [...'ауи'].flatMap((b) => [...'стпмкн'].map((c) => a + b + c)));
  const lexicon = csv([
    ['word', 'ipa'],
    ...words.map((word) => [word, [...word].map((one) => letters[one]).join(' ')]),
  ]);
  const typed = ['ПНАК', 'пунак', 'нак', 'пнук'].map((text, who) => [`p${who}`, 'w1', 'pnak', text, who + 1]);
  const workbench = await withFile(csv([['participant', 'item', 'ipa', 'typed', 'rating'], ...typed]), {
    item: 'item',
    heard: 'typed',
    participant: 'participant',
  });
  await workbench.call('lexicon.load', { lexicon: textFile('words.csv', lexicon) });
  const { verdicts } = await workbench.call('ratings.heard');
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['right', 'addedVowel', 'lost', 'changedVowel']);
});

test('the column is found in a table, a log and a survey', async () => {
  const people = [0, 1, 2, 3];
  const log = csv([
    ['participant', 'item', 'ipa', 'textbox.text', 'rating'],
    ...people.flatMap((who) =>
      HEARD_ITEMS.flatMap(([item, ipa, ...typed], place) => [
        [`p${who}`, item, ipa, typed[who], ''],
        [`p${who}`, item, ipa, '', who + place + 1],
      ]),
    ),
  ]);
  const jsPsych = csv([
    ['trial_type', 'trial_index', 'time_elapsed', 'subject', 'item', 'ipa', 'response'],
    ...people.flatMap((who) =>
      HEARD_ITEMS.flatMap(([item, ipa, ...typed], place) => [
        ['survey-text', 2 * place, 100 * place, `p${who}`, item, ipa, JSON.stringify({ Q0: typed[who] })],
        ['html-button-response', 2 * place + 1, 100 * place + 50, `p${who}`, item, ipa, who + place],
      ]),
    ),
  ]);
  for (const text of [heardCsv('Response'), log, jsPsych])
    expect(await accuracies(await withFile(text))).toEqual(BY_HAND);

  const survey = csv([
    ['participant', ...HEARD_ITEMS.flatMap(([item]) => [`${item}_heard`, item])],
    ...people.map((who) => [`p${who}`, ...HEARD_ITEMS.flatMap((item, place) => [item[2 + who], who + place + 1])]),
  ]);
  const { trials } = (await withFile(survey)).sections.responses;
  expect(trials.columns).toEqual([
    { name: 'heard', values: people.flatMap((who) => HEARD_ITEMS.map((item) => item[2 + who])) },
  ]);
});

test('comments and yes or no are not taken for it, and a wave without it is not misheard', async () => {
  const other = (heading, texts) =>
    csv([
      ['participant', 'item', 'ipa', heading, 'rating'],
      ...[5, 6, 7].flatMap((who) =>
        HEARD_ITEMS.map(([item, ipa], place) => [
          `p${who}`,
          item,
          ipa,
          texts[(who + place) % texts.length],
          who - place,
        ]),
      ),
    ]);
  for (const text of [
    other('heard before', ['yes', 'no']),
    other('response', ['odd', 'fine', 'weird', 'ugly', 'nice']),
  ])
    expect(await (await withFile(text)).call('ratings.heard')).toBeNull();
  const workbench = await withFile(other('notes', ['']), {}, await withFile(heardCsv()));
  await change(workbench, { exclusions: { misheard: true } });
  expect(await workbench.call('ratings.screening')).toMatchObject({ given: 28, kept: 21 });
});
