import type { Context } from './context';
import { make } from './elements';

/** The slowest double click that systems can be set to, and how far a finger strays between two taps. */
const DOUBLE_CLICK = { ms: 1000, pixels: 24 };

export interface Option {
  label: string;
  key: string;
}

export interface Answer {
  index: number;
  /** In milliseconds. */
  rt: number;
}

/** The second click of a double click, or a held Enter, would land on the next screen's button. */
export function ignoreSlips(): void {
  let last: MouseEvent | undefined;
  const onclick = (event: MouseEvent): void => {
    const isByPointer = event.detail > 0;
    if (!isByPointer || !(event.target instanceof Element) || !event.target.closest('button')) return;
    const isSlip =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_CLICK.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_CLICK.pixels;
    if (isSlip) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event;
  };
  addEventListener('click', onclick, true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault(), true);
}

/**
 * Hides shortcuts and held keys from jsPsych. Where a key's character is no answer, its position counts: the 1 key of a
 * French keyboard types “&”, and the F key of a Russian one “а”.
 */
function keyFilter(keys: string[]): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return event.stopPropagation();
    const place = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1].toLowerCase() ?? '';
    if (keys.includes(event.key.toLowerCase()) || !keys.includes(place)) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: place }));
  };
}

/** A row of buttons, each with a key. They take no answer until `answer` is called, which starts the clock. */
export function optionRow(
  { jsPsych: { pluginAPI } }: Context,
  options: Option[],
  className = '',
): { element: HTMLElement; buttons: HTMLElement[]; answer: (timeLimitMs?: number) => Promise<Answer | undefined> } {
  const keys = options.map(({ key }) => key.toLowerCase());
  const buttons = options.map(({ label }) => make('button', { type: 'button', dir: 'auto' }, label));
  const element = make('fieldset', { disabled: true, className: `options ${className}` }, ...buttons);
  const filter = keyFilter(keys);

  async function answer(timeLimitMs?: number): Promise<Answer | undefined> {
    element.disabled = false;
    addEventListener('keydown', filter, true);
    const start = performance.now();
    const given = await new Promise<Answer | undefined>((done) => {
      buttons.forEach(
        (each, index) => (each.onclick = () => done({ index, rt: Math.round(performance.now() - start) })),
      );
      pluginAPI.getKeyboardResponse({
        valid_responses: keys,
        allow_held_key: true,
        callback_function: ({ key, rt }: { key: string; rt: number }) =>
          done({ index: keys.indexOf(key.toLowerCase()), rt }),
      });
      if (timeLimitMs) pluginAPI.setTimeout(() => done(undefined), timeLimitMs);
    });
    pluginAPI.cancelAllKeyboardResponses();
    removeEventListener('keydown', filter, true);
    element.disabled = true;
    return given;
  }

  return { element, buttons, answer };
}

export const numbered = (count: number): Option[] =>
  Array.from({ length: count }, (_, index) => ({ label: String(index + 1), key: String(index + 1) }));

export const leftAndRight = ({ settings }: Context, labels: string[]): Option[] =>
  labels.map((label, side) => ({ label, key: settings.keys[side] }));
