import { signal } from '@preact/signals';

export type Tool = 'find' | 'backpack' | 'debugger' | 'javascript';

/** What stands to the left of the scripts. A tool takes the palette's place, so the scripts keep their room. */
export const drawer = signal<'palette' | 'shut' | Tool>('palette');

export function toggleDrawer(which: 'shut' | Tool): void {
  drawer.value = drawer.peek() === which ? 'palette' : which;
}
