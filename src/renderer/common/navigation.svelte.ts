import { untrack } from 'svelte';
import type { ProjectStatus } from '../../shared/api/project';
import { FIRST_EXPERIMENT, idWithin } from '../../shared/project/experiment';
import type { ScreenName } from '../../shared/screens';
import { clearErrors } from './activity.svelte';
import { commitField } from './fields';
import { host } from './host.svelte';

/** The areas whose screens show one experiment. */
export const experimentAreas = ['design', 'stimuli', 'sound', 'ratings', 'analysis', 'regression'];

/** Where the user is. Each entry of the browser's history holds one, so Back, Forward and a reload return to it. */
interface Whereabouts {
  screen: ScreenName;
  /** The id of the experiment that was last chosen. */
  experiment?: string;
  /** The manual's open page, as "models" or "models#gnm". */
  manual?: string;
  /** The tabs and steps that were chosen, and the opening of a project in which they were. See `place`. */
  places?: { opening?: number; chosen: Record<string, unknown> };
}

/** An address that was typed or bookmarked, such as "#analysis@2", has only a screen and an experiment. */
function inHistory(): Whereabouts {
  const [screen, experiment] = location.hash.slice(1).split('@');
  return (history.state as Whereabouts | null) ?? { screen: (screen || 'home') as ScreenName, experiment };
}

let here = $state.raw(inHistory());

class Navigation {
  readonly screen = $derived(here.screen);
  readonly experiment = $derived(here.experiment);
  readonly manual = $derived(here.manual);
}

export const navigation = new Navigation();

// One action makes one entry at most. A move that the page makes by itself, as from a step that has nothing to show,
// amends the entry, or Back could never get past it.
let hasActed = false;
for (const action of ['click', 'keydown', 'change', 'drop']) addEventListener(action, () => (hasActed = true), true);

addEventListener('popstate', () => {
  commitField();
  clearErrors();
  hasActed = false;
  here = inHistory();
});

function move(changes: Partial<Whereabouts>): void {
  const before = untrack(() => here);
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const address = `#${idWithin(after.experiment ?? FIRST_EXPERIMENT.id, after.screen)}`;
  history[hasActed ? 'pushState' : 'replaceState'](after, '', address);
  hasActed = false;
  here = after;
}

/** The experiment that the screens show and that calls are about. */
export function shownExperiment(): ProjectStatus['experiments'][number] | undefined {
  const experiments = host.status?.experiments;
  return experiments?.find(({ id }) => id === navigation.experiment) ?? experiments?.[0];
}

/** Where the page keeps something. A key such as "ratings.step" is kept for each experiment, "score.tab" only once. */
export function scoped(key: string): string {
  const shown = shownExperiment();
  return shown && experimentAreas.includes(key.split('.')[0]) ? idWithin(shown.id, key) : key;
}

export function navigate(screen: ScreenName, experiment = navigation.experiment): void {
  clearErrors();
  move({ screen, experiment });
}

/**
 * A tab or a step: like `remembered`, but Back and Forward move through its values, and a reload keeps it.
 * @example const step = place('ratings.step', 0); // then bind:step={step.current}
 */
export function place<Value>(name: string, initial: Value): { current: Value } {
  const [key, opening] = [scoped(name), host.status?.opening];
  const chosen = (): Record<string, unknown> | undefined =>
    here.places?.opening === opening ? here.places?.chosen : undefined;
  const current = (): Value => (chosen()?.[key] as Value | undefined) ?? initial;
  return {
    get current() {
      return current();
    },
    set current(value) {
      untrack(() => value === current() || move({ places: { opening, chosen: { ...chosen(), [key]: value } } }));
    },
  };
}

/** A page of docs/ without its extension, perhaps with a heading: "models#gnm". */
export function openManual(topic: string): void {
  move({ manual: topic });
}

export function closeManual(): void {
  move({ manual: undefined });
}
