import { expect, expectAccessible, test } from './fixtures';

test('the example lands on both scores side by side, both orders, and what they mean', async ({ page }) => {
  await page.getByRole('button', { name: /Albright & Hayes/ }).click();
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('Ratings follow both similarity to real words and phonotactic probability.');
  await expect(summary).toContainText('every check');
  for (const name of ['GNM', 'Bigram log probability']) {
    await expect(page.getByRole('figure', { name, exact: true })).toBeInViewport({ ratio: 0.8 });
  }
  await expect(page.getByRole('table', { name: 'Both orders of entry' }).getByRole('row')).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Phonotactic score' }).selectOption('wordlikeness');
  await expect(page.getByText('is itself partly lexical')).toBeVisible();
  await expect(summary).toContainText('whether similarity to real words adds anything is unclear');

  await page.getByRole('tab', { name: 'Which words stand out?' }).click();
  await page.getByRole('table', { name: 'Most overestimated by GNM' }).getByRole('cell', { name: 'bzarshk' }).click();
  await expect(page.getByRole('complementary', { name: 'Explanation' })).toContainText('bzɑɹʃk');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await page.getByRole('group', { name: 'Lexical' }).waitFor();
  await page.getByRole('region', { name: 'Covariates' }).getByRole('checkbox', { name: 'Length' }).check();
  await page.getByRole('button', { name: 'Next', exact: true }).click();
  await page.getByRole('tab', { name: 'Lexical or phonotactic?' }).click();
  await expect(summary).toContainText('beyond length');
});
