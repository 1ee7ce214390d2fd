import type { MenuCommand } from '../../shared/api/messages';
import { toast } from '../common/activity.svelte';
import { act, attempt, call } from '../common/api';
import { confirmed } from '../common/confirm.svelte';
import { commitField, isTyping } from '../common/fields';
import { saveFile } from '../common/files';
import { host } from '../common/host.svelte';
import { navigate, navigation, openManual } from '../common/navigation.svelte';

/** Opens another project. Unsaved work is given up only when saving has failed and the user agrees. */
export async function leave<Result>(
  open: (leaving: { discard: boolean }) => Promise<Result>,
): Promise<Result | undefined> {
  const discard = host.status?.saving === 'failed';
  const question = {
    title: 'Leave this project?',
    text: 'Its last changes could not be saved, and will be lost.',
    action: 'Leave and lose them',
  };
  return !discard || (await confirmed(question)) ? open({ discard }) : undefined;
}

/**
 * Undoes or redoes. The change may be out of sight, so a message names it and the experiment that it touched is shown.
 */
export async function retrace(direction: 'undo' | 'redo'): Promise<void> {
  const label = host.status?.[direction];
  await attempt(async () => {
    const experiment = await call(`project.${direction}`, {});
    if (host.status?.experiments.some(({ id }) => id === experiment)) navigate(navigation.screen, experiment);
    if (label) toast(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`, 'info', 'history');
  });
}

function save(method: 'project.save' | 'project.saveAs'): Promise<unknown> {
  commitField();
  return act(method, {});
}

export const downloadCopy = async (): Promise<unknown> => saveFile(await act('project.download', {}));

/** What the menus, the keyboard and the buttons share. In a text field, undo is the field's own. */
export const commands: Record<MenuCommand, () => unknown> = {
  new: () => leave((leaving) => act('project.create', leaving)),
  open: () => (host.status?.hasDialogs ? leave((leaving) => act('project.browse', leaving)) : navigate('home')),
  save: () => save('project.save'),
  saveAs: () => save('project.saveAs'),
  undo: () => (isTyping() ? document.execCommand('undo') : retrace('undo')),
  redo: () => (isTyping() ? document.execCommand('redo') : retrace('redo')),
  back: () => history.back(),
  forward: () => history.forward(),
  manual: () => openManual(navigation.screen === 'home' ? 'tutorial' : navigation.screen),
};

/** The browser has no menus of ours, so there the page listens for their shortcuts. */
export function onShortcut(event: KeyboardEvent): void {
  if (host.status?.hasDialogs || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const byKey: Record<string, MenuCommand> = { s: 'save', y: 'redo', z: event.shiftKey ? 'redo' : 'undo' };
  const command = byKey[event.key.toLowerCase()];
  if (!command || (command !== 'save' && isTyping())) return;
  event.preventDefault();
  commands[command]();
}

/** A browser follows the mouse's back and forward buttons by itself, and the desktop does not. */
export function onMouseButton(event: MouseEvent): void {
  const command = { 3: commands.back, 4: commands.forward }[event.button];
  if (!command || !host.status?.hasDialogs) return;
  event.preventDefault();
  command();
}
