import type { Value } from '../project/index.ts';
import { startHats } from './hats.ts';
import { keyNamed } from './keyboard.ts';
import { say } from './messages.ts';
import type { Runtime } from './runtime.ts';

/** Something that a player does between two frames. */
export type InputEvent =
  /** Scratch's key names, or one character. Each repeat of a held key is another `down`. */
  | { readonly key: string; readonly down: boolean }
  /** In stage coordinates. Without `down` the mouse only moves. */
  | { readonly mouse: readonly [x: number, y: number]; readonly down?: boolean }
  | { readonly answer: string }
  /** A shown control or slider, by its variable's name or its monitor's id. */
  | { readonly control: string; readonly value: Value };

/** An input, and the frame before which it happens. */
export type RecordedInput = InputEvent & { readonly frame: number };

function pressKey(runtime: Runtime, name: string, down: boolean): void {
  const key = keyNamed(name);
  if (key === undefined) return;
  if (!down) return void runtime.keyboard.held.delete(key);
  runtime.keyboard.held.add(key);
  const cause = runtime.trace.because({ kind: 'key', key });
  startHats(runtime, 'key', key, cause);
  startHats(runtime, 'key', 'any', cause);
}

export function applyInput(runtime: Runtime, event: InputEvent): void {
  const frame = runtime.clock.frame + 1;
  if ('key' in event) {
    pressKey(runtime, event.key, event.down);
  } else if ('mouse' in event) {
    runtime.mouse.moveTo(...event.mouse);
    if (event.down === true) runtime.mouse.press();
    if (event.down === false) runtime.mouse.release();
  } else if ('answer' in event) {
    if (!runtime.questions.reply(event.answer)) runtime.warn(say('no-question', { frame }));
  } else if (!runtime.monitors.operate(event.control, event.value)) {
    runtime.warn(say('no-control', { name: event.control, frame }));
  }
}
