import type { Drawings } from '../item.ts';
import { shelf, type Entry, type Outfit } from './shelf.ts';

export const sprites: (Entry<Drawings> & Outfit)[] = [
  ...shelf('sprite', 'characters', () => import('../sprites/mascot.ts'), { Lottie: 'axolotl mascot walk animal' }),
];
