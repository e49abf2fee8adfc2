import { choices, type Choices } from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import { roll, STAGE_HEIGHT, STAGE_WIDTH, type Actor, type Dice } from '../src/runtime/index.ts';

export const MOUSE = '_mouse_';
export const RANDOM = '_random_';

export const MOUSE_OR_SPRITE: Choices = [...choices([MOUSE, 'mouse-pointer']), { from: 'other-sprites' }];

interface Place {
  readonly x: number;
  readonly y: number;
}

/** Where the mouse or the sprite that a menu names is. A sprite's name never means a clone. */
export function placeNamed({ runtime }: Actor, name: Value): Place | undefined {
  return name === MOUSE ? runtime.mouse : runtime.cast.sprite(String(name));
}

export function destination(sprite: Actor, name: Value, dice: Dice): Place | undefined {
  if (name !== RANDOM) return placeNamed(sprite, name);
  return {
    x: Math.round(STAGE_WIDTH * (roll(sprite, dice) - 0.5)),
    y: Math.round(STAGE_HEIGHT * (roll(sprite, dice) - 0.5)),
  };
}
