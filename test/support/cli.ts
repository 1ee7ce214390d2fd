import { spawnSync } from 'node:child_process';
import { fromRoot, scratchFolder } from './folders';
import { V8_FLAGS } from './v8-flags';

/** Runs the built command from the project's root, and gives its status, stdout and stderr. */
export function blafe(args, { input = '', home = scratchFolder() } = {}) {
  return spawnSync(process.execPath, [...V8_FLAGS, fromRoot('out/main/cli.js'), ...args], {
    cwd: fromRoot(''),
    env: { ...process.env, BLAFE_HOME: home },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    input,
  });
}
