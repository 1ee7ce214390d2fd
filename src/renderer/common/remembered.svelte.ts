import { host } from './host.svelte';
import { scoped } from './navigation.svelte';

class Remembered<Value> {
  current = $state() as Value;

  constructor(
    readonly opening: number | undefined,
    initial: Value,
  ) {
    this.current = initial;
  }
}

const values: Record<string, Remembered<unknown>> = {};

/**
 * State that outlives its screen, and starts afresh with each project. See `scoped`, and `place` for tabs and steps.
 * @example const pattern = remembered('lexicon.pattern', ''); // then bind:value={pattern.current}
 */
export function remembered<Value>(name: string, initial: Value): { current: Value } {
  const key = scoped(name);
  const opening = host.status?.opening;
  if (!(key in values) || values[key].opening !== opening) values[key] = new Remembered(opening, initial);
  return values[key] as Remembered<Value>;
}
