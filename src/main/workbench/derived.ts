import { LRUCache } from 'lru-cache';
import { oncePer } from '../engine/memoize';
import { isKept } from '../workers/keep';

let identitiesMade = 0;
const identityOf = oncePer<object, string>(() => `#${identitiesMade++}`);

/**
 * The cache key. A section never changes in place, so its identity stands for its contents. A Map's keys stand for it.
 */
function keyOf(inputs: object): string {
  return JSON.stringify(inputs, (_, value: object) =>
    isKept(value) ? identityOf(value) : value instanceof Map ? [...(value as Map<string, unknown>).keys()] : value,
  );
}

/**
 * Remembers the last `size` values of a computation, by its first argument: the sections that it reads, and any small
 * settings. The other arguments are tools, such as a context, and must not change the value. Calls that need the same
 * value wait for the first; if that one is cancelled, the next takes over.
 * @example const summaryOf = derived(({ language }: Sections<'language'>, progress) => summarize(language, progress));
 */
export function derived<Inputs extends object, Tools extends unknown[], Value extends object>(
  compute: (inputs: Inputs, ...tools: Tools) => Value,
  size = 1,
): (inputs: Inputs, ...tools: Tools) => Value {
  const values = new LRUCache<string, Value>({ max: size });
  return function valueFor(inputs, ...tools): Value {
    const key = keyOf(inputs);
    const known = values.get(key);
    if (known instanceof Promise) return known.catch(() => valueFor(inputs, ...tools)) as Value;
    if (known) return known;
    // The oldest goes first, since a value can be a million trials.
    if (values.size === size) values.pop();
    const value = compute(inputs, ...tools);
    values.set(key, value);
    if (value instanceof Promise) value.catch(() => values.peek(key) === value && values.delete(key));
    return value;
  };
}
