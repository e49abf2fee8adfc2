import type { LibraryItem } from '../item.ts';
import { backdrops } from './backdrops.ts';
import { sounds } from './sounds.ts';
import { sprites } from './sprites.ts';

export { backdrops, sounds, sprites };

/** Everything in the library, in the order to show it. */
export const catalogue: readonly LibraryItem[] = [...sprites, ...backdrops, ...sounds].map(({ item }) => item);
