import type { Runtime } from '../../runtime/index.ts';
import { Scene } from './scene.ts';

/** A graphics card that keeps failing is left alone. */
const MAX_LOSSES = 3;

/** The picture of the stage. When the browser takes WebGL away, it starts again on a new canvas. */
export class Screen {
  private readonly parent: HTMLElement;
  private scene: Scene | undefined;
  private losses = 0;
  private isClosed = false;

  constructor(parent: HTMLElement) {
    this.parent = parent;
  }

  async open(): Promise<void> {
    const scene = await Scene.create(this.losses < MAX_LOSSES);
    if (this.isClosed) return scene.destroy();
    this.scene = scene;
    scene.canvas.addEventListener('webglcontextlost', () => this.replace(scene));
    this.parent.append(scene.canvas);
  }

  draw(runtime: Runtime, zoom: number): void {
    this.scene?.draw(runtime, zoom);
  }

  /** Draws the stage as it is now into a canvas of the same shape. */
  copyTo(canvas: OffscreenCanvas, runtime: Runtime | undefined, zoom: number): void {
    const context = canvas.getContext('2d');
    if (!this.scene || !context || !runtime) return;
    this.scene.redraw(runtime, zoom);
    context.imageSmoothingQuality = 'high';
    context.drawImage(this.scene.canvas, 0, 0, canvas.width, canvas.height);
  }

  close(): void {
    this.isClosed = true;
    this.scene?.destroy();
    this.scene = undefined;
  }

  private replace(lost: Scene): void {
    if (lost !== this.scene) return;
    this.scene = undefined;
    this.losses++;
    lost.destroy();
    void this.open();
  }
}
