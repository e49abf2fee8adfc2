import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { startOf } from './texts.ts';
import type { Wait } from './thread.ts';
import { sleepSeconds } from './waits.ts';

/** Scratch's limit. */
const MAX_BUBBLE_LENGTH = 330;

/** It shows while its sprite does. */
export interface Bubble {
  readonly style: 'say' | 'think';
  readonly text: string;
  /** The time on the clock at which it goes by itself. */
  readonly endsAt: number;
}

function bubbleText(value: Value): string {
  const isRounded = typeof value === 'number' && value % 1 !== 0 && Math.abs(value) >= 0.01;
  return startOf(isRounded ? value.toFixed(2) : String(value), MAX_BUBBLE_LENGTH);
}

/** Shows a bubble, or removes it if the text is empty. */
export function speak(actor: Actor, style: Bubble['style'], value: Value, seconds = Infinity): void {
  const { clock, pace, trace } = actor.runtime;
  const text = bubbleText(value);
  if (text !== '' || actor.bubble) {
    pace.changed = true;
    actor.requestRedraw();
  }
  actor.bubble = text === '' ? undefined : { style, text, endsAt: clock.now + 1000 * seconds };
  trace.report(actor, { kind: 'speech', style, text });
}

export function speakFor(actor: Actor, style: Bubble['style'], value: Value, seconds: number): Wait {
  speak(actor, style, value, seconds);
  return sleepSeconds(actor, seconds);
}

export function clearBubble(actor: Actor): void {
  if (actor.bubble) speak(actor, actor.bubble.style, '');
}

/** A timed bubble goes when its time is up, even if the script that made it has been stopped. */
export function expireBubble(actor: Actor): void {
  if (actor.bubble && actor.bubble.endsAt <= actor.runtime.clock.now) clearBubble(actor);
}
