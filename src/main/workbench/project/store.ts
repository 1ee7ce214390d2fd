import { EventEmitter } from 'node:events';
import type { ProjectStatus } from '../../../shared/api/project';
import { describeError, InputError } from '../../../shared/errors';
import {
  emptyProject,
  experimentIn,
  type Project,
  type SectionName,
  type Sections,
  sectionsOf,
  withSections,
} from '../../../shared/project';
import { isPool } from '../../../shared/project/experiment';
import { oncePer } from '../../engine/memoize';
import type { Folders } from '../../files/folders';
import { versionChange } from '../../files/profiles';
import { type ProjectFile, projectNameOf, readProject } from '../../files/project-file';
import { rememberPath } from '../../files/recent-projects';
import { Autosave } from './autosave';
import { History } from './history';

/** The system's file dialogs, in a host that has them. Each gives the chosen path, if any. */
export interface Dialogs {
  chooseProject(): Promise<string | undefined>;
  chooseSavePath(suggestedPath: string): Promise<string | undefined>;
}

export interface StoreOptions {
  folders: Folders;
  /** Without it the project lives in memory, and no file is ever written. */
  autosave: boolean;
  dialogs?: Dialogs;
}

export const UNTITLED = 'Untitled project';

let revisionsMade = 0;
const revisionOf = oncePer<object, number>(() => ++revisionsMade);

/**
 * A mark for each section that changes when it does. Pooled responses are made from the other experiments and the
 * language, so they change with those.
 */
function revisionsOf(project: Project, id: string, isPooled: boolean): Record<SectionName, string> {
  const revisions = Object.entries(sectionsOf(project, id)).map(([name, section]) => [
    name,
    (isPooled && name === 'responses' ? [project.experiments, project.language] : [section]).map(revisionOf).join(),
  ]);
  return Object.fromEntries(revisions) as Record<SectionName, string>;
}

interface Edit {
  label: string;
  /** The id of the experiment that it added or changed. */
  experiment?: string;
}

/**
 * The label for Undo. In a project with several experiments it names the one that changed: Attach recordings in
 * “Pilot”.
 */
function editOf(
  label: string,
  before: Project,
  after: Project,
  isOwn: boolean,
  caller = before.experiments[0].id,
): Edit {
  if (before.experiments === after.experiments) return { label };
  const added = after.experiments.find(({ id }) => before.experiments.every((other) => other.id !== id));
  const place = isOwn && after.experiments.length > 1 ? ` in “${experimentIn(after, caller).name}”` : '';
  return { label: label + place, experiment: added?.id ?? caller };
}

/** Holds the open project with its history and its file. */
export class ProjectStore extends EventEmitter<{ status: [ProjectStatus]; replaced: [] }> {
  private history = new History<Project, Edit>(emptyProject());
  file: Autosave;
  /** For each page, the way to fetch what is being typed there. */
  readonly pageFlushes = new Set<() => Promise<void>>();
  /** Takes back the record of the export that is on its way to the Save dialog. */
  ifNotSaved: (() => void) | undefined;

  constructor(readonly options: StoreOptions) {
    super();
    this.setMaxListeners(0);
    this.file = this.autosaveOf(UNTITLED);
  }

  get project(): Project {
    return this.history.present;
  }

  get status(): ProjectStatus {
    const experiments = this.project.experiments.map(({ id, name, pool }) => ({
      id,
      name,
      isPool: isPool({ pool }),
      revisions: revisionsOf(this.project, id, isPool({ pool })),
    }));
    return {
      ...this.file.status,
      undo: this.history.undoLabel?.label,
      redo: this.history.redoLabel?.label,
      opening: revisionOf(this.history),
      experiments,
      hasDialogs: this.options.dialogs !== undefined,
    };
  }

  edit(label: string, sections: Partial<Sections>, options: { mergeKey?: string; experiment?: string } = {}): void {
    const { mergeKey, experiment } = options;
    const edited = withSections(this.project, sections, experiment);
    const edit = editOf(label, this.project, edited, !sections.experiments, experiment);
    this.history.record(edit, edited, mergeKey && `${mergeKey} ${experiment}`);
    this.changed();
  }

  editEveryStep(change: (sections: Sections) => Partial<Sections>, experiment?: string): void {
    this.history.rewrite((project) => {
      // In a step from before the experiment was added, only the project's own sections can change.
      const id = project.experiments.find((other) => other.id === experiment)?.id;
      return withSections(project, change(sectionsOf(project, id)), id);
    });
    this.changed();
  }

  /** Gives the id of the experiment that the step changed. */
  step(direction: 'undo' | 'redo'): string | undefined {
    const edit = this.history[`${direction}Label`];
    this.history[direction]();
    this.changed();
    return edit?.experiment;
  }

  notify(notice: string | undefined): void {
    this.file.notice = notice;
    this.emit('status', this.status);
  }

  async collectTyping(): Promise<void> {
    await Promise.all([...this.pageFlushes].map((flush) => flush()));
  }

  /** Saves everything, down to a field that still has the cursor in it. */
  async flush(): Promise<void> {
    await this.collectTyping();
    await this.file.flush();
  }

  /** Opens another project, once the present one is safely saved. */
  async replace(project: Project, name: string, discard = false, file?: ProjectFile): Promise<void> {
    await this.flush().catch((error: unknown) => {
      if (!discard)
        throw new InputError(`The open project could not be saved, so it stays open. ${describeError(error)}`);
    });
    this.history = new History(project);
    this.file = this.autosaveOf(name, file);
    this.file.notice = versionChange(project.language);
    this.emit('replaced');
    this.emit('status', this.status);
  }

  async open(path: string, discard = false): Promise<void> {
    // The path may be that of the open project, so its last edits are written before it is read.
    await this.file.flush().catch(() => {});
    // Reading it again would bring nothing new, and would end Undo.
    if (await this.file.isCurrentWith(path)) return;
    const { project, file } = await readProject(path);
    await this.replace(project, projectNameOf(path), discard, file);
    if (this.options.autosave) await rememberPath(this.options.folders, file.path);
  }

  private changed(): void {
    if (this.options.autosave) this.file.schedule(this.project);
    this.emit('status', this.status);
  }

  private autosaveOf(name: string, file?: ProjectFile): Autosave {
    return new Autosave(this.project, name, file, this.options.folders, () => this.emit('status', this.status));
  }
}
