import { group } from 'd3-array';
import { expect, expectAccessible, test } from '../fixtures';
import { SEVEN_POINTS, simulateRaters } from './raters';
import { csvFile, enter, exported, exportedItems, methodsText, numbersIn, press } from './steps';

/** In log odds. The onset alone decides, and a labial before w is worse than its rarity explains. */
const APPEAL = { bl: 2.5, pr: 2.5, fl: 2.5, bw: -2.5, pw: -2.5, fw: -2.5, tl: 0, dl: 0, bn: 0, fn: 0, bd: 0, pt: 0 };
const RHYMES = 5;
const PATTERN = '# [+labial] [+round,-syllabic]';

function ratingsOf(items) {
  const appeal = new Map(items.map(({ spelling, onset }) => [spelling, APPEAL[onset]]));
  const raters = simulateRaters(appeal, { count: 16, thresholds: SEVEN_POINTS, seed: 1 });
  const rows = raters.flatMap((rate, who) => items.map(({ spelling }) => `s${who},${spelling},${rate(spelling)}`));
  return csvFile('results.csv', ['subject,word,response', ...rows].join('\n'));
}

test('a phonologist tests a constraint on new onsets, and takes away a LaTeX table', async ({ app, page }) => {
  const onsets = Object.keys(APPEAL);

  const items = await test.step('every onset gets the same rhymes, spelled alike', async () => {
    await app.goTo('Design');
    await press(page, 'New design');
    await press(page, 'Next');
    await page.getByRole('radio', { name: 'Sounds', exact: true }).check();
    await enter(page.getByRole('textbox', { name: 'Sounds' }), onsets.join(' '));
    await enter(page.getByLabel('Items per cell'), String(RHYMES));
    await press(page, 'Next');
    await expect(page.getByRole('heading', { name: `${RHYMES * onsets.length} items` })).toBeVisible();
    const made = await exportedItems(app);
    const frames = [...group(made, ({ frame }) => frame).values()];
    expect(frames.map((frame) => frame.map(({ spelling }) => spelling))).toEqual(
      frames.map(([first]) => onsets.map((onset) => onset + first.spelling.slice(2))),
    );
    return made;
  });

  await test.step('a constraint is written, and ratings come in', async () => {
    await app.goTo('Score');
    await page.getByRole('tab', { name: 'Your constraints' }).click();
    await page.getByLabel('Name', { exact: true }).fill('*Lab_w');
    await page.getByLabel('Pattern').fill(PATTERN);
    await press(page, 'Save constraint');
    await expect(page.getByRole('cell', { name: '*Lab_w', exact: true })).toBeVisible();
    await app.goTo('Ratings');
    await page.getByLabel('Drop ratings files here').setInputFiles(ratingsOf(items));
    await expect(page.getByRole('row', { name: /^ratings 960/ })).toBeVisible();
    await press(page, 'Import');
    await expect(page.getByText('60 items: 60 from a design.')).toBeVisible();
    await app.goTo('Analysis');
  });

  await test.step('violations of the constraint lower the ratings', async () => {
    await page.getByRole('tab', { name: 'Which model fits best?' }).click();
    await page.getByRole('radio', { name: 'Biases' }).check();
    await page.getByLabel('In the paper').selectOption('Planned');
    const [, , , , p, slope] = await numbersIn(page, 'a further constraint', '+ *Lab_w');
    expect(p).toBeLessThanOrEqual(0.001);
    expect(slope).toBeLessThan(0);
  });

  const onsetR = await test.step('onsets alone predict better than whole words', async () => {
    await page.getByRole('radio', { name: 'Onsets only' }).check();
    await expect(
      page.getByText(/Onsets alone predicted the ratings significantly better than whole words under .*bigram/),
    ).toBeVisible();
    const [word, , , onset] = await numbersIn(page, 'Onset-only against', 'Bigram log probability');
    expect(onset).toBeGreaterThan(word);
    await expectAccessible(page);
    return onset;
  });

  const latex = (await exported(app, 'Export', 'LaTeX')).bytes.toString();
  expect(latex).toContain('\\caption{Onset-only against whole-word models}');
  expect(latex).toMatch(new RegExp(`^Bigram log probability &.*& \\${onsetR.toFixed(3).slice(1)} &`, 'm'));

  await page.getByRole('button', { name: 'By trial' }).click();
  await expect(page.getByLabel('Formula')).toHaveValue('rating ~ onset + (1 | participant) + (1 | item) + (1 | frame)');
  const methods = await methodsText(app);
  expect(methods).toContain('The same rhymes occurred at every level.');
  expect(methods).toContain(`violations of “*Lab_w” (${PATTERN})`);
});
