import { fromBase64, type Picture } from '../../../media/index.ts';
import { createAsset } from '../../../project/index.ts';
import { inkBoundsOf } from '../lettering.ts';
import { Group, PAGE, Path, PathItem, Point, Raster, Rectangle, wholeUnitsAround } from '../paper.ts';
import type { Item, Layer } from '../paper.ts';
import { blankCanvas, canvasHolding, canvasOf, pixelsOf, placeOf, RESOLUTION } from './canvas.ts';
import { floodFrom, harden, inkBox, type PixelBox } from './pixels.ts';
import type { Artwork, Paint, Sheet } from './sheet.ts';

/** Paper.js measures resolution in pixels to 72 units. */
const PAPER_RESOLUTION = 72 * RESOLUTION;

const AROUND = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** Pixels, with their top left corner's place among the sheet's. */
interface Stamp {
  readonly canvas: HTMLCanvasElement;
  readonly at: Point;
}

/** A page of pixels. What is being drawn, typed or moved floats above it as an item until it is put down. */
export class BitmapSheet implements Sheet {
  readonly kind = 'bitmap';
  readonly grid = 1 / RESOLUTION;
  private readonly layer: Layer;
  private readonly area: Rectangle;
  private readonly base: Raster;

  constructor(layer: Layer, picture: Picture) {
    const place = placeOf(picture);
    this.layer = layer;
    this.area = wholeUnitsAround(PAGE.unite(place));
    const context = blankCanvas(this.area.width * RESOLUTION, this.area.height * RESOLUTION);
    const { x, y } = this.pixelAt(place.topLeft).round();
    const { width, height } = place.size.multiply(RESOLUTION).round();
    context.drawImage(canvasOf(picture), x, y, width, height);
    this.base = this.float(context.canvas, { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height });
    this.base.locked = true;
  }

  get items(): Item[] {
    return this.layer.children.filter((item) => item !== this.base);
  }

  putDown(): void {
    for (const item of this.items) {
      this.press(this.stampOf(item), 'source-over');
      item.remove();
    }
  }

  pickUp(wanted = this.area): Item[] {
    this.putDown();
    const { topLeft, bottomRight } = wanted.intersect(this.area);
    const { x, y, width, height } = new Rectangle(this.pixelAt(topLeft).round(), this.pixelAt(bottomRight).round());
    const ink = wanted.intersects(this.area) && width * height > 0 && inkBox(this.read({ x, y, width, height }));
    if (!ink) return [];
    const box = { ...ink, x: x + ink.x, y: y + ink.y };
    const lifted = this.float(canvasHolding(this.read(box)).canvas, box);
    const hole = blankCanvas(box.width, box.height);
    hole.fillRect(0, 0, box.width, box.height);
    this.press({ canvas: hole.canvas, at: new Point(box.x, box.y) }, 'destination-out');
    return [lifted];
  }

  erase(stroke: Path): boolean {
    this.press(this.stampOf(stroke), 'destination-out');
    return true;
  }

  fill(point: Point, paint: Paint): boolean {
    const start = this.pixelAt(point).floor();
    const image = pixelsOf(this.base.context);
    if (start.x < 0 || start.y < 0 || start.x >= image.width || start.y >= image.height) return false;
    const flooded = new ImageData(floodFrom(image, start.x, start.y), image.width);
    const area = canvasHolding(flooded);
    const bounds = this.unitsOf(inkBox(flooded)!);
    const fillColor = paint(bounds);
    const colour = fillColor && this.stampOf(new Path.Rectangle({ rectangle: bounds.expand(2), fillColor }));
    const isClear = image.data[(start.y * image.width + start.x) * 4 + 3] === 0;
    const coat = blankCanvas(image.width, image.height);
    coat.drawImage(area.canvas, 0, 0);
    if (colour) {
      // In a clear area the colour goes a pixel further, and behind, so that it shows through the soft edge of a line.
      for (const [x, y] of isClear ? AROUND : []) coat.drawImage(area.canvas, x, y);
      coat.globalCompositeOperation = 'source-in';
      coat.drawImage(colour.canvas, colour.at.x, colour.at.y);
    }
    const how = isClear ? 'destination-over' : 'source-atop';
    this.press({ canvas: coat.canvas, at: new Point(0, 0) }, colour ? how : 'destination-out');
    return true;
  }

  artwork(): Artwork {
    const whole = canvasHolding(pixelsOf(this.base.context));
    for (const stamp of this.items.map((item) => this.stampOf(item))) {
      if (stamp) whole.drawImage(stamp.canvas, stamp.at.x, stamp.at.y);
    }
    const origin = this.pixelAt(new Point(0, 0));
    const { x, y, width, height } = inkBox(pixelsOf(whole)) ?? { x: origin.x, y: origin.y, width: 2, height: 2 };
    const url = canvasHolding(whole.getImageData(x, y, width, height)).canvas.toDataURL('image/png');
    const asset = createAsset(fromBase64(url.slice(url.indexOf(',') + 1)), 'png');
    return { asset, resolution: RESOLUTION, centre: { x: origin.x - x, y: origin.y - y } };
  }

  private pixelAt(point: Point): Point {
    return point.subtract(this.area.topLeft).multiply(RESOLUTION);
  }

  private unitsOf({ x, y, width, height }: PixelBox): Rectangle {
    const corner = new Point(x, y).divide(RESOLUTION).add(this.area.topLeft);
    return new Rectangle(corner.x, corner.y, width / RESOLUTION, height / RESOLUTION);
  }

  private read({ x, y, width, height }: PixelBox): ImageData {
    return this.base.context.getImageData(x, y, width, height);
  }

  private float(canvas: HTMLCanvasElement, box: PixelBox): Raster {
    const raster = new Raster(canvas);
    raster.smoothing = 'off';
    raster.bounds = this.unitsOf(box);
    this.layer.addChild(raster);
    return raster;
  }

  /** Absent for an item that lies off the sheet. */
  private stampOf(item: Item): Stamp | undefined {
    const bounds = inkBoundsOf([item])!;
    if (!bounds.intersects(this.area)) return undefined;
    const box = wholeUnitsAround(bounds.intersect(this.area));
    const framed = new Group({ children: [new Path.Rectangle(box), item.clone({ insert: false })], clipped: true });
    const drawn = framed.rasterize({ resolution: PAPER_RESOLUTION, insert: false });
    const image = pixelsOf(drawn.context);
    if (item instanceof PathItem) harden(image);
    return { canvas: canvasHolding(image).canvas, at: this.pixelAt(drawn.bounds.topLeft).round() };
  }

  private press(stamp: Stamp | undefined, how: GlobalCompositeOperation): void {
    if (!stamp) return;
    this.base.context.globalCompositeOperation = how;
    this.base.drawImage(stamp.canvas, stamp.at);
  }
}
