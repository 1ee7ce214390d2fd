import { expect, expectAccessible, test } from './fixtures';

test('Home and the manual work by keyboard, offline', async ({ page }) => {
  await expect(page.getByRole('button', { name: /Albright & Hayes/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Manual' }).press('Enter');
  const manual = page.getByRole('dialog', { name: 'Manual' });
  await expect(manual.getByRole('heading', { name: 'A first study' })).toBeVisible();
  await expect(manual.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await manual.getByRole('link', { name: 'Models', exact: true }).first().press('Enter');
  await expect(manual.getByRole('heading', { name: 'Models', level: 1 })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(manual).toBeHidden();
});

test('the focus outlives its control, and undo names its step', async ({ app, page }) => {
  await app.goTo('Design');
  await page.getByRole('button', { name: 'New design' }).press('Enter');
  await expect(page.getByRole('navigation', { name: 'Steps' })).toBeVisible();
  await expect(page.locator('main :focus-visible')).toHaveCount(1);
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(page.getByText('Undone: Add a design')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Redo' })).toBeFocused();
});

test('Back and Forward retrace screens, tabs and the manual, and a reload keeps the place', async ({ app, page }) => {
  const tab = page.getByRole('tab', { selected: true });
  const travel = (steps) => page.evaluate((by) => history.go(by), steps);
  await app.goTo('Score');
  await page.getByRole('tab', { name: 'Models' }).click();
  await app.goTo('Lexicon');
  await app.goTo('Lexicon');
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('button', { name: 'Manual', exact: true }).click();
  await travel(-1);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(tab).toHaveText('Search');
  for (const name of ['Inventory', 'Models', 'Words']) {
    await travel(-1);
    await expect(tab).toHaveText(name);
  }
  await travel(-1);
  await expect(page.getByRole('button', { name: /Albright & Hayes/ })).toBeVisible();
  await travel(2);
  await expect(tab).toHaveText('Models');
});
