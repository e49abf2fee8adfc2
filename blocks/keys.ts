import { choices } from '../src/compiler/index.ts';

export const KEYS = choices(
  'space',
  'up arrow',
  'down arrow',
  'right arrow',
  'left arrow',
  'enter',
  'any',
  ...'abcdefghijklmnopqrstuvwxyz0123456789'.split(''),
);
