import { readFileSync } from 'node:fs';
import { csvParse } from 'd3';
import { expect, expectAccessible, fromRoot, test } from './fixtures';

const read = (path) => csvParse(readFileSync(fromRoot(path), 'utf8'));

test('a column of scores is ranked, entered in both orders, and drawn in an exported figure', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const scores = read('test/fixtures/reference/scores.csv');
  const rows = read('resources/examples/albright-hayes-2003.csv').map(
    ({ word }, row) => `${word},${-scores[row].bigram}\n`,
  );
  await page.getByRole('button', { name: /Albright & Hayes/ }).click();
  await expect(page.getByRole('region', { name: 'Summary' })).toBeVisible({ timeout: 45_000 });

  await button('Back').click();
  const file = { name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(`word,surprisal\n${rows.join('')}`) };
  await page.getByLabel('Drop or open a file of scores').setInputFiles(file);
  await expect(page.getByText('mine.csv gives 1 score for 92 items')).toBeVisible();
  await page.getByLabel('surprisal is', { exact: true }).selectOption('phonotactic');
  await page.getByLabel('A higher surprisal is').selectOption('Less wordlike');
  await page.getByRole('combobox', { name: 'Phonotactic score' }).selectOption('surprisal');
  await page.getByLabel('Name of surprisal').fill('My RNN');
  await page.getByLabel('Name of surprisal').press('Enter');
  await expect(page.getByRole('group', { name: 'Phonotactic' }).getByLabel('My RNN')).toBeChecked();
  await expectAccessible(page);

  await button('Next').click();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Ratings follow both');
  await expect(
    page.getByRole('table', { name: 'Both orders of entry' }).getByRole('cell', { name: 'My RNN' }),
  ).toHaveCount(2);
  await page.getByRole('tab', { name: 'Which model fits best?' }).click();
  // R gives r = .770 for the reference bigram.
  await expect(
    page.getByRole('table', { name: 'Each model on its own' }).getByRole('row', { name: /My RNN/ }),
  ).toContainText('−.770');

  await app.goTo('Figures');
  await button('Lexical beside phonotactic').click();
  const svg = await app.download(async () => {
    await button('Export figure').click();
    await page.getByRole('group', { name: 'Export figure' }).getByRole('button', { name: 'SVG' }).click();
  });
  expect(svg.bytes.toString()).toContain('>My RNN</text>');
});
