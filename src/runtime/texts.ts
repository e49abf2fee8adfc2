import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { say } from './messages.ts';
import { ScriptError } from './thread.ts';

/** A script that makes a longer text is ended, before it can use up the machine's memory. */
export const MAX_TEXT_LENGTH = 10_000_000;

export function joinText(actor: Actor, left: string, right: string): string {
  if (left.length + right.length > MAX_TEXT_LENGTH) {
    throw new ScriptError(say('text-too-long', { sprite: actor.name, limit: MAX_TEXT_LENGTH }));
  }
  // Joining is instant, but the first block to read the result has to copy all of it.
  actor.runtime.pace.spend((left.length + right.length) >> 13);
  return left + right;
}

/** Counts the work of reading a whole text, so that a loop over a huge one still yields soon. */
export function spendOnText<T extends Value>(actor: Actor, value: T): T {
  if (typeof value === 'string') actor.runtime.pace.spend(value.length >> 8);
  return value;
}
