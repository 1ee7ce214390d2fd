import { BrowserWindow, dialog, session } from 'electron';
import { packagePath } from '../files/package';
import { showContextMenu } from './menu';
import { isPage, PAGE_URL } from './page-protocol';

/** All that the page may ask of the system: to copy a figure or a paragraph, and the microphone for the booth. */
function isAllowed(permission: string, url: string | undefined, media: (string | undefined)[]): boolean {
  if (permission === 'media') return isPage(url) && media.join() === 'audio';
  return permission === 'clipboard-sanitized-write';
}

const MAX_RELOADS_A_MINUTE = 3;

/** The project lives in this process, so a crashed page loses nothing. One that keeps crashing is given up. */
function reloadAfterCrashes(window: BrowserWindow): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', (_, { reason }) => {
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (crashTimes.length <= MAX_RELOADS_A_MINUTE) return window.webContents.reload();
    dialog.showErrorBox('Blafe’s window keeps failing', `Blafe will save your project and close. Cause: ${reason}.`);
    window.close();
  });
}

export function createWindow(): BrowserWindow {
  session.defaultSession.setPermissionRequestHandler((_, permission, answer, details) =>
    answer(isAllowed(permission, details.requestingUrl, ('mediaTypes' in details && details.mediaTypes) || [])),
  );
  session.defaultSession.setPermissionCheckHandler((_, permission, _origin, { requestingUrl, mediaType }) =>
    isAllowed(permission, requestingUrl, [mediaType]),
  );

  const window = new BrowserWindow({
    width: 1360,
    height: 860,
    minWidth: 960,
    minHeight: 600,
    show: false,
    icon: packagePath('resources/icon.png'),
    webPreferences: {
      preload: packagePath('out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => isPage(event.url) || event.preventDefault());
  webContents.on('context-menu', (_, params) => showContextMenu(window, params));
  reloadAfterCrashes(window);
  window.once('ready-to-show', () => window.show());
  void window.loadURL(PAGE_URL);
  return window;
}
