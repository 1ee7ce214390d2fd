import { expect, expectAccessible, test } from '../fixtures';
import { exportResponses, importSurvey } from './qualtrics';
import { SEVEN_POINTS, simulateRaters } from './raters';
import { csvFile, enter, exported, exportedItems, methodsText, numbersIn, press } from './steps';

/** In log odds, high against low. The two do not interact. */
const EFFECTS = { density: 1, probability: 2 };
const POINTS_PER_MM = 72 / 25.4;

function responsesTo(survey, items) {
  const effectOf = (item, factor) => EFFECTS[factor] * ({ low: -0.5, high: 0.5 }[item[factor]] ?? 0);
  const appeal = new Map(items.map((item) => [item.id, effectOf(item, 'density') + effectOf(item, 'probability')]));
  const raters = simulateRaters(appeal, { count: 24, thresholds: SEVEN_POINTS, seed: 1 });
  // The careless rater hurries, and runs 3, 4, 5, 3, 4, 5 down the survey.
  let clicks = 0;
  return exportResponses(importSurvey(survey), [
    { id: 'R_preview', preview: true, seconds: 30, rate: () => 1 },
    ...raters.map((rate, index) => ({ id: `R_${1000 + index}`, seconds: 200 + 5 * index, rate })),
    { id: 'R_careless', seconds: 35, rate: () => 3 + (clicks++ % 3) },
  ]);
}

test('a thesis goes from a 2 × 2 design through Qualtrics to its effects, figure and methods', async ({
  app,
  page,
}) => {
  const responses = await test.step('the stimuli are designed and exported', async () => {
    await app.goTo('Design');
    await press(page, 'New design');
    await press(page, 'Next');
    await enter(page.getByLabel('Items per cell'), '10');
    await enter(page.getByLabel('Practice items'), '2');
    await press(page, 'Next');
    await expect(page.getByRole('heading', { name: '42 items' })).toBeVisible();
    await press(page, 'Next');
    const items = await exportedItems(app);
    const survey = await app.download(() => press(page, 'Export: Qualtrics'));
    await press(page, 'Finish');
    return responsesTo(survey.bytes.toString(), items);
  });

  await test.step('the plan is preregistered', async () => {
    await app.goTo('Analysis');
    await press(page, 'Next');
    await enter(page.getByLabel('Hypotheses'), 'Both factors raise the ratings.');
    await enter(page.getByLabel('Participants', { exact: true }), '24');
    await page.getByRole('checkbox', { name: /of the ratings missing/ }).check();
    await expect(page.getByRole('region', { name: 'Preregistration' })).toContainText('We will test 24 participants.');
    await expectAccessible(page);
    expect((await exported(app, 'Export preregistration', 'Plain text')).bytes.toString()).toMatch(
      /Both factors raise.*The 40 nonce words.*will be compared by density and probability/s,
    );
    await app.goTo('Ratings');
  });

  await test.step('the preview and the careless rater are left out', async () => {
    await page.getByLabel('Drop ratings files here').setInputFiles(csvFile('Thesis_March 9, 2026.csv', responses));
    await expect(page.getByRole('row', { name: /^preview 42/ })).toBeVisible();
    await press(page, 'Import');
    await expect(page.getByText('40 items: 40 from a design.')).toBeVisible();
    await press(page, 'Next');
    await page.getByRole('checkbox', { name: 'Too fast' }).check();
    await expect(page.getByRole('row', { name: /^Too fast/ })).toContainText(/excludes\s+1 participant “P[\da-f]{10}”/);
    await expect(page.getByText('960 of 1,000 ratings remain')).toBeVisible();
    await press(page, 'Next');
    await press(page, 'Analyze');
  });

  await test.step('the proposed ordinal model recovers the effects', async () => {
    await page.getByRole('button', { name: 'By trial' }).click();
    await expect(page.getByRole('radio', { name: 'Ordinal' })).toBeChecked();
    await press(page, 'Fit model');
    await expect(page.getByText('Both density and probability matter')).toBeVisible();
    const truths = {
      densityhigh: EFFECTS.density,
      probabilityhigh: EFFECTS.probability,
      'densityhigh:probabilityhigh': 0,
    };
    for (const [term, truth] of Object.entries(truths)) {
      const [, , low, high] = await numbersIn(page, 'Coefficients', term);
      expect({ term, holdsTruth: low < truth && truth < high, isClear: low > 0 }).toEqual({
        term,
        holdsTruth: true,
        isClear: truth > 0,
      });
    }
  });

  await test.step('two panels leave as a PDF as wide as a page', async () => {
    await press(page, 'Make figures');
    await press(page, 'New figure');
    await page.getByLabel('Plot of panel A').selectOption({ label: 'Ratings by condition' });
    await press(page, 'Add panel');
    await page.getByLabel('Plot of panel B').selectOption({ label: 'Predicted by density and probability' });
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText(/Mean rating.*Predicted rating/s);
    const pdf = (await exported(app, 'Export figure', 'PDF')).bytes.toString('latin1');
    expect(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1] / POINTS_PER_MM).toBeCloseTo(180, 1);
    await page.getByText('One column').click();
    await expect(page.getByRole('group', { name: 'Panels in a row' })).toBeHidden();
  });

  const methods = await methodsText(app);
  expect(methods).toContain('crossed density (log GNM; low: percentiles 5 to 40');
  expect(methods).toContain('25 participants gave 1,000 ratings of 40 items on a scale from 1 to 7');
  expect(methods).toContain(
    'We left out practice trials and preview responses. We excluded 1 participant with “Duration',
  );
  expect(methods).toContain('There were no participants with more than 20% of the ratings missing.');
  expect(methods).toContain('cumulative-logit mixed model');
});
