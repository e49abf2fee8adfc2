import { bytesToHex } from '@noble/hashes/utils.js';
import { effect, signal } from '@preact/signals';
import type { Media, Picture } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { Camera } from './camera.ts';
import { boundsOf, Group, Path, Project } from './paper.ts';
import type { Item, Layer, Point, PointText, Rectangle, Segment } from './paper.ts';
import { BitmapSheet } from './sheets/bitmap-sheet.ts';
import type { Artwork, Sheet } from './sheets/sheet.ts';
import { partsOf } from './sheets/svg.ts';
import { VectorSheet } from './sheets/vector-sheet.ts';

/** Takes a change to the costume. Changes in a row that share a gesture are one step to undo. */
export type OnPaint = (artwork: Artwork, gesture?: string) => void;

export interface Press {
  readonly point: Point;
  readonly shift: boolean;
  /** How near, in stage units, counts as on something. A finger reaches further than a mouse. */
  readonly reach: number;
}

/** What a tool does between a press and its release. */
export interface Stroke {
  move(press: Press): void;
  end(): void;
}

export type Tool = (easel: Easel, press: Press) => Stroke | void;

/** One costume, open for painting. The project stays the truth: every finished change is handed straight to it. */
export class Easel {
  readonly camera = new Camera();
  readonly layer: Layer;
  /** Absent while a costume is being opened. */
  readonly sheet = signal<Sheet | undefined>(undefined);
  readonly selection = signal<readonly Item[]>([]);
  /** The corner that is being reshaped. */
  readonly corner = signal<Segment | undefined>(undefined);
  /** The text that has the caret. */
  readonly typing = signal<PointText | undefined>(undefined);
  /** The box that is being dragged out to select. */
  readonly marquee = signal<Rectangle | undefined>(undefined);
  /** Counts the changes that items undergo in place, for whatever is drawn over them. */
  readonly changes = signal(0);

  private readonly project: InstanceType<typeof Project>;
  private readonly media: Media;
  private readonly onPaint: OnPaint;
  private readonly stopFollowing: () => void;
  private costume: Costume | undefined;
  private stroke: Stroke | undefined;

  constructor(canvas: HTMLCanvasElement, media: Media, onPaint: OnPaint) {
    this.media = media;
    this.onPaint = onPaint;
    this.project = new Project(canvas);
    this.layer = this.project.activeLayer;
    this.stopFollowing = effect(() => {
      const { size, zoom, centre } = this.camera;
      Object.assign(this.project.view, {
        viewSize: [size.value.x, size.value.y],
        zoom: zoom.value,
        center: centre.value,
      });
    });
  }

  get isDrawing(): boolean {
    return this.stroke !== undefined;
  }

  /** Opens a costume, unless it is what was last painted here. */
  async show(costume: Costume): Promise<void> {
    const { asset, centre } = this.costume ?? {};
    this.costume = costume;
    if (costume.asset !== asset || costume.centre !== centre) await this.open();
  }

  async convert(kind: Picture['kind']): Promise<void> {
    await this.open(kind);
    this.save();
  }

  save(gesture?: string): void {
    this.changes.value++;
    const artwork = this.sheet.peek()?.artwork();
    if (!artwork || !this.costume) return;
    const { asset, centre } = this.costume;
    const isSame = artwork.asset.id === asset.id && artwork.centre?.x === centre?.x && artwork.centre?.y === centre?.y;
    if (isSame) return;
    this.costume = { ...this.costume, ...artwork };
    this.onPaint(artwork, gesture);
  }

  select(items: readonly Item[]): void {
    this.typing.value = this.corner.value = undefined;
    this.selection.value = items;
    if (items.length === 0) this.sheet.peek()?.putDown();
  }

  get selectedBounds(): Rectangle | undefined {
    return boundsOf(this.selection.value);
  }

  /** Adds something newly drawn, for good. */
  add(item: Item): void {
    this.layer.addChild(item);
    this.select([]);
    this.save();
  }

  /** The frontmost shape, text or bitmap near a press, even one inside a group. */
  leafAt({ point, reach }: Press): Item | undefined {
    const near = (tolerance: number): Item | undefined =>
      this.layer.hitTest(point, { fill: true, stroke: true, tolerance })?.item;
    const item = near(0) ?? near(reach / 2);
    return item instanceof Path && !(item.parent instanceof Group) ? item.parent : item;
  }

  /** The colour that shows at a point, if any does. */
  colourAt(point: Point): string | undefined {
    const { view } = this.project;
    view.update();
    const { x, y } = this.camera.toScreen(point).multiply(view.pixelRatio).floor();
    const { data } = view.element.getContext('2d')!.getImageData(x, y, 1, 1);
    return data[3] ? `#${bytesToHex(Uint8Array.from(data.subarray(0, 3)))}` : undefined;
  }

  press(tool: Tool, press: Press): void {
    if (this.sheet.peek() && !this.stroke) this.stroke = tool(this, press) ?? undefined;
    this.changes.value++;
  }

  move(press: Press): void {
    if (!this.stroke) return;
    this.stroke.move(press);
    this.changes.value++;
  }

  release(): void {
    const { stroke } = this;
    this.stroke = undefined;
    stroke?.end();
    this.changes.value++;
  }

  /** Calls off the stroke that is under way. */
  cancel(): void {
    if (this.stroke) void this.open();
  }

  close(): void {
    this.costume = undefined;
    this.sheet.value = undefined;
    this.stopFollowing();
    this.project.remove();
  }

  private async open(wanted?: Picture['kind']): Promise<void> {
    const { costume, layer } = this;
    if (!costume) return;
    this.stroke = this.sheet.value = this.marquee.value = undefined;
    this.select([]);
    const picture = this.media.picture(costume);
    const parts = (wanted ?? picture.kind) === 'vector' ? await partsOf(picture, layer) : undefined;
    if (costume.asset !== this.costume?.asset) return;
    layer.removeChildren();
    this.sheet.value = parts ? new VectorSheet(layer, parts) : new BitmapSheet(layer, picture);
  }
}
