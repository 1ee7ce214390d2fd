import { expect, expectAccessible, test } from './fixtures';

test('typing outlives a tab, a reload and a restart, and a refused value reaches no export', async ({ app }) => {
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const field = (label) => app.page.getByLabel(label);
  const models = async () => {
    await app.goTo('Score');
    await app.page.getByRole('tab', { name: 'Models' }).click();
  };

  await test.step('a form that was not submitted', async () => {
    await models();
    await button('New variant').click();
    await app.page.getByRole('textbox', { name: 'Name', exact: true }).fill('steep');
    await app.page.getByRole('tab', { name: 'Words' }).click();
    await models();
    await app.page.getByRole('spinbutton').first().fill('3');
    await app.restart();
    await models();
    await expect(app.page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('steep');
    await expect(app.page.getByRole('spinbutton').first()).toHaveValue('3');
  });

  await test.step('a number out of range', async () => {
    await app.goTo('Design');
    await button('New design').click();
    await button('Next').click();
    await app.page.getByRole('radio', { name: 'Sounds', exact: true }).check();
    await field('Items per cell').fill('0');
    await button('Next').click();
    await expect(field('Items per cell')).toBeFocused();
    await expect(field('Items per cell')).toHaveAccessibleDescription('Give a whole number from 1 to 5,000.');
    await field('Items per cell').fill('3');
    await button('Next').click();
    await expect(app.page.getByRole('heading', { name: '12 items' })).toBeVisible();
    await button('Next').click();
    await field('Scale points').fill('10');
    await button('Export: PsychoPy').click();
    await expect(field('Scale points')).toBeFocused();
    await expectAccessible(app.page);
    await field('Scale points').press('Escape');
    await expect(field('Scale points')).toHaveValue('7');
    await app.download(() => button('Export: PsychoPy').click());
  });

  await test.step('a field that still has the cursor', async () => {
    await field('Low end').fill('Awful');
    await field('Low end').press('Control+s');
    await expect(app.page.getByText('The exported lists no longer match')).toBeVisible();
    await field('High end').fill('Lovely');
    await app.page.reload();
    await button('Lists and export').click();
    await expect(field('High end')).toHaveValue('Lovely');
  });

  await test.step('a sorted table', async () => {
    await button('Review').click();
    await button('Spelling').click();
    await button('Export items').click();
    const { bytes } = await app.download(() => app.page.getByRole('button', { name: /^CSV/ }).click());
    const spellings = String(bytes)
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(',')[0]);
    expect(spellings).toEqual(spellings.toSorted());
  });
});
