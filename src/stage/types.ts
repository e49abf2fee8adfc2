import type { Monitor } from '../project/index.ts';
import type { Runtime } from '../runtime/index.ts';

/** What a person can do to the project on the editor's stage. Ids are the project's. */
export interface StageEditing {
  /** A sprite was dragged or double-clicked. */
  pickSprite(spriteId: string): void;
  /** A sprite was dropped. The runtime already has it there. */
  moveSprite(spriteId: string, x: number, y: number): void;
  /** A monitor was dragged or resized. It is shown so once the runtime's project says so. */
  changeMonitor(monitorId: string, change: Partial<Pick<Monitor, 'position' | 'width' | 'height'>>): void;
  /** A monitor's set-up button was pressed, or it was double-clicked or right-clicked. */
  setUpMonitor(monitorId: string): void;
}

export interface StageOptions {
  /** Called after each frame that the runtime has stepped. */
  readonly onFrame?: () => void;
  /** Called if stepping throws, which is a fault of ours. The project has been stopped. */
  readonly onFault?: (error: unknown) => void;
}

/** A running project on a page: its picture, sound, monitors and input. */
export interface StageView {
  /** Put it anywhere. It takes its parent's width and keeps a shape of 4 to 3. */
  readonly element: HTMLElement;
  /** Present in the editor. Without it (the player, full screen), only draggable sprites can be moved. */
  editing: StageEditing | undefined;
  turbo: boolean;
  /** While true, frames are drawn but not stepped, and the runtime's clock stands still. */
  paused: boolean;
  /** For slow motion: how many frames' time each frame takes. */
  slowness: number;
  /** For a replay: called for each frame in place of stepping. No key, click or microphone then reaches the runtime. */
  director: (() => void) | undefined;
  /** Steps and shows this runtime from now on, 30 frames a second, whether or not a script runs. */
  show(runtime: Runtime): void;
  /** Takes the keyboard from whatever has it, as the green flag should. */
  focus(): void;
  /** The stage as it is now, without monitors, as a WebP, or else as a PNG. */
  thumbnail(width: number): Promise<Blob>;
  destroy(): void;
}
