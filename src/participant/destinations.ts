import type { ExperimentData } from '../shared/participant';
import { wait, within } from './waiting';

const ATTEMPTS = 3;
const UPLOAD_MS = 20_000;
const LIST_MS = 5000;
const RETRY_MS = 1000;

/** What the place where the experiment runs can tell it, and do for it. */
export interface Host {
  /** Those of the address that the participant opened. */
  parameters: URLSearchParams;
  /** From the address. */
  participant?: string;
  /** The server's name for this visit, which a reload keeps. */
  visit?: string;
  /** How many people started before this one. */
  count?: () => Promise<number>;
  send?: (results: string, fileName: string) => Promise<void>;
}

/** The part of jatos.js that is used. */
interface Jatos {
  urlQueryParameters?: Record<string, string>;
  studyResultId?: string;
  onLoad(callback: () => void): void;
  batchSession: { get(name: string): unknown; set(name: string, value: unknown): PromiseLike<unknown> };
  submitResultData(data: string): PromiseLike<unknown>;
  endStudyAjax(successful: boolean): PromiseLike<unknown>;
}

async function retried<Value>(limitMs: number, attempt: () => PromiseLike<Value>): Promise<Value> {
  for (let made = 1; ; made++) {
    try {
      return await within(limitMs, attempt());
    } catch (error) {
      if (made === ATTEMPTS) throw error;
      // The wait is random, so that two people whose requests clashed do not clash again.
      await wait(RETRY_MS * made * Math.random());
    }
  }
}

async function onJatos(): Promise<Partial<Host>> {
  const { jatos } = window as { jatos?: Jatos };
  if (!jatos) return {};
  await within(UPLOAD_MS, new Promise<void>((loaded) => jatos.onLoad(loaded))).catch(() => {});
  return {
    parameters: new URLSearchParams(jatos.urlQueryParameters),
    visit: jatos.studyResultId,
    // JATOS refuses a change to the batch's data if someone else has changed it first.
    count: () =>
      retried(LIST_MS, async () => {
        const count = Number(jatos.batchSession.get('started') ?? 0);
        await jatos.batchSession.set('started', count + 1);
        return count;
      }),
    async send(results) {
      // Each attempt replaces the last one's data.
      await retried(UPLOAD_MS, () => jatos.submitResultData(results));
      // The data are safe even if JATOS does not hear that the run is over.
      await within(LIST_MS, jatos.endStudyAjax(true)).catch(() => {});
    },
  };
}

function onDataPipe(address: string, experimentID: string): Partial<Host> {
  async function post(path: string, body: object): Promise<{ condition?: number }> {
    const response = await fetch(`${address}/api/${path}/`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ experimentID, ...body }),
    });
    const reply = (await response.json()) as { condition?: number; error?: string };
    // No two runs share a file name, so "the file exists" means that an earlier try arrived and only its reply was
    // lost.
    if (response.ok || reply.error?.endsWith('FILE_EXISTS')) return reply;
    throw new Error(reply.error);
  }
  return {
    count: async () => Number((await retried(LIST_MS, () => post('condition', {}))).condition),
    send: async (data, filename) => void (await retried(UPLOAD_MS, () => post('data', { filename, data }))),
  };
}

export async function connect({ destination }: ExperimentData): Promise<Host> {
  const host: Host = {
    parameters: new URLSearchParams(location.search),
    ...(destination.to === 'jatos' && (await onJatos())),
    ...(destination.to === 'datapipe' && onDataPipe(destination.address, destination.id)),
  };
  // A link that did not come through Prolific still has its placeholder, {{%PROLIFIC_PID%}}.
  const participant = ['PROLIFIC_PID', 'participant']
    .map((name) => host.parameters.get(name)?.trim())
    .find((id) => id && !id.startsWith('{{'));
  return { ...host, participant };
}
