import { FRAMES_A_SECOND } from '../runtime/index.ts';

const FRAME_MS = 1000 / FRAMES_A_SECOND;
/** A display's refreshes jitter, and one that comes a hair early must not be missed. */
const EARLY_MS = 3;

/** Picks, among a display's refreshes, those that get a frame. */
export class FrameTimer {
  private due = 0;
  private last: number | undefined;

  /** The time since the last frame, if one is due. Frames that were missed are never made up for. */
  tick(now: number): number | undefined {
    if (now < this.due - EARLY_MS) return undefined;
    const isBehind = now - this.due > FRAME_MS / 2 + EARLY_MS;
    this.due = (isBehind ? now : this.due) + FRAME_MS;
    const elapsed = now - (this.last ?? now - FRAME_MS);
    this.last = now;
    return elapsed;
  }

  /** How long it is until the next frame is due. */
  wait(now: number): number {
    return this.due - now;
  }

  /** The time until the next frame will not be counted. */
  rest(): void {
    this.last = undefined;
  }
}
