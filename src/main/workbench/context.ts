import type { z } from 'zod';
import type { Area, Call, Contract } from '../../shared/api';
import type { Endpoint, OutputOf, ReadsOf } from '../../shared/api/endpoint';
import type { Progress } from '../../shared/progress';
import type { Project, SectionName, Sections } from '../../shared/project';
import type { ExperimentSectionName } from '../../shared/project/experiment';
import type { TaskInput, TaskName, TaskOf, TaskOutput } from './tasks';
import type { ProjectStore } from './project/store';

export interface RunOptions {
  /**
   * Runs on any free worker of the pool, for long jobs and for chunks of one. Without it a task runs on its area's
   * own worker, which keeps what it has memoized and so answers at once. The command line has no page to keep
   * responsive, so there only pooled tasks leave the main thread, and only with more than one thread.
   * A long job that nothing runs beside is `alone`: pooled for the page's sake, and not on the command line.
   */
  pooled?: boolean | 'alone';
  /** Instead of the call's own progress. */
  progress?: Progress;
}

/** What a handler may use during one call. */
export interface Context<Reads extends SectionName = never> {
  /** The sections that the call declares, as they are now, of the project and of the call's experiment. */
  readonly sections: Sections<Reads>;
  /** The id of the call's experiment. */
  readonly experiment: string;
  /** The same call as one experiment sees it, for a call that reads them all. */
  within(this: { sections: Sections<'experiments'> }, id: string): Promise<Context<Reads | ExperimentSectionName>>;
  /**
   * Replaces sections of the project as one step that can be undone, and saves. Edits in a row with the same
   * `mergeKey`, such as keystrokes, are one step. It throws once the call has been cancelled.
   */
  edit(label: string, sections: Partial<Sections>, mergeKey?: string): void;
  /** Records what Undo cannot take back, such as an export, in the project and in all of its other steps. */
  editEveryStep(change: (sections: Sections) => Partial<Sections>): void;
  /**
   * Like `editEveryStep`, but applied only if the user cancels the Save dialog for this call's file, on the desktop.
   */
  unlessSaved(change: (sections: Sections) => Partial<Sections>): void;
  /**
   * Runs a task off the main thread. A project section given as a top-level property of the input is sent to each
   * worker once and keeps its identity there, so tasks can memoize on it. `keep` does the same for other values.
   */
  run<T extends TaskName>(task: T, input: TaskInput<T>, options?: RunOptions): Promise<TaskOutput<T>>;
  progress: Progress;
  /** The size of the pool. */
  threads: number;
  /** Where results may be kept between runs; undefined under --no-cache. */
  cacheFolder: string | undefined;
}

/** The project area alone may open, replace and save whole projects. */
export interface ProjectTools {
  store: ProjectStore;
  /** Makes a project by calls on an empty one, leaving the open project alone. */
  buildProject(build: (call: Call) => Promise<void>): Promise<Project>;
}

type InputOf<E> = E extends Endpoint<infer Schema> ? z.output<Schema> : never;
type Answer<E> = OutputOf<E> | Promise<OutputOf<E>>;

type AllHandlers<A extends Area, Tools> = {
  [Name in keyof Contract[A]]: (
    input: InputOf<Contract[A][Name]>,
    context: Context<ReadsOf<Contract[A][Name]>> & Tools,
  ) => Answer<Contract[A][Name]>;
};

type AsTask<E> = (input: InputOf<E> & Sections<ReadsOf<E>>, progress: Progress) => Answer<E>;

/** The calls that a task of the same name can answer. */
type Forwarded<A extends Area> = {
  [Name in keyof Contract[A] & string]: [TaskOf<`${A}.${Name}`>] extends [never]
    ? never
    : TaskOf<`${A}.${Name}`> extends AsTask<Contract[A][Name]>
      ? Name
      : never;
}[keyof Contract[A] & string];

/** A call without a handler goes to the task of the same name, with its input and the sections that it reads. */
export type Handlers<A extends Area, Tools = unknown> = Omit<AllHandlers<A, Tools>, Forwarded<A>> &
  Partial<AllHandlers<A, Tools>>;
