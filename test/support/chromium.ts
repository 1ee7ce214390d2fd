import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';

export const viewport = { width: 1280, height: 720 };

const within = (folders: (string | undefined)[], programs: string[]): string[] =>
  programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));

/** Where the installers of Chromium, Chrome and Edge put them. */
export function usualPlaces(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    return within(
      [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']],
      [
        'Chromium/Application/chrome.exe',
        'Google/Chrome/Application/chrome.exe',
        'Microsoft/Edge/Application/msedge.exe',
      ],
    );
  }
  if (platform === 'darwin') {
    return within(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
  return [
    // Without a window's own pages to draw, the shell runs the tests in two thirds of the time.
    ...within(env.PATH?.split(delimiter) ?? [], ['chromium-headless-shell', ...names]),
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
  ];
}

/** Ubuntu's `chromium-browser` can be a script that only says to install a snap. On Windows, asking opens a window. */
export const starts = (program: string): boolean =>
  existsSync(program) && (process.platform === 'win32' || spawnSync(program, ['--version']).status === 0);

export const findChromium = (): string | undefined =>
  process.env.BLAFE_CHROMIUM || [...usualPlaces(process.platform, process.env), chromium.executablePath()].find(starts);

export function launchChromium(more: string[] = []): Promise<Browser> {
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return chromium.launch({ executablePath: findChromium(), args: [...args, ...more] });
}
