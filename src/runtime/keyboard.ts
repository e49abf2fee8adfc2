import type { Value } from '../project/index.ts';

const NAMED_KEYS = new Set(['space', 'enter', 'left arrow', 'right arrow', 'up arrow', 'down arrow']);
const KEY_CODES = new Map([
  [32, 'space'],
  [37, 'left arrow'],
  [38, 'up arrow'],
  [39, 'right arrow'],
  [40, 'down arrow'],
]);

/** The key that an input means, or undefined for one that Scratch ignores, such as shift. */
export function keyNamed(name: string): string | undefined {
  if (name === ' ') return 'space';
  if (name.length === 1) return name.toUpperCase();
  return NAMED_KEYS.has(name) ? name : undefined;
}

/** The key that a block asks about: a name, a character code, or the first letter of any other text. */
function keyAskedFor(value: Value): string {
  if (typeof value === 'number') {
    const key = value >= 48 && value <= 90 ? String.fromCharCode(value) : KEY_CODES.get(value);
    if (key !== undefined) return key;
  }
  const text = String(value);
  return keyNamed(text) ?? keyNamed(text.charAt(0)) ?? '';
}

export class Keyboard {
  /** By name, with letters in upper case. */
  readonly held = new Set<string>();

  /** The held key that answers a `key pressed?` block, if there is one. */
  find(asked: Value): string | undefined {
    if (this.held.size === 0) return undefined;
    if (asked === 'any') return this.held.values().next().value;
    const key = keyAskedFor(asked);
    return this.held.has(key) ? key : undefined;
  }
}
