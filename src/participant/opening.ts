import type { Context } from './context';
import { labeled, make, paragraph, show, showForm, textField } from './elements';
import { download, stepNames } from './results';
import type { Run } from './run';
import { randomBelow } from './waiting';

/** It starts with a letter and has no “e”, so that no spreadsheet takes it for a number. */
const randomId = (length: number): string =>
  Array.from({ length }, (_, place) => 'bcdfghjkmnpqrstvwxz23456789'[randomBelow(place ? 27 : 19)]).join('');

/**
 * Whether to offer "Start as a new participant": yes on a lab's computer, and no where the link names one person, as
 * Prolific's does.
 */
export const canRestart = ({ destination, host }: Context): boolean =>
  destination.to === 'download' || !(host.participant ?? host.visit);

/** Lists are dealt in turn: by the server if there is one, and otherwise on this computer, from a random start. */
async function nextList({ host, store, orders }: Context): Promise<number> {
  const count = orders.length > 1 ? await host.count?.().catch(() => undefined) : 0;
  if (count !== undefined && count >= 0) return count % orders.length;
  return ((store.lastList ?? randomBelow(orders.length)) + 1) % orders.length;
}

async function consent(context: Context): Promise<void> {
  const { wording } = context;
  if (!wording.consent.trim()) return;
  const content = [make('h1', { dir: 'auto' }, wording.title), paragraph(wording.consent, 'prose')];
  if ((await showForm(context, content, [wording.agree, wording.decline])) === 0) return;
  show(context, paragraph(wording.declined));
  await new Promise(() => {});
}

async function newRun(context: Context): Promise<Run> {
  const { wording, host, store, orders, destination } = context;
  await consent(context);
  show(context);
  const asked = Number(host.parameters.get('list')) - 1;
  let list = asked in orders ? asked : await nextList(context);
  let participant = host.participant ?? randomId(8);
  if (destination.to === 'download' && !host.participant) {
    const code = textField({ value: participant, required: true });
    const lists = make('select', {}, ...orders.map((_, index) => make('option', {}, String(index + 1))));
    lists.selectedIndex = list;
    const isOpen = orders.length > 1 && !(asked in orders);
    await showForm(context, [labeled(wording.participant, code), ...(isOpen ? [labeled(wording.list, lists)] : [])]);
    [participant, list] = [code.value.trim(), lists.selectedIndex];
  }
  store.lastList = list;
  return { id: randomId(12), participant, list, order: randomBelow(orders[list].length), done: {} };
}

/** The run that a reload interrupted, or a new one. */
export async function openRun(context: Context): Promise<Run> {
  const { wording, store } = context;
  const kept = store.load();
  if (!kept) return newRun(context);
  if (kept.ending) return kept;
  const actions = [wording.next, ...(canRestart(context) ? [wording.restart] : [])];
  if ((await showForm(context, [paragraph(wording.resume)], actions)) === 0) return kept;
  if (kept.done[stepNames.trial(0)]) download(context, kept);
  return newRun(context);
}
