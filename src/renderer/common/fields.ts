import { SvelteMap } from 'svelte/reactivity';
import { toast } from './activity.svelte';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';

const isTextField = (target: unknown): target is TextField => target instanceof Element && target.matches(TEXT_FIELD);

export const isTyping = (): boolean => isTextField(document.activeElement);

/** A field hands over its text when it loses the focus. Ctrl+S, a menu and a closing window leave the focus in it. */
export function commitField(): void {
  const field = document.activeElement;
  if (!isTextField(field)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

let lastEvent: Event | undefined;

/** The field whose event is being handled now, if any. `isFinal` tells a finished entry from a keystroke. */
export function currentEntry(): { field: TextField; isFinal: boolean } | undefined {
  if (!lastEvent || lastEvent.eventPhase === Event.NONE || !isTextField(lastEvent.target)) return undefined;
  return { field: lastEvent.target, isFinal: lastEvent.type === 'change' };
}

for (const type of ['input', 'change']) window.addEventListener(type, (event) => (lastEvent = event), true);
for (const type of ['beforeunload', 'pagehide', 'visibilitychange']) window.addEventListener(type, commitField);

/** The fields whose text is not in use, each with the reason. */
export const refusals = new SvelteMap<TextField, { text: string; reason: string }>();

export function setRefusal(field: TextField, reason: string | undefined): void {
  field.setCustomValidity(reason ?? '');
  if (reason) refusals.set(field, { text: field.value, reason });
  else refusals.delete(field);
}

/**
 * False if a field shows a refused value, such as 0 lists, which an export would ignore. It then focuses that field.
 */
export function fieldsAreInUse(): boolean {
  const refused = [...refusals].find(([{ isConnected, value }, { text }]) => isConnected && value === text);
  if (!refused) return true;
  const [field, { reason }] = refused;
  field.closest('details')?.setAttribute('open', '');
  field.focus();
  toast(`Correct the marked field first. ${reason}`, 'error', 'field');
  return false;
}
