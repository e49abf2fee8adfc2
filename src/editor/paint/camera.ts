import { batch, signal } from '@preact/signals';
import { clamp } from '../../runtime/index.ts';
import { PAGE, Point, type Rectangle } from './paper.ts';

const LEAST_ZOOM = 0.25;
const MOST_ZOOM = 32;
/** A small costume opens no larger than this, so that there is room to paint around it. */
const MOST_OPENING_ZOOM = 4;
const PAGE_MARGIN = 10;
const COSTUME_MARGIN = 40;

/** Which part of the drawing the board shows. */
export class Camera {
  /** The board's size, in the page's pixels. */
  readonly size = signal(new Point(1, 1));
  /** Pixels to a stage unit. */
  readonly zoom = signal(1);
  readonly centre = signal(new Point(0, 0));
  /** What was last framed, until the painter moves the view by hand. */
  private framed: { readonly costume?: Rectangle } | undefined;

  resize(size: Point): void {
    if (size.equals(this.size.value) || size.x === 0 || size.y === 0) return;
    this.size.value = size;
    if (this.framed) this.frame(this.framed.costume);
  }

  toScreen(point: Point): Point {
    return point.subtract(this.centre.value).multiply(this.zoom.value).add(this.size.value.divide(2));
  }

  fromScreen(spot: Point): Point {
    return spot.subtract(this.size.value.divide(2)).divide(this.zoom.value).add(this.centre.value);
  }

  /** Shows the whole page, or comes closer if that leaves room around a costume. */
  frame(costume?: Rectangle): void {
    const zoomFor = ({ topLeft, bottomRight }: Rectangle, margin: number): number => {
      const reach = Point.max(topLeft.abs(), bottomRight.abs());
      const { x, y } = this.size.value.divide(2).subtract(margin).divide(reach);
      return Math.min(x, y);
    };
    // In whole steps, so that the frames of an animation open alike.
    const closer = costume ? Math.min(Math.floor(zoomFor(costume, COSTUME_MARGIN)), MOST_OPENING_ZOOM) : 0;
    this.look(new Point(0, 0), Math.max(zoomFor(PAGE, PAGE_MARGIN), closer, LEAST_ZOOM));
    this.framed = { costume };
  }

  /** What is at the fixed point stays where it is on the board. */
  zoomBy(factor: number, fixed = this.centre.value): void {
    const zoom = clamp(this.zoom.value * factor, LEAST_ZOOM, MOST_ZOOM);
    this.look(fixed.add(this.centre.value.subtract(fixed).multiply(this.zoom.value / zoom)), zoom);
  }

  panBy(pixels: Point): void {
    this.look(this.centre.value.add(pixels.divide(this.zoom.value)), this.zoom.value);
  }

  /** The page never leaves the board. */
  private look(centre: Point, zoom: number): void {
    this.framed = undefined;
    batch(() => {
      this.centre.value = Point.min(Point.max(centre, PAGE.topLeft), PAGE.bottomRight);
      this.zoom.value = zoom;
    });
  }
}
