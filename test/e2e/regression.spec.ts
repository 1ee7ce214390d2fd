import { simulatedTrials } from '../support/simulated-trials';
import { expect, expectAccessible, test } from './fixtures';

const press = (page, name) => page.getByRole('button', { name }).click();

test('a mixed model is proposed, fitted, simplified and edited', async ({ app, page }) => {
  const { name, bytes } = simulatedTrials();
  await app.goTo('Ratings');
  await page.getByLabel('Drop ratings files here').setInputFiles({ name, mimeType: 'text/csv', buffer: bytes });
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('row', { name: /^shee/ })).toBeVisible();
  await app.goTo('Analysis');
  await press(page, 'By trial');

  const formula = page.getByLabel('Formula');
  await expect(formula).toHaveValue(/^rating ~ scale\(log_gnm\) \+ scale\(bigram\)/);
  await press(page, 'Fit model');
  await expect(page.getByText('There is a clear effect of bigram log probability')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Leave these out');
  await expect(page.getByText('a singular fit')).toBeHidden();

  await formula.fill('rating ~ gnm + (1 | item');
  await expect(page.getByText('closing parenthesis is missing')).toBeVisible();
  await expect(page.getByText('Out of date')).toBeVisible();
  await formula.fill('I(gnm > 0.5) ~ gnm');
  await formula.press('Enter');
  await expect(page.getByRole('alert')).toContainText('separation');
  await expect(page.getByRole('table')).toHaveCount(0);
});

test('power is simulated before there are any ratings', async ({ app, page }) => {
  await app.goTo('Analysis');
  await page.getByLabel('Effect', { exact: true }).fill('3');
  await page.getByLabel('Participants', { exact: true }).fill('8');
  await page.getByLabel('Items', { exact: true }).fill('12');
  await press(page, 'Simulate');
  await expect(page.getByText('80% power has 8 participants and 12 items')).toBeVisible();
  await expectAccessible(page);
});
