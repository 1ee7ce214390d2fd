import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { provideChromium } from './e2e/require-browser';
import { starts, usualPlaces } from './support/chromium';
import { scratchFolder } from './support/folders';

/** A computer whose PATH holds only stand-ins, each a line of shell. `$GIVE` puts a working browser there. */
function computerWith(programs) {
  const folder = scratchFolder();
  const log = join(folder, 'log');
  const standIn = (name, script) => writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  standIn('browser', 'exit 0');
  standIn('sudo', '[ "$1" = -n ] && shift && exec "$@"');
  symlinkSync('/usr/bin/env', join(folder, 'env'));
  for (const [name, script] of Object.entries(programs)) standIn(name, `echo "${name} $*" >> ${log}; ${script}`);
  const env = { PATH: folder, GIVE: `/bin/cp ${folder}/browser ${folder}/chromium` };
  const find = () => usualPlaces('linux', env).find((path) => path.startsWith(folder) && starts(path));
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => quiet.mockRestore());
  return {
    provide: () => provideChromium(find, env),
    installs: () => (existsSync(log) ? (readFileSync(log, 'utf8').match(/.* install .*/g) ?? []) : []),
  };
}

const apt = 'apt-get -qq install -y --no-install-recommends chromium-headless-shell';
const playwright = 'npx playwright install chromium --no-shell';

describe.skipIf(process.platform === 'win32')('the tests’ browser', () => {
  it.each([
    ['is the one that is there', { 'microsoft-edge': '', 'apt-get': '', npx: '' }, []],
    ['comes from apt-get', { 'apt-get': '[ "$2" != install ] || $GIVE', npx: '' }, [apt]],
    ['comes from Playwright without apt-get', { npx: '$GIVE' }, [playwright]],
    [
      'comes from Playwright where apt-get has only a stub',
      { 'chromium-browser': 'exit 1', 'apt-get': '', npx: '$GIVE' },
      [apt, `${playwright} --with-deps`],
    ],
  ])('%s', (_, programs, installs) => {
    const computer = computerWith(programs);
    computer.provide();
    expect(computer.installs()).toEqual(installs);
  });

  it('is asked for where none can be had', () => {
    expect(computerWith({ npx: 'exit 1' }).provide).toThrow(/Install Chromium, Chrome or Edge, or set BLAFE_CHROMIUM/);
  });

  it('is looked for where macOS and Windows keep theirs', () => {
    expect(usualPlaces('darwin', {})).toContain('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome');
    expect(usualPlaces('win32', { 'PROGRAMFILES(X86)': 'C:/x86' })).toContain(
      'C:/x86/Microsoft/Edge/Application/msedge.exe',
    );
  });
});
