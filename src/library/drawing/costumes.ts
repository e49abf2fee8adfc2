import type { Drawings } from '../item.ts';
import { costume, repeat, type Shape } from './shapes.ts';

/** The costumes of an animation, named `walk 1`, `walk 2` and so on. `draw` counts from 0. */
export function frames(name: string, count: number, draw: (frame: number) => string): Drawings {
  return Object.fromEntries(repeat(count, (frame) => [`${name} ${frame + 1}`, draw(frame)]));
}

/** A costume for each named choice, such as a colour. */
export function variants<Choice>(
  choices: Readonly<Record<string, Choice>>,
  draw: (choice: Choice) => string,
): Drawings {
  return Object.fromEntries(Object.entries(choices).map(([name, choice]) => [name, draw(choice)]));
}

/** Two frames. `beat` is 1 in the first and -1 in the second. */
export function twoStep(name: string, width: number, height: number, draw: (beat: number) => Shape): Drawings {
  return frames(name, 2, (frame) => costume(width, height, draw(frame === 0 ? 1 : -1)));
}
