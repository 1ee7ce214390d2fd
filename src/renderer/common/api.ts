import { tick, untrack } from 'svelte';
import type { Input, Method, Output } from '../../shared/api';
import type { PageMessage } from '../../shared/api/messages';
import { Cancelled, describeError, FileQuestion, fromFailure, InputError } from '../../shared/errors';
import { QUIET_MS } from '../../shared/progress';
import { clearErrors, jobs, toast } from './activity.svelte';
import { commitField, currentEntry, setRefusal } from './fields';
import { answerAbout } from './file-questions';
import { host, onLost, onMessage, send } from './host.svelte';
import { shownExperiment } from './navigation.svelte';

interface Pending {
  resolve(output: unknown): void;
  reject(error: Error): void;
  report(fraction: number, label?: string): void;
}

const pending = new Map<number, Pending>();
let callsMade = 0;
/** Settles when the last text that was typed into a field has reached the project. */
let entering: Promise<unknown> | undefined;

const stopped = (): Error => new InputError('Blafe has stopped. Start it again to go on.');

onLost(() => pending.forEach((waiting) => waiting.reject(stopped())));
onMessage((message) => {
  if (message.type === 'result') pending.get(message.id)?.resolve(message.output);
  if (message.type === 'failure') pending.get(message.id)?.reject(fromFailure(message.failure));
  if (message.type === 'progress') pending.get(message.id)?.report(message.fraction, message.label);
  if (message.type === 'flush') {
    commitField();
    // Forms save their drafts in an effect, which runs by the next tick.
    void tick()
      .then(() => entering)
      .then(() => send({ type: 'flushed' }));
  }
});

/**
 * Calls the workbench. It rejects with InputError, Cancelled or a fault. An action waits for what was typed before it,
 * so that an export has what the fields show. A call with a signal only looks, and does not wait.
 */
export function call<M extends Method>(method: M, input: Input<M>, signal?: AbortSignal): Promise<Output<M>> {
  if (signal) return requestOf(method, input, false, signal)();
  const entry = currentEntry();
  if (!entry) return inTurn(requestOf(method, input, false));
  const { field, isFinal } = entry;
  const text = field.value;
  const answer = asTyping(inTurn(requestOf(method, input, true)));
  const mark = (reason?: string): unknown => isFinal && field.value === text && setRefusal(field, reason);
  answer.then(
    () => mark(),
    (error: unknown) => mark(describeError(error)),
  );
  return answer;
}

/** A draft leaves at once: one that waited for a busy host would be lost if the tab were closed. */
export function saveDraft(key: string, text: string | undefined): Promise<unknown> {
  return asTyping(requestOf('project.setDraft', { key, text }, true)());
}

/** Later actions wait for a call that carries the user's typing, and so does closing Blafe. */
function asTyping<Result>(answer: Promise<Result>): Promise<Result> {
  const entered = Promise.allSettled([entering, answer]).then(() => {
    if (entering === entered) entering = undefined;
  });
  entering = entered;
  return answer;
}

function inTurn<Result>(start: () => Promise<Result>): Promise<Result> {
  return entering ? entering.then(start) : start();
}

/**
 * A call about the experiment that is shown now, though it may start later. Where a file has several readings it asks
 * the user, and then calls again.
 */
function requestOf<M extends Method>(
  method: M,
  input: Input<M>,
  isTyping: boolean,
  signal?: AbortSignal,
): () => Promise<Output<M>> {
  const experiment = untrack(shownExperiment)?.id;
  return async () => {
    for (;;) {
      try {
        return (await answerTo(
          { type: 'call', id: callsMade++, method, input, experiment, isTyping },
          signal,
        )) as Output<M>;
      } catch (error) {
        if (!(error instanceof FileQuestion) || signal?.aborted) throw error;
        await answerAbout(input, error);
      }
    }
  };
}

async function answerTo(message: Extract<PageMessage, { type: 'call' }>, signal?: AbortSignal): Promise<unknown> {
  if (host.lost) throw stopped();
  const { id } = message;
  const cancel = (): void => send({ type: 'cancel', id });
  let job = { label: 'Working', fraction: undefined as number | undefined, cancel };
  const timer = setTimeout(() => jobs.set(id, job), QUIET_MS);
  signal?.addEventListener('abort', cancel);
  try {
    return await new Promise((resolve, reject) => {
      const report = (fraction: number, label = job.label): void => {
        job = { label, fraction, cancel };
        if (jobs.has(id)) jobs.set(id, job);
      };
      pending.set(id, { resolve, reject, report });
      send(message);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    pending.delete(id);
    jobs.delete(id);
  }
}

/** Runs what a button does. A failure is shown to the user, and gives undefined. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  untrack(clearErrors);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Cancelled)) toast(describeError(error), 'error');
    return undefined;
  }
}

/** One call as a button's action. To go on only if a call without output succeeds, use `attempt` and `call`. */
export function act<M extends Method>(method: M, input: Input<M>): Promise<Output<M> | undefined> {
  return attempt(() => call(method, input));
}
