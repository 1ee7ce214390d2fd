import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, type BrowserWindow, dialog, session } from 'electron';
import { describeError } from '../../shared/errors';
import { userFolders } from '../files/folders';
import { PROJECT_EXTENSION } from '../files/project-file';
import { recentProjects } from '../files/recent-projects';
import { Workbench } from '../workbench/workbench';
import { confirmLosingChanges, systemDialogs } from './dialogs';
import { saveExport } from './exports';
import { connectPage } from './ipc';
import { setMenu } from './menu';
import { registerPageScheme, servePageScheme } from './page-protocol';
import { createWindow } from './window';

/** Documents may have been moved, as to OneDrive. Electron throws where it is on a share that is out of reach. */
function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    return undefined;
  }
}

const folders = userFolders(process.env.BLAFE_HOME, documentsFolder());

const projectIn = (args: string[], folder: string): string | undefined =>
  args.filter((arg) => arg.toLowerCase().endsWith(PROJECT_EXTENSION)).map((arg) => resolve(folder, arg))[0];

// macOS names the file to open in an event that can come before the app is ready.
let requested = projectIn(process.argv, process.cwd());
let openProject = (path: string): void => {
  requested = path;
};

function saveBeforeClosing(window: BrowserWindow, workbench: Workbench): void {
  window.on('close', (event) => {
    event.preventDefault();
    void workbench.store
      .flush()
      .then(
        () => true,
        (error: unknown) => confirmLosingChanges(window, error),
      )
      .then((mayQuit) => mayQuit && app.exit());
  });
}

async function start(): Promise<void> {
  await app.whenReady();
  servePageScheme();
  const window = createWindow();
  const dialogs = systemDialogs(window, folders.projects);
  const workbench = new Workbench({ interactive: true, autosave: true, folders, dialogs });
  const { store } = workbench;
  const sendCommand = connectPage(workbench, window.webContents);
  saveBeforeClosing(window, workbench);
  session.defaultSession.on('will-download', (_, download) => saveExport(window, download, store));

  openProject = (path) => void store.open(path).catch((error: unknown) => store.notify(describeError(error)));
  app.on('second-instance', (_, args, folder) => {
    const path = projectIn(args, folder);
    if (path) openProject(path);
    window.show();
  });

  const updateMenu = async (): Promise<void> => setMenu(sendCommand, await recentProjects(folders), openProject);
  let shownPath: string | undefined;
  store.on('status', ({ path }) => {
    if (!path || path === shownPath) return;
    shownPath = path;
    app.addRecentDocument(path);
    void updateMenu();
  });

  if (requested) openProject(requested);
  else await workbench.resume();
  await updateMenu();
}

// The single-instance lock lives in this folder, so a separate BLAFE_HOME is a separate app.
const userData = resolve(folders.settings, 'window');
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);
if (app.requestSingleInstanceLock()) {
  // A session fetches a spelling dictionary from Google as it starts, unless it has no language by then.
  app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
  registerPageScheme();
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openProject(path);
  });
  // Not awaited: Electron becomes ready only after this module has finished loading.
  start().catch((error: unknown) => {
    dialog.showErrorBox('Blafe could not start', describeError(error));
    app.exit(1);
  });
} else app.quit();
