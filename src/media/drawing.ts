import type { Box } from './resvg.ts';
import type { Pixels } from './types.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
  /** For a vector's pixels, how many there are to a unit. */
  readonly scale?: number;
}

/** A picture file in its own units, before a costume gives it a resolution and a centre. */
export interface Drawing {
  readonly kind: 'vector' | 'bitmap';
  readonly box: Box;
  /** See `Picture`. */
  readonly sliverAlpha: number;
  words(): readonly string[];
  /** How many pixels it has at a scale. */
  pixelSize(scale: number): Size;
  /** Throws if the file turns out to be damaged. */
  draw(size: Size): Pixels;
  /** The same pixels, without holding up this thread. */
  drawAside(size: Size): Promise<Pixels>;
  /** For a browser to draw. */
  readonly standalone?: () => string;
  /** For an editor to take apart. */
  readonly editable?: () => string;
}
