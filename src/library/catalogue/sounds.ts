import { shelf, type Entry } from './shelf.ts';

export const sounds: Entry<Float32Array>[] = [
  ...shelf('sound', 'voices', () => import('../sounds/creatures.ts'), { Bloop: 'lottie axolotl bubble hello' }),
];
