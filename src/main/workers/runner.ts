import { pathToFileURL } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { Cancelled, fromFailure } from '../../shared/errors';
import type { Progress } from '../../shared/progress';
import { packagePath } from '../files/package';
import type { Assignment, PerformTask, WorkerReply } from './assignment';
import { pack } from './keep';
import { throttled } from './throttle';

/** A cancelled task stops at its next progress report, which leaves its worker warm. After this long it is killed. */
const GRACE_MS = 1500;
const IDLE_MS = 120_000;

interface Job {
  pooled: boolean | 'alone';
  signal: AbortSignal;
  progress: Progress;
}

/** Decides which thread a task runs on, and carries progress and cancelling across. */
export class Runner {
  private readonly pools = new Map<string, Tinypool>();

  /** Unless `interactive`, work that is not shared out stays on this thread, which saves starting a worker. */
  constructor(
    readonly threads: number,
    private readonly interactive: boolean,
    private readonly performTask: PerformTask,
  ) {}

  async run(task: string, input: object, job: Job): Promise<unknown> {
    if (job.signal.aborted) throw new Cancelled();
    if (!this.interactive && !(job.pooled === true && this.threads > 1)) {
      return this.performTask(
        task,
        input,
        throttled(job.progress, () => job.signal.aborted),
      );
    }
    const pool = job.pooled ? this.pool('pool', this.threads) : this.pool(task.split('.')[0], 1);
    const reply = await dispatch(pool, task, input, job);
    if ('failure' in reply) throw fromFailure(reply.failure);
    return reply.output;
  }

  async close(): Promise<void> {
    await Promise.all([...this.pools.values()].map((pool) => pool.destroy()));
    this.pools.clear();
  }

  private pool(name: string, maxThreads: number): Tinypool {
    let pool = this.pools.get(name);
    if (!pool) {
      const filename = pathToFileURL(packagePath('out/main/worker.js')).href;
      pool = new Tinypool({ filename, minThreads: 1, maxThreads, idleTimeout: IDLE_MS });
      // A worker that dies between tasks is replaced, and must not take the app with it.
      pool.on('error', console.error);
      this.pools.set(name, pool);
    }
    return pool;
  }
}

function dispatch(pool: Tinypool, task: string, input: object, { signal, progress }: Job): Promise<WorkerReply> {
  return new Promise((resolve, reject) => {
    const cancelled = new Uint8Array(new SharedArrayBuffer(1));
    const packed = pack(input);
    const { port1, port2 } = new MessageChannel();
    const assignment: Assignment = { task, input: packed, progressPort: port2, cancelled };
    const kill = new AbortController();
    let killTimer: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      killTimer = setTimeout(() => kill.abort(), GRACE_MS);
      reject(new Cancelled());
    };
    signal.addEventListener('abort', cancel, { once: true });
    port1.on('message', (report: Parameters<Progress>) => progress(...report));
    pool
      .run(assignment, { signal: kill.signal, transferList: [port2] })
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(killTimer);
        signal.removeEventListener('abort', cancel);
        port1.close();
      });
  });
}
