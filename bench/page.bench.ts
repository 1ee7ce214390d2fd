import type { Locator, Page } from '@playwright/test';
import { max, median, range } from 'd3-array';
import { randomIndex, seededRandom } from '../src/main/engine/random';
import { findChromium, launchChromium, viewport } from '../test/support/chromium';
import { startServer } from '../test/support/server';
import { type Benchmark, scratchFile, timeCall } from './harness';

type Report = Parameters<Benchmark>[0];

const random = seededRandom(8);
const pick = (symbols: string): string => symbols[randomIndex(random, symbols.length)];
const nonceWord = (): string =>
  range(3).reduce((word) => word + pick('ptkbdmnslf') + pick('ɪɛæʊ'), '') + pick('ptkmns');

const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true }).first();

/** From a click to the end of the first frame after it, in seconds. */
function clickToPaint(target: Locator): Promise<number> {
  return target.evaluate(async (element: HTMLElement) => {
    const began = performance.now();
    // Asked for first, so that it comes before any work that the click puts off until after the frame.
    const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    element.click();
    await painted;
    return (performance.now() - began) / 1000;
  });
}

async function clicks(page: Page, report: Report): Promise<void> {
  const opening = await timeCall(async () => {
    await button(page, /^Albright & Hayes/).click();
    await page.getByRole('heading', { name: /^Ratings follow/ }).waitFor();
  });
  report({ what: 'from Home to the example’s result', seconds: opening });
  const times: number[] = [];
  const screens = ['Lexicon', 'Score', 'Design', 'Ratings', 'Figures', 'Home'].map((name) => button(page, name));
  for (const target of [...(await page.getByRole('tab').all()), ...screens]) {
    times.push(await clickToPaint(target));
    await page.waitForTimeout(1000);
  }
  report({
    what: `a click on a tab or screen, slowest of ${times.length}`,
    seconds: max(times) ?? NaN,
    note: 'target: 100 ms',
  });
}

async function longTable(page: Page, report: Report): Promise<void> {
  await button(page, 'Score').click();
  const table = page.locator('table[aria-rowcount="100001"]');
  const scoring = await timeCall(async () => {
    await page
      .getByLabel('Drop or open a word list')
      .setInputFiles(scratchFile('many.txt', range(100_000).map(nonceWord).join('\n')));
    await table.waitFor({ timeout: 120_000 });
  });
  report({ what: '100,000 words under the default models, with percentiles', seconds: scoring });
  const headings = table.getByRole('columnheader').getByRole('button');
  for (const [by, heading] of [
    ['a score', headings.nth(3)],
    ['the word', headings.first()],
  ] as const) {
    const answer = await clickToPaint(heading);
    const sorted = answer + (await timeCall(() => page.evaluate(() => new Promise(requestAnimationFrame))));
    report({
      what: `sorting them by ${by}`,
      seconds: sorted,
      note: `the heading answers in ${Math.round(1000 * answer)} ms`,
    });
  }
  const frames = await table.evaluate(async ({ parentElement }) => {
    const times: number[] = [];
    for (let frame = 0; frame < 120; frame++) {
      const began = performance.now();
      parentElement?.scrollBy(0, 150);
      await new Promise(requestAnimationFrame);
      times.push((performance.now() - began) / 1000);
    }
    return times;
  });
  report({
    what: 'scrolling them, median frame',
    seconds: median(frames) ?? NaN,
    note: `slowest ${Math.round(1000 * (max(frames) ?? NaN))} ms`,
  });
}

async function manyTrials(page: Page, report: Report): Promise<void> {
  await button(page, 'Home').click();
  await button(page, 'New project').click();
  await button(page, 'Ratings').click();
  const words = range(200).map(nonceWord);
  const rows = range(5000).flatMap((who) => words.map((word) => `p${who},${word},${1 + randomIndex(random, 7)}`));
  const file = scratchFile('million.csv', `participant,word,rating\n${rows.join('\n')}\n`);
  const longestTask = await page.evaluateHandle(() => {
    const longest = { ms: 0 };
    new PerformanceObserver(
      (tasks) => (longest.ms = Math.max(longest.ms, ...tasks.getEntries().map(({ duration }) => duration))),
    ).observe({ type: 'longtask' });
    return longest;
  });
  const seconds = await timeCall(async () => {
    await page.getByLabel('Drop ratings files here').setInputFiles(file);
    await button(page, 'Import').click({ timeout: 120_000 });
    await page.getByRole('table', { name: 'Rated items' }).waitFor({ timeout: 120_000 });
  });
  const { ms } = await longestTask.jsonValue();
  report({
    what: 'a million trials, from the drop to the imported items',
    seconds,
    note: `the page was never busy for over ${Math.max(50, Math.round(ms))} ms`,
  });
}

/** In Chromium, against the built `blafe serve`. */
export const benchmark: Benchmark = async (report) => {
  if (!findChromium()) return;
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport });
  const began = performance.now();
  const server = await startServer(scratchFile('page-home'));
  try {
    await page.goto(server.url);
    await button(page, /^Albright & Hayes/).waitFor();
    report({
      what: 'from `blafe serve` to a usable page',
      seconds: (performance.now() - began) / 1000,
      note: 'target: under 2 s',
    });
    for (const measure of [clicks, longTable, manyTrials]) await measure(page, report);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
};
