import { signal } from '@preact/signals';

type Panel = 'task' | 'controls';

/** What is open under the stage, besides the sprites. */
export const panel = signal<Panel | undefined>(undefined);

export function togglePanel(which: Panel): void {
  panel.value = panel.peek() === which ? undefined : which;
}
