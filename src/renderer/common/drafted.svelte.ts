import { untrack } from 'svelte';
import { saveDraft } from './api';
import { host } from './host.svelte';
import { scoped } from './navigation.svelte';

function store(key: string, text: string | undefined): void {
  if (host.drafts.get(key) === text) return;
  if (text === undefined) host.drafts.delete(key);
  else host.drafts.set(key, text);
  // Only a stopped host refuses this, and the page says so already.
  saveDraft(key, text).catch(() => {});
}

/**
 * What a form holds before it is submitted. It is saved with the project, so it outlives its screen and a restart.
 * Use it while a component starts, for values that JSON can hold.
 * @example const reason = drafted('ratings.reason', ''); // then bind:value={reason.current}
 */
export function drafted<Value>(name: string, initial: Value): { current: Value; discard: () => void } {
  const key = scoped(name);
  const blank = JSON.stringify(initial) as string | undefined;
  const read = (text: string | undefined): Value => (text === undefined ? initial : (JSON.parse(text) as Value));
  const draft = $state({
    current: read(host.drafts.get(key) ?? blank),
    discard(): void {
      draft.current = read(blank);
      store(key, undefined);
    },
  });
  $effect(() => {
    const text = JSON.stringify(draft.current);
    untrack(() => store(key, text === blank ? undefined : text));
  });
  return draft;
}
