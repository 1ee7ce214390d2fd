import { type BrowserWindow, type ContextMenuParams, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../shared/api/messages';
import type { HomeView } from '../../shared/api/project';

const RECENT_SHOWN = 10;

export function setMenu(
  send: (command: MenuCommand) => void,
  recent: HomeView['recent'],
  open: (path: string) => void,
): void {
  const item = (label: string, accelerator: string, command: MenuCommand): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const separator = { type: 'separator' } as const;
  const isMac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    {
      label: 'File',
      submenu: [
        item('New Project', 'CmdOrCtrl+N', 'new'),
        item('Open…', 'CmdOrCtrl+O', 'open'),
        {
          label: 'Open Recent',
          enabled: recent.length > 0,
          // A single & would be taken for the mark of a shortcut letter.
          submenu: recent
            .slice(0, RECENT_SHOWN)
            .map(({ name, path }) => ({ label: name.replaceAll('&', '&&'), click: () => open(path) })),
        },
        separator,
        item('Save', 'CmdOrCtrl+S', 'save'),
        item('Save As…', 'CmdOrCtrl+Shift+S', 'saveAs'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: 'Edit',
      submenu: [
        item('Undo', 'CmdOrCtrl+Z', 'undo'),
        item('Redo', 'CmdOrCtrl+Shift+Z', 'redo'),
        ...(isMac ? [] : [{ ...item('Redo', 'Ctrl+Y', 'redo'), visible: false }]),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: 'View',
      submenu: [
        item('Back', isMac ? 'Cmd+[' : 'Alt+Left', 'back'),
        item('Forward', isMac ? 'Cmd+]' : 'Alt+Right', 'forward'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [item('Manual', 'F1', 'manual'), { role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...template] : template));
}

export function showContextMenu(window: BrowserWindow, { isEditable, editFlags }: ContextMenuParams): void {
  const copy = { role: 'copy', enabled: editFlags.canCopy } as const;
  const editing: MenuItemConstructorOptions[] = [
    { role: 'cut', enabled: editFlags.canCut },
    copy,
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll' },
  ];
  if (isEditable || editFlags.canCopy) Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window });
}
