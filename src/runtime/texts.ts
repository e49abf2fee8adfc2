import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { say } from './messages.ts';
import { SIZE } from './sizes.ts';
import { ScriptError } from './thread.ts';
import { toNumber } from './values.ts';

/** A script that makes a longer text is ended. */
const MAX_TEXT_LENGTH = 10_000_000;

/** Joining is instant, but the first block to read the result has to copy all of it. */
const LETTERS_A_UNIT_OF_COPYING = 8192;
export const LETTERS_A_UNIT_OF_READING = 256;

export function joinText(actor: Actor, left: string, right: string): string {
  spendOnNewText(actor, left.length + right.length);
  return left + right;
}

/** Counts the work and the memory for a text that is about to be made. */
export function spendOnNewText(actor: Actor, length: number): void {
  if (length >= LETTERS_A_UNIT_OF_COPYING) spendOnLongJoin(actor, length);
  actor.runtime.memory.take(SIZE.text + SIZE.letter * length);
}

/** A copy of the first letters. A plain slice would keep the whole text in memory. */
export function startOf(text: string, length: number): string {
  return ` ${text.slice(0, length)}`.slice(1);
}

function spendOnLongJoin(actor: Actor, length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    throw new ScriptError(say('text-too-long', { sprite: actor.name, limit: MAX_TEXT_LENGTH }));
  }
  const { pace } = actor.runtime;
  pace.spend(Math.floor(length / LETTERS_A_UNIT_OF_COPYING));
  pace.uncopiedLength = length;
}

export function letterOf(actor: Actor, position: number, text: string): string {
  if (text.length >= LETTERS_A_UNIT_OF_COPYING && text.length === actor.runtime.pace.uncopiedLength) {
    actor.runtime.pace.uncopiedLength = 0;
    spendOnText(actor, text);
  }
  return position < 1 ? '' : text.charAt(position - 1);
}

export function readNumber(actor: Actor, value: Value): number {
  return toNumber(spendOnText(actor, value));
}

/** Counts the work of reading a whole text, so that a loop over a huge one still yields soon. */
export function spendOnText<T extends Value>(actor: Actor, value: T): T {
  if (typeof value === 'string' && value.length >= LETTERS_A_UNIT_OF_READING) {
    actor.runtime.pace.spend(Math.floor(value.length / LETTERS_A_UNIT_OF_READING));
  }
  return value;
}
