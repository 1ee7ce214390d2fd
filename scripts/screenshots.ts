/** Takes the manual's screenshots from the built app. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../test/support/chromium';
import { startServer } from '../test/support/server';

const home = mkdtempSync(join(tmpdir(), 'blafe-'));
const [server, browser] = await Promise.all([startServer(home), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });

const press = (name: string | RegExp): Promise<void> => page.getByRole('button', { name, exact: true }).first().click();

async function shoot(name: string, onceShown: string | RegExp): Promise<void> {
  await page.getByText(onceShown).filter({ visible: true }).first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2000);
  await page.getByRole('button', { name: 'Cancel' }).first().waitFor({ state: 'hidden' });
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/images/${name}.png` });
}

try {
  await page.goto(server.url);
  await press(/^Albright & Hayes/);
  await shoot('analysis', 'See the checks');

  await press('Figures');
  await press('Albright’s Figure 4');
  await shoot('figures', /^180 × /);

  await press('Score');
  await page.getByRole('textbox', { name: 'Words' }).fill('blick, bwick, bnick, blafe, shilk, throiks');
  await page.getByRole('row', { name: /^blick/ }).click();
  await shoot('score', 'black');

  await press('Home');
  await press('New project');
  await page.getByText('No changes yet').waitFor();
  await press('Design');
  await press('New design');
  await press('Next');
  await shoot('design', 'Items per cell');

  await press('Ratings');
  await page.getByLabel('Drop ratings files here').setInputFiles('test/fixtures/ratings-samples/qualtrics-numeric.csv');
  await shoot('ratings', 'unfinished');
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(home, { recursive: true });
}
