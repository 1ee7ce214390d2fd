import { read, utils } from 'xlsx';
import { expect, expectAccessible, test } from './fixtures';

test('a set is aimed at targets, revised and exported', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const fill = async (field, value) => {
    await field.fill(value);
    await field.blur();
  };
  await app.goTo('Design');
  await button('New design').click();
  await expect(page.getByRole('heading', { name: /[\d,]+ candidates/ })).toBeVisible({ timeout: 45_000 });
  await expectAccessible(page);
  await button('Next').click();

  await test.step('levels move by pointer and by keyboard, and a drag is one step to undo', async () => {
    const handle = page.getByRole('slider', { name: 'Lower end of low density' });
    await handle.press('ArrowRight');
    await expect(page.getByLabel('low from').first()).toHaveValue('6');
    const { x, y, width, height } = await handle.boundingBox();
    await page.mouse.move(x + width / 2, y + height - 6);
    await page.mouse.down();
    await page.mouse.move(x + 40, y + height - 6, { steps: 4 });
    await page.mouse.up();
    await expect(page.getByLabel('low from').first()).not.toHaveValue('6');
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expect(handle).toHaveAttribute('aria-valuenow', '6');
    await expectAccessible(page);
  });

  await test.step('a target that cannot be met says so at once', async () => {
    await page.getByRole('radio', { name: 'Targets' }).check();
    const gnm = page.getByRole('group', { name: 'Target 1' });
    await gnm.getByLabel('Given as').selectOption('value');
    await fill(gnm.getByLabel('Value', { exact: true }), '50');
    await expect(page.getByRole('alert')).toContainText('Cannot meet the target gnm = 50');
    await fill(gnm.getByLabel('Value', { exact: true }), '0.3');
    await fill(gnm.getByLabel('Tolerance', { exact: true }), '0.02');
    const bigram = page.getByRole('group', { name: 'Target 2' });
    await bigram.getByLabel('Given as').selectOption('range');
    await expect(bigram.getByLabel('To', { exact: true })).toHaveValue(/^-/);
    await fill(bigram.getByLabel('To', { exact: true }), '-13');
    await fill(bigram.getByLabel('From', { exact: true }), '-15');
    await button('Next').click();
  });

  await test.step('items are swapped, edited and undone', async () => {
    await expect(page.getByRole('heading', { name: '40 items' })).toBeVisible();
    const swap = page.getByRole('button', { name: /^Swap / }).first();
    const before = await swap.getAttribute('aria-label');
    await swap.click();
    await expect(swap).not.toHaveAttribute('aria-label', before);
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expect(swap).toHaveAttribute('aria-label', before);
    await page
      .getByRole('button', { name: /^Edit / })
      .first()
      .click();
    await page.getByLabel('A spelling of your own').fill('zzorbq');
    await button('Respell').click();
    await expect(swap).toHaveAttribute('aria-label', 'Swap zzorbq');
    await expectAccessible(page);
  });

  await test.step('Tab visits one row of the items, and the arrows reach the others', async () => {
    const second = (action) => page.getByRole('button', { name: new RegExp(`^${action} `) }).nth(1);
    await page.getByRole('button', { name: 'Edit zzorbq' }).focus();
    for (const key of ['ArrowDown', 'Tab']) await page.keyboard.press(key);
    await expect(second('Lock')).toBeFocused();
    for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
    await expect(page.locator('tbody :focus')).toHaveCount(0);
  });

  await button('Export items').click();
  const { bytes } = await app.download(() => page.getByRole('button', { name: /^Excel/ }).click());
  const { Sheets, SheetNames } = read(bytes);
  const items = utils.sheet_to_json(Sheets[SheetNames[0]]);
  expect(items).toHaveLength(40);
  expect(items[0].spelling).toBe('zzorbq');
  expect(items.filter(({ gnm, bigram }) => Math.abs(gnm - 0.3) > 0.02 || bigram < -15 || bigram > -13)).toEqual([]);
});

test('twins come from a dropped table, and are marked when the lexicon changes', async ({ app, page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await app.goTo('Design');
  await button('New design').click();
  await button('Next').click();
  await page.getByRole('radio', { name: 'Twins' }).check();
  const buffer = Buffer.from('no;word\n1;black\n2;stone\n3;dream\n');
  await page.getByLabel('Drop or open a list of real words').setInputFiles({ name: 'real.csv', mimeType: '', buffer });
  await expect(page.getByRole('textbox', { name: 'Real words' })).toHaveValue('black\nstone\ndream');
  await page.getByRole('radio', { name: 'Twins' }).press('ArrowLeft');
  await expect(page.getByRole('textbox', { name: 'Factor' })).toHaveValue('stress');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('textbox', { name: 'Real words' })).toHaveValue('black\nstone\ndream');
  await button('Next').click();
  await expect(page.getByRole('heading', { name: '3 items' })).toBeVisible();
  await expect(button('Review')).toBeFocused();

  await app.goTo('Lexicon');
  await page.getByLabel('Monosyllables only').check();
  await app.goTo('Design');
  const notice = page.getByText(/filters or chart have changed.*log GNM for 3 items/);
  await expect(notice).toBeVisible();
  await button('Rescore').click();
  await expect(notice).toBeHidden();

  await button('Rename, copy, save or remove this design').click();
  await button('Remove').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('Make a set of nonce words')).toBeVisible();
  await button('New design').click();
  await expect(button('Shape')).toHaveAttribute('aria-current', 'step');
});
