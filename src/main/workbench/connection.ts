import { z } from 'zod';
import type { Input, Method } from '../../shared/api';
import { decodeMessage, encodeMessage, type HostMessage, type PageMessage } from '../../shared/api/messages';
import type { ProjectStatus } from '../../shared/api/project';
import { toFailure } from '../../shared/errors';
import type { Workbench } from './workbench';

const pageMessage: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('call'),
    id: z.int(),
    method: z.string(),
    input: z.unknown(),
    experiment: z.string().optional(),
    isTyping: z.boolean().optional(),
  }),
  z.object({ type: z.literal('cancel'), id: z.int() }),
  z.object({ type: z.literal('flushed') }),
]);

/** A page that has crashed or hangs must not keep Blafe from closing. */
const FLUSH_MS = 5000;

/** One page's line to the workbench, over whatever carries bytes. Closing it cancels that page's jobs. */
export class Connection {
  private readonly jobs = new Map<number, { controller: AbortController; isTyping?: boolean }>();
  private readonly flushes = new Set<() => void>();
  private opening: number | undefined;

  private readonly sendStatus = (status: ProjectStatus): void => {
    const drafts = status.opening === this.opening ? undefined : this.workbench.store.project.drafts;
    this.opening = status.opening;
    this.send({ type: 'status', status, drafts });
  };

  private readonly flush = (): Promise<void> =>
    new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.flushes.delete(done);
        resolve();
      };
      const timer = setTimeout(done, FLUSH_MS);
      this.flushes.add(done);
      this.send({ type: 'flush' });
    });

  constructor(
    private readonly workbench: Workbench,
    private readonly transmit: (bytes: Uint8Array) => void,
  ) {
    workbench.store.on('status', this.sendStatus);
    workbench.store.pageFlushes.add(this.flush);
    this.sendStatus(workbench.store.status);
  }

  /** False, with nothing done, for bytes that are not a message. */
  receive(bytes: Uint8Array): boolean {
    let message: PageMessage;
    try {
      message = pageMessage.parse(decodeMessage(bytes));
    } catch {
      return false;
    }
    if (message.type === 'cancel') this.jobs.get(message.id)?.controller.abort();
    else if (message.type === 'flushed') this.flushes.forEach((done) => done());
    else void this.answer(message);
    return true;
  }

  send(message: HostMessage): void {
    this.transmit(encodeMessage(message));
  }

  close(): void {
    this.workbench.store.off('status', this.sendStatus);
    this.workbench.store.pageFlushes.delete(this.flush);
    this.flushes.forEach((done) => done());
    for (const job of this.jobs.values()) if (!job.isTyping) job.controller.abort();
  }

  private async answer(call: Extract<PageMessage, { type: 'call' }>): Promise<void> {
    const { id, method, input, experiment, isTyping } = call;
    const job = new AbortController();
    this.jobs.set(id, { controller: job, isTyping });
    try {
      const output: unknown = await this.workbench.call(method as Method, input as Input<Method>, {
        experiment,
        signal: job.signal,
        progress: (fraction, label) => this.send({ type: 'progress', id, fraction, label }),
      });
      this.send({ type: 'result', id, output });
    } catch (error) {
      const failure = toFailure(error);
      if (failure.kind === 'fault') console.error(error);
      this.send({ type: 'failure', id, failure });
    } finally {
      this.jobs.delete(id);
    }
  }
}
