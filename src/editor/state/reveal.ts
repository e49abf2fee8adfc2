import { signal } from '@preact/signals';
import { goTo } from './store.ts';

/** The block or comment that the workspace was last asked to bring into view. */
export const revealed = signal<{ id: string } | undefined>(undefined);

/** The blocks behind the verdict or the tip that is being looked at. */
export const spotlit = signal<readonly { targetId: string; blockId: string }[]>([]);

export function reveal(targetId: string, id: string): void {
  goTo({ targetId, tab: 'code' });
  revealed.value = { id };
}
