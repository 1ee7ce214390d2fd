import { spawnSync } from 'node:child_process';
import { findChromium } from '../support/chromium';

const INSTALL_LIMIT_MS = 10 * 60_000;

/** The commands that could get a browser without asking anything, best first. */
function installers(env: NodeJS.ProcessEnv): string[] {
  const playwright = 'npx playwright install chromium --no-shell';
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  if (spawnSync(`${sudo}apt-get --version`, { shell: true, env }).status !== 0) return [playwright];
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return [
    `${apt} update; ${apt} install -y --no-install-recommends chromium-headless-shell`,
    `${playwright} --with-deps`,
  ];
}

export function provideChromium(find: () => string | undefined, env: NodeJS.ProcessEnv): void {
  if (find()) return;
  for (const command of installers(env)) {
    console.error(`The end-to-end tests need a browser, and none was found. Running: ${command}`);
    spawnSync(command, { shell: true, env, stdio: ['ignore', 'inherit', 'inherit'], timeout: INSTALL_LIMIT_MS });
    if (find()) return;
  }
  throw new Error(
    'No browser could be installed. Install Chromium, Chrome or Edge, or set BLAFE_CHROMIUM to the path of one, and run the tests again.',
  );
}

export default function requireBrowser(): void {
  provideChromium(findChromium, process.env);
}
