import { heardCsv } from '../support/heard-study';
import { expect, expectAccessible, test } from './fixtures';

test('typed responses are judged, overruled and dropped', async ({ app, page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await app.goTo('Ratings');
  const file = { name: 'heard.csv', mimeType: 'text/csv', buffer: Buffer.from(heardCsv()) };
  await page.getByLabel('Drop ratings files here').setInputFiles(file);
  await expect(page.getByLabel('What was typed')).toHaveValue('typed');
  await press('Import');
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name: 'Heard' }).click();

  await expect(page.getByText('rightly on 9 of 16 trials')).toBeVisible();
  await page.getByRole('radio', { name: 'Misheard' }).check();
  await expect(page.getByRole('row', { name: /^paim paɪm pime / })).toBeHidden();
  await page.getByLabel('Reason for overruling').fill('a slip');
  await press('Accept: pim for paim');
  await expect(page.getByRole('row', { name: /^paim paɪm pim / })).toContainText('a slip (Blafe: vowel changed)');
  await page.getByLabel('Drop the 6 misheard trials').check();
  await expectAccessible(page);
  await press('Next');
  await expect(page.getByText('10 of 16 ratings remain')).toBeVisible();
});
