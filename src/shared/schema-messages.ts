import type { z } from 'zod';
import { InputError, type Place } from './errors';
import { capitalized, counted, listed, shortened } from './format';

const PROBLEMS_SHOWN = 5;

export type Path = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

export interface NumberLimits {
  min?: number;
  max?: number;
  isWhole?: boolean;
}

/** Such as "a whole number from 2 to 9". */
export function numberWanted({ min, max, isWhole }: NumberLimits): string {
  const [from, to] = [min, max].map((end) => end?.toLocaleString('en-US', { maximumFractionDigits: 20 }));
  const range = from && to ? ` from ${from} to ${to}` : from ? ` of at least ${from}` : to ? ` of at most ${to}` : '';
  return `a ${isWhole ? 'whole ' : ''}number${range}`;
}

const kinds: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};
const kindOf = (type: string): string => kinds[type] ?? 'a group of settings';

function limitWanted(origin: string, limit: number | bigint, side: 'least' | 'most', inclusive = true): string {
  const end = Number(limit);
  if (origin === 'string')
    return end === 1 && side === 'least' ? 'not be empty' : `have at ${side} ${counted(end, 'character')}`;
  if (origin === 'array') return `have at ${side} ${counted(end, 'entry', 'entries')}`;
  if (Math.abs(end) === Number.MAX_SAFE_INTEGER) return 'have fewer digits';
  return `be ${inclusive ? `at ${side}` : side === 'least' ? 'above' : 'below'} ${end.toLocaleString('en-US', { maximumFractionDigits: 20 })}`;
}

/** What follows "should". A message that a schema states for itself is used instead. */
function wanted(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'be given' : `be ${kindOf(issue.expected)}`;
    case 'too_small':
      return limitWanted(issue.origin, issue.minimum, 'least', issue.inclusive);
    case 'too_big':
      return limitWanted(issue.origin, issue.maximum, 'most', issue.inclusive);
    case 'invalid_value':
      return `be ${listed(
        issue.values.map((value) => `“${String(value)}”`),
        'or',
      )}`;
    case 'invalid_union': {
      const choices = issue.errors.map(([{ message }]) => /^should be (.*)/.exec(message)?.[1] ?? '').filter(Boolean);
      return choices.length > 0 ? `be ${listed([...new Set(choices)], 'or')}` : 'be written another way';
    }
    case 'unrecognized_keys':
      return `not have ${listed(
        issue.keys.slice(0, PROBLEMS_SHOWN).map((key) => `“${shortened(key)}”`),
        'or',
      )}`;
    default:
      return 'be written another way';
  }
}

/** Where a value may be a number or an object, say, an object is told what is wrong with it as an object. */
function unwrapped(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const isOtherKind = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
  const near = issue.errors.find((errors) => !errors.some(isOtherKind));
  return near?.flatMap((inner) => unwrapped({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function sentenceOf({ message, input, code }: Issue, name: string): string {
  if (!message.startsWith('should ')) return `${name}: ${message}`;
  const isShown = code !== 'custom' && ((typeof input === 'string' && input.trim() !== '') || Number.isFinite(input));
  const given = typeof input === 'string' ? `“${shortened(input, 40)}”` : String(input);
  return `${name} ${message}${isShown && !message.includes('character') ? `, not ${given}` : ''}.`;
}

/** A setting as a screen would label it: "scalePoints" gives "Scale points". */
function labelOf(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'this';
  const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return typeof path.at(-1) === 'number' ? `Each entry of “${words}”` : capitalized(words);
}

export interface Wording {
  /** What the user calls the value at a path. */
  nameOf?: (path: Path) => string;
  /** A better sentence for some problems. */
  explain?: (issue: Issue) => string | undefined;
}

/** Every check of a user's value against a schema goes through here, so that no message has the schema's own words. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { nameOf = labelOf, explain }: Wording = {},
): { data: z.output<Schema>; problem?: undefined } | { data?: undefined; problem: string } {
  const result = schema.safeParse(value, { reportInput: true, error: (issue) => `should ${wanted(issue)}` });
  if (result.success) return { data: result.data };
  const issues = result.error.issues.slice(0, PROBLEMS_SHOWN).flatMap(unwrapped);
  const sentences = issues.map((issue) => explain?.(issue) ?? sentenceOf(issue, nameOf(issue.path)));
  return { problem: [...new Set(sentences)].slice(0, PROBLEMS_SHOWN).join('\n') };
}

/** The value as the schema reads it, or else an InputError. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  wording: Wording & Place = {},
): z.output<Schema> {
  const { data, problem } = check(schema, value, wording);
  if (problem !== undefined) throw new InputError(problem, wording);
  return data;
}
