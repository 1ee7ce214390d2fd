const CONTROLS = 'button, a[href], input, select, textarea, summary, [tabindex]';

/** Whether it can take the focus. A heading can, so that a new screen starts there. */
function isUsable(element: HTMLElement): boolean {
  return (element.tabIndex >= 0 || element.matches('h1')) && !element.matches(':disabled') && element.checkVisibility();
}

/** The control after a removed one, within its nearest ancestor that is still on the page; or else that one's last. */
function successor(path: [parent: Element, index: number][]): HTMLElement | undefined {
  for (const [parent, index] of path.filter(([{ isConnected }]) => isConnected)) {
    const controls = [...parent.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
    const later = [...parent.children].slice(index);
    const found = controls.find((control) => later.some((child) => child.contains(control))) ?? controls.at(-1);
    if (found) return found;
  }
  return undefined;
}

function pathTo(element: Element): [parent: Element, index: number][] {
  const parent = element.parentElement;
  return parent ? [[parent, [...parent.children].indexOf(element)], ...pathTo(parent)] : [];
}

/**
 * A browser drops the focus when its control is removed or disabled, which leaves a keyboard user with no sign of where
 * they are. This hands it to the nearest control. Gives the function that stops it.
 */
export function keepFocus(): () => void {
  let last: { element: HTMLElement; path: ReturnType<typeof pathTo> } | undefined;
  const stopped = new AbortController();
  const { signal } = stopped;

  function remember(): void {
    const element = document.activeElement;
    if (!(element instanceof HTMLElement) || element === document.body) return;
    // A message or a job is not remembered, so that when it goes the focus returns to where it was.
    if (!element.closest('[data-passing]')) last = { element, path: pathTo(element) };
  }

  let byKeyboard = false;
  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    if (!byKeyboard || !last || (active !== document.body && !active?.matches(':disabled'))) return;
    const { element, path } = last;
    (element.isConnected && isUsable(element) ? element : successor(path))?.focus({ preventScroll: true });
  });

  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', remember, { signal });
  document.addEventListener('keydown', () => (byKeyboard = true), { signal });
  document.addEventListener('pointerdown', () => (byKeyboard = false), { signal });
  // Tab past the last control moves to the browser's toolbar, and the focus must not be pulled back from there.
  window.addEventListener('blur', () => (byKeyboard = false), { signal });
  return () => {
    observer.disconnect();
    stopped.abort();
  };
}
