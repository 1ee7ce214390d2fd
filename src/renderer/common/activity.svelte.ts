import { SvelteMap } from 'svelte/reactivity';

export interface Job {
  label: string;
  /** Absent until the work reports. */
  fraction?: number;
  cancel: () => void;
}

export interface Toast {
  kind: 'info' | 'warning' | 'error';
  text: string;
  shownAt: number;
}

const INFO_MS = 4000;

/** The calls that have run long enough to show, by call. */
export const jobs = new SvelteMap<number, Job>();

/** By topic, so that a repeated message shows once. */
export const toasts = new SvelteMap<string, Toast>();

/** A passing message. A warning or an error stays until the user moves on. A message replaces the last on its `topic`. */
export function toast(text: string, kind: Toast['kind'] = 'info', topic = text): void {
  const message = { kind, text, shownAt: Date.now() };
  toasts.set(topic, message);
  if (kind === 'info') setTimeout(() => toasts.get(topic) === message && toasts.delete(topic), INFO_MS);
}

/**
 * Clears old errors when the user tries something else. A very new one stays: one click can leave a field, which is
 * refused, and also press a button.
 */
export function clearErrors(): void {
  for (const [topic, { kind, shownAt }] of toasts) {
    if (kind !== 'info' && Date.now() - shownAt > INFO_MS) toasts.delete(topic);
  }
}
