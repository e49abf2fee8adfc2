import { saveFile } from './files/save.ts';
import { startFinding } from './find/jumps.ts';
import { go, stop } from './stage/running.ts';
import { drawer } from './state/drawer.ts';
import { goTo, redo, undo } from './state/store.ts';
import { isDragging, openWorkspace } from './workspace/workspace.ts';

/** Shows the Code tab, and then gives the keyboard to a part of it. */
function inCodeTab(focus: () => void): void {
  goTo({ tab: 'code' });
  queueMicrotask(focus);
}

function typeIn(part: string): void {
  const box = document.querySelector<HTMLInputElement>(`${part} input`);
  box?.focus();
  box?.select();
}

/** By the key that is pressed with Ctrl. These work while typing too. */
const ANYWHERE: Readonly<Record<string, () => unknown>> = {
  s: saveFile,
  g: go,
  '.': stop,
  b: () => inCodeTab(() => openWorkspace.peek()?.focus()),
  k() {
    drawer.value = 'palette';
    inCodeTab(() => typeIn('.palette-search'));
  },
  f() {
    startFinding();
    inCodeTab(() => typeIn('.tool-drawer'));
  },
};

function shortcutFor({ key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (letter in ANYWHERE) return shiftKey && letter !== '.' ? undefined : ANYWHERE[letter];
  // A text box has an undo of its own.
  if (
    target instanceof Element &&
    target.matches('textarea, input:not([type=checkbox], [type=range], [type=radio], [type=color])')
  )
    return undefined;
  if (letter === 'y' || (letter === 'z' && shiftKey)) return redo;
  return letter === 'z' ? undo : undefined;
}

/** Listens for the editor's shortcuts. Gives the function that stops it. */
export function listenForShortcuts(): () => void {
  const listen = (event: KeyboardEvent): void => {
    const run = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutFor(event);
    if (!run || document.querySelector('dialog[open]') || isDragging()) return;
    event.preventDefault();
    run();
  };
  document.addEventListener('keydown', listen, true);
  return () => document.removeEventListener('keydown', listen, true);
}
