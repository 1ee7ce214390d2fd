import { randomLcg } from 'd3-random';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, test } from '../fixtures';
import { exportResponses, importSurvey } from './qualtrics';
import { SEVEN_POINTS, simulateRaters } from './raters';
import { csvFile, enter, exported, exportedItems, methodsText, numbersIn, press } from './steps';

const PER_GROUP = 10;

/** In log odds: people prefer the items of high probability, and a little those of high density. */
const appealOf = ({ probability, density }) =>
  (probability === 'high' ? 1.5 : -1.5) + (density === 'high' ? 0.3 : -0.3);

/** Native speakers tell the items apart more sharply than learners do. */
function ratingsTo(survey, items) {
  const people = [1, 0.4].flatMap((sharpness, group) => {
    const appeal = new Map(items.map((item) => [item.id, sharpness * appealOf(item)]));
    const raters = simulateRaters(appeal, { count: PER_GROUP, thresholds: SEVEN_POINTS, seed: group + 1 });
    return raters.map((rate, index) => ({ id: `R_${group}00${index}`, group: `L${group + 1}`, seconds: 200, rate }));
  });
  const table = ['ResponseId,group', ...people.map(({ id, group }) => `${id},${group}`)].join('\n');
  return { responses: exportResponses(importSurvey(survey), people), table };
}

/** One file for each list. A question's tag holds the ids of its two words. */
function choicesIn(zip, items) {
  const random = randomLcg(3);
  const rate = (tag) => {
    const [left, right] = tag.split('_').map((id) => appealOf(items.find((item) => item.id === id)));
    return random() < 1 / (1 + Math.exp(0.6 * (right - left))) ? 1 : 2;
  };
  const surveys = Object.entries(unzipSync(zip)).filter(([name]) => /list-\d\.txt$/.test(name));
  return surveys.map(([, survey], list) => {
    const people = Array.from({ length: PER_GROUP }, (_, index) => ({ id: `R_9${list}0${index}`, seconds: 150, rate }));
    return csvFile(`list-${list + 1}.csv`, exportResponses(importSurvey(strFromU8(survey)), people));
  });
}

test('a paper of ratings in two groups and a forced choice goes from design to a shared figure', async ({
  app,
  page,
}) => {
  const drop = (files) => page.getByLabel('Drop ratings files here').setInputFiles(files);
  const survey = async () => (await app.download(() => press(page, 'Export: Qualtrics'))).bytes;
  const rename = async (name) => {
    await press(page, 'Experiments');
    await enter(page.getByLabel('This experiment’s name'), name);
  };

  const items = await test.step('two groups rate the items', async () => {
    await app.goTo('Design');
    await press(page, 'New design');
    await press(page, 'Next');
    await enter(page.getByLabel('Items per cell'), '6');
    await press(page, 'Next');
    await expect(page.getByRole('heading', { name: '24 items' })).toBeVisible();
    await press(page, 'Next');
    const items = await exportedItems(app);
    const { responses, table } = ratingsTo(String(await survey()), items);
    await press(page, 'Finish');
    await drop(csvFile('ratings.csv', responses));
    await press(page, 'Import');
    await press(page, 'Next');
    await page.getByLabel('Table of participants').setInputFiles(csvFile('people.csv', table));
    await press(page, 'Use the table');
    await expect(page.getByText('L1 (10 participants) and L2 (10 participants).')).toBeVisible();
    await press(page, 'Next');
    await press(page, 'Analyze');
    await expect(page.getByText(/^Ratings follow/)).toBeVisible();
    return items;
  });

  await test.step('a copy runs them as a forced choice', async () => {
    await rename('Ratings');
    await press(page, 'Duplicate this experiment');
    await press(page, 'Without the responses, to run it again');
    await expect(page.getByRole('heading', { name: '24 items' })).toBeVisible();
    await rename('Choices');
    await page.keyboard.press('Escape');
    await press(page, 'Next');
    await page.getByRole('radio', { name: 'Forced choice' }).check();
    await enter(page.getByLabel('Pairs per test word'), '2');
    const responses = choicesIn(await survey(), items);
    await press(page, 'Finish');
    await drop(responses);
    await press(page, 'Import');
    await expect(page.getByText('24 items: 24 from a design.')).toBeVisible();
    await press(page, 'Next');
    await press(page, 'Next');
    await press(page, 'Analyze');
    await expect(page.getByText(/^Choices follow/)).toBeVisible();
  });

  await test.step('each experiment keeps its place, and Undo turns to the one that it changes', async () => {
    const chosen = page.getByRole('combobox', { name: 'Experiment', exact: true });
    await press(page, 'Models');
    await chosen.selectOption('Ratings');
    await expect(page.getByText(/^Ratings follow/)).toBeVisible();
    await press(page, 'Undo');
    await expect(page.getByText('Undone: Import ratings in “Choices”')).toBeVisible();
    await expect(chosen).toHaveValue('2');
    await press(page, 'Redo');
  });

  await test.step('the two agree', async () => {
    await app.goTo('Compare');
    await page.getByRole('table', { name: 'Each model in each experiment' }).waitFor();
    await page.getByRole('tab', { name: 'Shared items' }).click();
    const [, shared, r] = await numbersIn(page, 'Agreement on shared items', 'Ratings');
    expect([shared, r > 0.7]).toEqual([24, true]);
    await expectAccessible(page);
  });

  await test.step('one figure shows both', async () => {
    await app.goTo('Figures');
    await press(page, 'Lexical beside phonotactic');
    await page.getByLabel('Plot of panel B').selectOption({ label: 'Ratings: Bigram log probability, by group' });
    await press(page, 'Add panel');
    await page.getByLabel('Plot of panel E').selectOption({ label: 'Choices against Ratings' });
    const svg = (await exported(app, 'Export figure', 'SVG')).bytes.toString();
    const wanted = ['Ratings: Log GNM', 'L1', 'L2', 'Choices: Log GNM', 'Choices against Ratings'];
    expect(wanted.filter((text) => svg.includes(`>${text}`))).toEqual(wanted);
  });

  expect(await methodsText(app)).toMatch(/Ratings\n.*480 ratings.*Choices\n.*960 choices/s);
  await page.getByLabel('Agreement between experiments').selectOption('Exploratory');
  await expect(page.getByRole('region', { name: 'Exploratory analyses' })).toContainText('24 analyzed items');
  await expectAccessible(page);
});
