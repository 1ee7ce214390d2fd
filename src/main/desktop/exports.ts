import { extname } from 'node:path';
import { type BrowserWindow, dialog, type DownloadItem } from 'electron';
import type { ProjectStore } from '../workbench/project/store';

/** The page hands over an export as a download. Left alone, Electron titles it with a blob address and fails silently. */
export function saveExport(window: BrowserWindow, download: DownloadItem, store: ProjectStore): void {
  const { ifNotSaved } = store;
  store.ifNotSaved = undefined;
  const name = download.getFilename();
  const extension = extname(name).slice(1);
  download.setSaveDialogOptions({
    title: `Export ${name}`,
    filters: extension ? [{ name: `${extension.toUpperCase()} file`, extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });

  let hasFailed = false;
  const watch = (_: unknown, state: string): void => {
    if (hasFailed || (state !== 'interrupted' && state !== 'cancelled')) return;
    hasFailed = true;
    ifNotSaved?.();
    if (state === 'cancelled') return;
    void dialog.showMessageBox(window, {
      type: 'error',
      message: `${name} could not be saved.`,
      detail: 'The disk may be full, or the file open in another program. Export it again, or choose another place.',
    });
  };
  // A failure that could be resumed, such as a full disk, comes as an update and never as an end.
  download.on('updated', watch).once('done', watch);
}
