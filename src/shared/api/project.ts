import { z } from 'zod';
import { namedFile, type NamedFile } from '../files';
import type { SectionName } from '../project';
import type { ScreenName } from '../screens';
import { endpoint, nothing } from './endpoint';

/** Sent to every window whenever it changes. */
export interface ProjectStatus {
  name: string;
  /** Absent until the first edit or save. */
  path?: string;
  saving: 'untouched' | 'saving' | 'saved' | 'failed';
  /** Why the last save failed. */
  problem?: string;
  /** Something that happened to the file, to show until dismissed. */
  notice?: string;
  undo?: string;
  redo?: string;
  /** Changes when another project is opened. */
  opening: number;
  /** Each revision changes when its section does. */
  experiments: { id: string; name: string; isPool: boolean; revisions: Record<SectionName, string> }[];
  /** Whether the host can show the system's Open and Save dialogs. */
  hasDialogs: boolean;
}

export interface HomeView {
  folder: string;
  recent: { name: string; path: string; modified: number }[];
  examples: { id: string; title: string; description: string }[];
}

const projectName = z.string().trim().min(1).max(120);

/** Leaving a project that could not be saved is refused without `discard`. */
const leaving = z.object({ discard: z.boolean().default(false) });

export const projectApi = {
  home: endpoint(nothing).returns<HomeView>(),
  create: endpoint(leaving).returns(),
  openExample: endpoint(leaving.extend({ id: z.string() })).returns<{ screen: ScreenName }>(),
  /** Only a path that `home` lists. */
  openRecent: endpoint(leaving.extend({ path: z.string() })).returns(),
  /** Asks with the system's dialog. */
  browse: endpoint(leaving).returns(),
  /** Copies a project into the projects folder and opens the copy. */
  upload: endpoint(leaving.extend({ file: namedFile })).returns(),
  save: endpoint(nothing).returns(),
  /** Asks with the system's dialog. */
  saveAs: endpoint(nothing).returns(),
  rename: endpoint(z.object({ name: projectName })).returns(),
  download: endpoint(nothing).returns<NamedFile>(),
  /** Each gives the id of the experiment that the step changed, if it changed one. */
  undo: endpoint(nothing).returns<string | undefined>(),
  redo: endpoint(nothing).returns<string | undefined>(),
  /** Keeps what stands in a form, or without `text` forgets it. It is no step of Undo. */
  setDraft: endpoint(z.object({ key: z.string(), text: z.string().optional() }), ['drafts']).returns(),
  dismissNotice: endpoint(nothing).returns(),
};
