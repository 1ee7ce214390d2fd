import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from '@playwright/test';
import { electronBinary } from '../../scripts/electron-binary';
import { launchChromium, viewport } from '../support/chromium';
import { startServer } from '../support/server';
import { V8_FLAGS } from '../support/v8-flags';

export { launchChromium, startServer, viewport };

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** BLAFE_APP names the program of a packaged app. */
const packagedApp = process.env.BLAFE_APP && resolve(process.env.BLAFE_APP);

export const electronPath = packagedApp || (process.env.BLAFE_CHROMIUM ? undefined : electronBinary());

export async function startInBrowser(browser, home) {
  const server = await startServer(home, [], [process.execPath, ...V8_FLAGS]);
  const context = await browser.newContext({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await context.newPage();
  await page.goto(server.url);
  const nextDownload = async (path) => {
    const download = await page.waitForEvent('download');
    await download.saveAs(path);
    return download.suggestedFilename();
  };
  const quit = async () => {
    // Closing the context alone would not let the page hand over what is being typed, as a closing tab does.
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    await context.close();
    await server.stop();
  };
  return { page, server, nextDownload, quit };
}

export async function startInElectron(home) {
  const electron = await _electron.launch({
    executablePath: packagedApp,
    args: packagedApp ? [] : [fromRoot('')],
    env: { ...process.env, BLAFE_HOME: home },
  });
  const page = await electron.firstWindow();
  await page.setViewportSize(viewport);
  // Choosing the path here takes the place of the system's Save dialog.
  const nextDownload = (path) =>
    electron.evaluate(
      ({ session }, path) =>
        new Promise((resolve) =>
          session.defaultSession.once('will-download', (_, item) => {
            item.setSavePath(path);
            item.once('done', () => resolve(item.getFilename()));
          }),
        ),
      path,
    );
  return { page, nextDownload, quit: () => electron.close() };
}
