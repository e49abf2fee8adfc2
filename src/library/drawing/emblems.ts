import { lighter } from './colours.ts';
import { line, path, type Shape } from './shapes.ts';

/** A heart about 32 wide, round (0, 0). */
export function heart(colour: string): Shape {
  return [
    path('M0 -8C5 -18 17 -13 15.5 -3Q14 6 0 14.5Q-14 6 -15.5 -3C-17 -13 -5 -18 0 -8Z', colour),
    line('M-11 -4Q-11.5 -8.5 -7.5 -9', lighter(colour, 0.55), 2.4),
  ];
}
