import { exportForPlatform } from '../../src/main/files/export/platforms';
import { handmadeDesign } from '../support/designs';
import { nextScreen, takePart } from '../support/participant';
import { dataPipeStandIn, jatosStandIn } from '../support/result-servers';
import { expect, importedInto, QUICK, test } from './participant-fixtures';

const RATINGS = { blick: 7, bwick: 4, bnick: 2, bzick: 1 };
const design = handmadeDesign(
  Object.keys(RATINGS).map((spelling) => ({ spelling })),
  { ...QUICK, lists: 2, dataPipeId: 'abc123', questionnaire: [{ name: 'group', text: 'First language?' }] },
);
const speaking = (language) => (screen) => (screen.kind === 'form' ? language : String(RATINGS[screen.word]));

/** Each gives the server, the address for participants, and the ways in which the researcher gets the results. */
const services = {
  async JATOS() {
    const server = await jatosStandIn((await exportForPlatform('jatos', design, [])).bytes);
    return {
      server,
      link: `${server.url}/publix/link`,
      exports: () => [[server.plainText()], [server.resultsArchive()]],
    };
  },
  async DataPipe(exported) {
    const server = await dataPipeStandIn('abc123', 2);
    const edit = (page) => page.replaceAll('https://pipe.jspsych.org', server.url);
    const link = await exported(design, { platform: 'datapipe', edit });
    return {
      server,
      link,
      exports: () => [[...server.files].map(([name, text]) => ({ name, bytes: Buffer.from(text) }))],
    };
  },
};

/** Hurries the page's clock until the page says this. Only an upload that gets no answer is run to its time limit. */
async function hurryUntil(page, server, text) {
  for (let seen = 0; !(await page.getByText(text).isVisible());) {
    const isWaiting = server.unanswered > seen;
    seen = server.unanswered;
    await page.clock.fastForward(isWaiting ? 20_000 : 100);
  }
}

async function answersIn(files) {
  const { items, trials, participants, settings } = (await importedInto(design, files)).responses;
  expect(items.design).not.toContain('');
  const groups = trials.columns.find(({ name }) => name === settings.group).values;
  const answers = trials.item.map((item, at) => [items.name[item], trials.rating[at]]);
  return {
    answers: answers.sort(),
    people: new Set(trials.participant.map((who, at) => `${participants[who]} ${groups[at]}`)),
  };
}

for (const [name, start] of Object.entries(services)) {
  test(`${name} deals the lists evenly, outlasts a reload, and its export comes back`, async ({
    visitor,
    exported,
  }) => {
    const { server, link, exports } = await start(exported);
    const [first, second] = [await visitor(), await visitor()];
    // Both arrive before either has a list.
    await first.page.goto(`${link}?PROLIFIC_PID=p1`);
    await second.page.goto(`${link}?PROLIFIC_PID=p2`);
    await takePart(first.page, speaking(), { until: (_, screens) => screens.filter(({ word }) => word).length === 2 });
    await first.page.reload();
    for (const [{ page, downloads }, language] of [
      [first, 'Polish'],
      [second, 'Czech'],
    ]) {
      await takePart(page, speaking(language));
      await expect(page.getByText('Your answers have been sent.')).toBeVisible();
      expect(downloads).toEqual([]);
    }
    expect(server.uploads).toBe(2);
    if (server.runs) expect(server.runs.map(({ state }) => state)).toEqual(['FINISHED', 'FINISHED']);
    for (const files of exports()) {
      expect(await answersIn(files)).toEqual({
        answers: Object.entries(RATINGS).sort(),
        people: new Set(['p1 Polish', 'p2 Czech']),
      });
    }
    server.close();
  });

  for (const mood of ['refuses', 'hangs']) {
    test(`when ${name} ${mood}, the answers are downloaded and can be sent later`, async ({ visitor, exported }) => {
      const { server, link, exports } = await start(exported);
      server.mood = mood;
      const { page, downloaded } = await visitor();
      await page.clock.install();
      await page.goto(`${link}?PROLIFIC_PID=p1&list=1`);
      await takePart(page, speaking('Polish'));
      await hurryUntil(page, server, 'could not be sent');
      expect(server.uploads).toBe(3);
      const file = await downloaded();

      server.mood = 'accepts';
      await page.reload();
      await nextScreen(page);
      await page.getByRole('button', { name: 'Try sending again' }).click();
      await expect(page.getByText('Your answers have been sent.')).toBeVisible();
      const saved = await answersIn([file]);
      expect(saved.answers).toHaveLength(2);
      expect(await answersIn([file, ...exports()[0]])).toEqual(saved);
      server.close();
    });
  }
}

test('an upload that DataPipe stored without answering counts as sent', async ({ visitor, exported }) => {
  const { server, link } = await services.DataPipe(exported);
  server.mood = 'loses';
  const { page, downloads } = await visitor();
  await page.clock.install();
  await page.goto(link);
  await takePart(page, speaking('Polish'));
  await hurryUntil(page, server, 'have been sent');
  expect([server.files.size, downloads.length]).toEqual([1, 0]);
  server.close();
});
