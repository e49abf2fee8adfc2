import { shelf, type Entry } from './shelf.ts';

export const backdrops: Entry<string>[] = [
  ...shelf('backdrop', 'outdoors', () => import('../backdrops/countryside.ts'), { Orchard: 'fruit trees farm' }),
];
