import { saveFile } from './files/save.ts';
import { redo, undo } from './state/store.ts';
import { isDragging } from './workspace/workspace.ts';

function shortcutFor({ key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (letter === 's') return saveFile;
  // A text box has an undo of its own.
  if (target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])'))
    return undefined;
  if (letter === 'y' || (letter === 'z' && shiftKey)) return redo;
  return letter === 'z' ? undo : undefined;
}

/** Listens for undo, redo and save. Gives the function that stops it. */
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
