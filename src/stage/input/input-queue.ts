import type { InputEvent } from '../../runtime/index.ts';

/** With more than this waiting, keeping up matters more than showing every tap. */
const MAX_WAITING = 32;

const MOUSE = Symbol('mouse');

function isMove(event: InputEvent | undefined): boolean {
  return event !== undefined && 'mouse' in event && event.down === undefined;
}

/** What the player has done since the last frame. */
export class InputQueue {
  private waiting: InputEvent[] = [];

  push(event: InputEvent): void {
    if (isMove(event) && isMove(this.waiting.at(-1))) this.waiting.pop();
    this.waiting.push(event);
  }

  /** The events for the next frame. A press and its release never share one, so that a quick tap is seen. */
  take(): InputEvent[] {
    const pressed = new Set<string | typeof MOUSE>();
    const firstHeldBack = this.waiting.findIndex((event) => {
      if (!('down' in event)) return false;
      const button = 'key' in event ? event.key : MOUSE;
      if (event.down) pressed.add(button);
      return event.down === false && pressed.has(button);
    });
    const takesAll = firstHeldBack < 0 || this.waiting.length > MAX_WAITING;
    return this.waiting.splice(0, takesAll ? Infinity : firstHeldBack);
  }
}
