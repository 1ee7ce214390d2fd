import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot, scratchFolder } from '../../support/folders';

function scoreInShell(script) {
  const cwd = scratchFolder();
  const command = [process.execPath, fromRoot('out/main/cli.js'), 'score', '-', '--models', 'length'];
  const env = { ...process.env, BLAFE_HOME: scratchFolder() };
  const input = 'blɪk\n'.repeat(1000);
  return { cwd, ...spawnSync('sh', ['-c', script, 'sh', ...command], { cwd, env, input, encoding: 'utf8' }) };
}

test.runIf(existsSync('/dev/full')).each([
  ['ulimit -f 10; "$@" > out.csv', 'standard output', ['out.csv']],
  ['"$@" > /dev/full', 'standard output', []],
  ['"$@" --help > /dev/full', 'standard output', []],
  ['ulimit -f 10; "$@" --out out.csv', 'out.csv', []],
])('a write that fails or is cut short is an error: %s', (script, place, left) => {
  const { status, stderr, cwd } = scoreInShell(script);
  expect([status, readdirSync(cwd)]).toEqual([1, left]);
  expect(stderr).toContain(`error: ${place}: The disk is full.`);
});
