import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { endpointOf, type Input, type Method, type Output } from '../../shared/api';
import { Cancelled, describeError, InputError } from '../../shared/errors';
import { ignoreProgress, type Progress } from '../../shared/progress';
import { picked, type SectionName, type Sections, sectionsOf } from '../../shared/project';
import { experimentSectionNames, experimentSections, isPool } from '../../shared/project/experiment';
import { checked } from '../../shared/schema-messages';
import { type Folders, userFolders } from '../files/folders';
import { threadsWithRoomFor } from '../files/heap';
import { recentProjects, rememberedPaths } from '../files/recent-projects';
import { keep } from '../workers/keep';
import { Runner } from '../workers/runner';
import { type AnyContext, handle } from './areas';
import { ProjectStore, type Dialogs } from './project/store';
import { judgeAgain, withOutdatedVerdicts } from './ratings/verdicts';
import { performTask, type TaskOutput } from './tasks';

/** Each worker holds its own lexicon, so more than this costs memory and gains little. */
const MAX_DEFAULT_THREADS = 8;

export interface WorkbenchOptions {
  /** Whether a page waits on it: all tasks then leave the main thread. */
  interactive: boolean;
  autosave: boolean;
  threads?: number;
  cache?: boolean;
  folders?: Folders;
  dialogs?: Dialogs;
}

export interface CallOptions {
  /** The id of the experiment that the call is about; the first if absent. */
  experiment?: string;
  signal?: AbortSignal;
  progress?: Progress;
}

/** The one implementation of the API. Every host makes one and passes calls to it. */
export class Workbench {
  readonly store: ProjectStore;
  private readonly runner: Runner;
  private readonly cacheFolder: string | undefined;
  private readonly running = new Set<AbortController>();

  constructor({ interactive, autosave, threads, cache = true, folders = userFolders(), dialogs }: WorkbenchOptions) {
    this.store = new ProjectStore({ folders, autosave, dialogs });
    this.runner = new Runner(
      threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS),
      interactive,
      performTask,
    );
    this.cacheFolder = cache ? folders.cache : undefined;
    // Work that began on one project must not end up in the next.
    this.store.on('replaced', () => this.cancelAll());
  }

  call<M extends Method>(method: M, input: Input<M>, options: CallOptions = {}): Promise<Output<M>> {
    return this.callOn(this.store, method, input, options);
  }

  /** Reopens the project that was last worked on, so that after a quit or a crash the work is back. */
  async resume(): Promise<void> {
    const { folders } = this.store.options;
    const [last] = await rememberedPaths(folders);
    if (!(await recentProjects(folders)).some(({ path }) => path === last)) return;
    await this.store.open(last).catch((error: unknown) => this.store.notify(describeError(error)));
  }

  /** Rejects if the last edits could not be saved. */
  async close(): Promise<void> {
    this.cancelAll();
    await this.store.file.flush().finally(() => this.runner.close());
  }

  private cancelAll(): void {
    for (const job of this.running) job.abort();
  }

  private async callOn<M extends Method>(
    store: ProjectStore,
    method: M,
    input: Input<M>,
    options: CallOptions,
  ): Promise<Output<M>> {
    const endpoint = endpointOf(method);
    if (!endpoint) throw new InputError(`Blafe has no call named “${method}”.`);
    const given = checked(endpoint.input, input) as object;
    const job = new AbortController();
    const cancel = (): void => job.abort();
    setMaxListeners(0, job.signal);
    if (options.signal?.aborted) throw new Cancelled();
    options.signal?.addEventListener('abort', cancel);
    this.running.add(job);
    try {
      const outdated = new Set<string>();
      const context = await this.contextOf(store, endpoint.reads, { ...options, signal: job.signal, outdated });
      const output = (await handle(method, given, context)) as Output<M>;
      // Typed responses are judged again under a new signal: the edit is made, so this must not be cancelled.
      const following = { progress: options.progress, signal: new AbortController().signal, outdated };
      for (const experiment of outdated)
        await judgeAgain(await this.contextOf(store, ['responses', 'language'], { ...following, experiment }));
      return output;
    } catch (error) {
      // If one chunk of a job fails, the others are stopped.
      cancel();
      throw error;
    } finally {
      options.signal?.removeEventListener('abort', cancel);
      this.running.delete(job);
    }
  }

  private async contextOf(
    store: ProjectStore,
    reads: readonly SectionName[],
    options: CallOptions & { signal: AbortSignal; outdated: Set<string> },
  ): Promise<AnyContext> {
    const { experiment = store.project.experiments[0].id, signal, progress = ignoreProgress } = options;
    // A call that reads no experiment's sections goes on working if its experiment is removed meanwhile.
    const seenBy = reads.some((name) => name in experimentSections) ? experiment : undefined;
    const own = store.project.experiments.find(({ id }) => id === experiment);
    let seen = (sections: Sections): Sections => sections;
    const context: AnyContext = {
      store,
      experiment,
      within: (id) => this.contextOf(store, [...reads, ...experimentSectionNames], { ...options, experiment: id }),
      progress,
      threads: Math.min(
        this.runner.threads,
        threadsWithRoomFor(store.project.language.lexicon?.transcriptions.length ?? 1),
      ),
      cacheFolder: this.cacheFolder,
      get sections(): Sections {
        const sections = picked(seen(sectionsOf(store.project, seenBy)), reads);
        Object.values(sections).forEach(keep);
        return sections;
      },
      edit(label, sections, mergeKey) {
        if (signal.aborted) throw new Cancelled();
        if (own && isPool(own) && (sections.responses ?? sections.designs))
          throw new InputError(`“${own.name}” pools other experiments. Change their designs and responses instead.`);
        const before = store.project;
        store.edit(label, sections, { mergeKey, experiment });
        for (const id of withOutdatedVerdicts(before, store.project)) options.outdated.add(id);
      },
      editEveryStep(change) {
        if (signal.aborted) throw new Cancelled();
        store.editEveryStep(change, experiment);
      },
      unlessSaved: (change) => (store.ifNotSaved = () => store.editEveryStep(change, experiment)),
      run: (task, input, options = {}) =>
        this.runner.run(task, input, {
          signal,
          pooled: options.pooled ?? false,
          progress: options.progress ?? progress,
        }) as Promise<TaskOutput<typeof task>>,
      buildProject: async (build) => {
        const scratch = new ProjectStore({ ...store.options, autosave: false });
        await build((method, input, experiment) =>
          this.callOn(scratch, method, input, { experiment, signal, progress }),
        );
        return scratch.project;
      },
    };
    if (own && isPool(own) && reads.includes('responses'))
      seen = await (await import('./experiments/pools')).poolView(store.project, own.pool, context);
    return context;
  }
}
