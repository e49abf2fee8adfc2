import { keyNamed, type InputEvent } from '../../runtime/index.ts';

const SCRATCH_NAMES = new Map([
  ['ArrowLeft', 'left arrow'],
  ['ArrowRight', 'right arrow'],
  ['ArrowUp', 'up arrow'],
  ['ArrowDown', 'down arrow'],
  ['Enter', 'enter'],
]);

const TYPED_IN = 'input:not([type=range], [type=checkbox], [readonly]), textarea, [contenteditable]';
const OVER_THE_GAME = 'dialog, [role=dialog], [role=menu], [role=listbox], [data-keeps-keys]';
const WORKED_BY_KEYS = 'button, a, input, select, summary, [role=tab]';

export function isTyping(element: Element | null): boolean {
  return element?.matches(TYPED_IN) ?? false;
}

function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/** Sends the page's keys to the game, unless something on the page has a use for them. */
export function listenToKeys(stage: HTMLElement, send: (event: InputEvent) => void, signal: AbortSignal): void {
  /** By physical key, since shift can change a key's name between down and up. */
  const held = new Map<string, string>();
  /** A button or slider that was just clicked has the focus, but the player means the keys for the game. */
  let clicked: Element | null | undefined;

  function keepsKeys(target: Element): boolean {
    if (isTyping(target) || target.closest(OVER_THE_GAME)) return true;
    if (!target.matches(WORKED_BY_KEYS)) return false;
    // A finger on one control can leave the focus on another, so any click counts for all on the stage.
    if (stage.contains(target)) return !clicked;
    return target !== clicked || !target.matches('button');
  }

  function release(code: string): void {
    const key = held.get(code);
    held.delete(code);
    if (key !== undefined && ![...held.values()].includes(key)) send({ key, down: false });
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Tab') clicked = undefined;
    const target = event.target instanceof Element ? event.target : document.body;
    // A browser that fills in a form sends a key event with no key.
    const key = event.key ? keyNamed(SCRATCH_NAMES.get(event.key) ?? event.key) : undefined;
    if (key === undefined || isShortcut(event) || keepsKeys(target)) return;
    if (held.get(event.code) !== key) release(event.code);
    held.set(event.code, key);
    send({ key, down: true });
    if (target === document.body || target === clicked || stage.contains(target)) event.preventDefault();
  }

  function noteClick({ target }: PointerEvent): void {
    if (!(target instanceof Element)) return;
    clicked = target.closest(WORKED_BY_KEYS) ?? target.closest('label')?.control;
  }

  const options = { signal, capture: true };
  addEventListener('keydown', press, options);
  // macOS sends no key-up for a key that is let go while Command is down.
  addEventListener('keyup', (event) => (event.key === 'Meta' ? releaseAll() : release(event.code)), options);
  addEventListener('pointerdown', noteClick, options);
  addEventListener('contextmenu', releaseAll, options);
  addEventListener('blur', releaseAll, { signal });
}
