#!/usr/bin/env node
import { Command } from 'commander';
import { FileQuestion, InputError } from '../../shared/errors';
import { explained } from '../files/disk';
import { version } from '../files/package';
import { addFileOptions, answersAsFlags } from './file-options';

const commandModules = new Map<string, () => Promise<{ command: Command }>>([
  ['score', () => import('./commands/score')],
  ['generate', () => import('./commands/generate')],
  ['cut', () => import('./commands/cut')],
  ['ratings', () => import('./commands/ratings')],
  ['analyze', () => import('./commands/analyze')],
  ['regress', () => import('./commands/regress')],
  ['run', () => import('./commands/run')],
  ['serve', () => import('./commands/serve')],
]);

function endAfter(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may leave before the end.
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`error: ${explained(error, 'standard output').message}`);
  process.exit(1);
}
// Commander exits straight after printing help, before the stream can report a failure.
const endIfUnwritten = (): void => void (process.stdout.errored && endAfter(process.stdout.errored));
process.once('exit', endIfUnwritten);
process.stdout.on('error', (error: Error) => {
  process.off('exit', endIfUnwritten);
  endAfter(error);
});

const program = new Command('blafe')
  .description('Score nonce words, design stimuli, and analyze ratings.')
  .version(version);

try {
  // Only help needs every command.
  const chosen = commandModules.get(process.argv[2]);
  for (const load of chosen ? [chosen] : commandModules.values()) {
    const { command } = await load();
    program.addCommand(['run', 'serve'].includes(command.name()) ? command : addFileOptions(command));
  }
  await program.parseAsync();
} catch (error) {
  if (process.env.BLAFE_DEBUG) console.error(error);
  else if (error instanceof InputError) console.error(`error: ${error.message}`);
  else console.error(`error: Blafe ran into a fault of its own (${String(error)}). Set BLAFE_DEBUG=1 for details.`);
  if (error instanceof FileQuestion) console.error(answersAsFlags(error.asked).join('\n'));
  process.exitCode = 1;
}
