import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../../out/main/cli.js', import.meta.url));

/** The built `blafe serve`, with its files under `home`. */
export async function startServer(home: string, args: string[] = [], node = [process.execPath]) {
  const [program, ...rest] = [...node, cli, 'serve', '--no-open', ...args];
  const server = spawn(program, rest, {
    env: { ...process.env, BLAFE_HOME: home },
  });
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  const exited = once(server, 'exit');
  const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
  if (typeof url !== 'string') throw new Error(log);
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    server.kill(signal);
    await exited;
  };
  return { url, pid: server.pid, stop, log: () => log };
}
