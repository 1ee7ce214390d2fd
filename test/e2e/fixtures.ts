import { mkdirSync, readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { electronPath, launchChromium, startInBrowser, startInElectron } from './hosts';

export { fromRoot } from './hosts';
export { expect };

/** `app` is Blafe on a fresh home folder, with the real engine: in Electron where its binary exists, else Chromium. */
export const test = base.extend({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      let browser;
      await use(() => (browser ??= launchChromium()));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],

  app: async ({ chromium }, use, info) => {
    const home = info.outputPath('home');
    mkdirSync(home, { recursive: true });
    const errors = [];
    let running;
    const start = async () => {
      running = electronPath ? await startInElectron(home) : await startInBrowser(await chromium(), home);
      running.page.setDefaultTimeout(45_000);
      running.page.on('pageerror', (error) => errors.push(error.message));
      running.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    };
    await start();
    await use({
      home,
      get page() {
        return running.page;
      },
      goTo: (screen) =>
        running.page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click(),
      /** Does something that saves a file, and gives that file. */
      async download(action) {
        const path = info.outputPath(`download-${performance.now()}`);
        const [name] = await Promise.all([running.nextDownload(path), action()]);
        return { name, bytes: readFileSync(path) };
      },
      stopServer: () => running.server.stop(),
      async restart() {
        await running.quit();
        await start();
      },
    });
    if (info.status !== info.expectedStatus) await running.page.screenshot({ path: info.outputPath('failure.png') });
    await running.quit();
    expect(errors).toEqual([]);
  },

  page: ({ app }, use) => use(app.page),
});

/** Fails on anything that axe calls serious, in light or in dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Only colors differ between the two.
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: ['color-contrast'] }) };
    const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual(
      [],
    );
  }
}
