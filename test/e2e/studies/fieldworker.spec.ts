import { deviation, mean } from 'd3-array';
import { expect, expectAccessible, test } from '../fixtures';
import { BACK, FRONT, inventWords, untidyWordList, workbook } from './field-language';
import { simulateRaters, YES_OR_NO } from './raters';
import { enter, exportedItems, methodsText, numbersIn, press } from './steps';

/** In log odds per standard deviation of the bigram score. Similarity to real words has no effect. */
const EFFECT = 1;
const SPEAKERS = ['AM', 'BK', 'DT', 'EK', 'GI', 'IA', 'KT', 'LV', 'MN', 'NO'];
const ANSWERS = [
  ['no', 'yes'],
  ['N', 'Y'],
  ['No', 'Yes '],
];

/** A word to a row and a speaker to a column, typed on a plain keyboard, with one shrug and one gap. */
function notebook(items) {
  const scores = items.map(({ bigram }) => bigram);
  const appeal = new Map(items.map(({ ipa, bigram }) => [ipa, (EFFECT * (bigram - mean(scores))) / deviation(scores)]));
  const speakers = simulateRaters(appeal, { count: SPEAKERS.length, thresholds: YES_OR_NO, seed: 1 });
  const rows = items.map(({ ipa }, row) => [
    ipa.replaceAll('ʼ', "'").replaceAll('ː', ':'),
    ...speakers.map((judge, who) => ANSWERS[who % ANSWERS.length][judge(ipa) - 1]),
    row % 20 ? '' : 'laughed',
  ]);
  [rows[5][3], rows[9][2]] = ['?', ''];
  return workbook('judgments.xlsx', [
    ['March', [['Could it be a word?'], [], ['word', ...SPEAKERS, 'notes'], ...rows]],
  ]);
}

test('a fieldworker goes from an untidy word list to a logistic model of yes and no', async ({ app, page }) => {
  const words = inventWords(2000);

  await test.step('the language is read from the workbook', async () => {
    await page.getByRole('button', { name: 'Use your own lexicon' }).click();
    await press(page, 'Import a language');
    await page.getByLabel('Lexicon', { exact: true }).setInputFiles(untidyWordList(words));
    await expect(page.getByText('Left out 5 rows with no transcription')).toBeVisible();
    await press(page, 'Import');
    await expect(page.getByText('2,000 forms in 34 segments, without spellings, frequencies')).toBeInViewport();
  });

  const items = await test.step('new disyllables are spread over two scores, and keep to the harmony', async () => {
    await app.goTo('Design');
    await press(page, 'New design');
    await page.getByRole('group', { name: 'Syllables' }).getByRole('radio', { name: '2' }).check();
    await expect(page.getByText('Have a speaker read the items')).toBeVisible();
    await press(page, 'Next');
    await page.getByRole('radio', { name: 'Spread' }).check();
    await enter(page.getByLabel('Items', { exact: true }), '60');
    await press(page, 'Next');
    await expect(page.getByRole('heading', { name: '60 items' })).toBeVisible();
    const made = await exportedItems(app);
    const harmonic = new RegExp(`^(${[FRONT, BACK].map((vowels) => `[${vowels.join('')}]{2}`).join('|')})$`);
    const vowelsOf = (ipa) => [...ipa].filter((letter) => [...FRONT, ...BACK].includes(letter)).join('');
    expect(made.filter(({ ipa }) => words.includes(ipa) || !harmonic.test(vowelsOf(ipa)))).toEqual([]);
    return made;
  });

  await test.step('the typed judgments find their items', async () => {
    await app.goTo('Ratings');
    await page.getByLabel('Drop ratings files here').setInputFiles(notebook(items));
    await expect(page.getByRole('row', { name: /^ratings 598/ })).toBeVisible();
    await press(page, 'Import');
    await expect(page.getByText('60 items: 60 from a design.')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the proposed logistic model finds the one effect', async () => {
    await app.goTo('Analysis');
    await page.getByRole('button', { name: 'By trial' }).click();
    await expect(page.getByRole('radio', { name: 'Logistic' })).toBeChecked();
    await press(page, 'Fit model');
    await expect(page.getByText('clear effect of bigram log probability beyond log GNM')).toBeVisible();
    for (const [term, truth] of Object.entries({ 'scale(bigram)': EFFECT, 'scale(log_gnm)': 0 })) {
      const [, , low, high] = await numbersIn(page, 'Coefficients', term);
      expect(low).toBeLessThan(truth);
      expect(high).toBeGreaterThan(truth);
    }
  });

  const methods = await methodsText(app);
  expect(methods).toContain('10 participants gave 598 ratings of 60 items');
  expect(methods).toContain('logistic mixed model');
  expect(methods).not.toContain('English inflections');
});
