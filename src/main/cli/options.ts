import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '../../shared/seed';

const MAX_THREADS = 256;

/** The reason that is recorded for an exclusion, a correction or a ruling that gives none. */
export const ON_COMMAND_LINE = 'named on the command line';

export interface SessionOptions {
  threads?: number;
  /** False under --no-cache. */
  cache?: boolean;
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export const seedNumber = wholeNumber(0, MAX_SEED);

/** A parser for an option that lists names with commas between them. */
export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}

/** A parser for an option that can be given several times. */
export function repeatable<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

/** An option that takes one of a few words. */
export function oneOf(flags: string, help: string, words: readonly string[]): Option {
  return new Option(flags, help).choices(words);
}

export function addSessionOptions(command: Command): Command {
  return command
    .option('--threads <n>', 'how many processor cores to use (default: up to 8)', wholeNumber(1, MAX_THREADS))
    .option('--no-cache', 'ignore what earlier runs stored');
}
