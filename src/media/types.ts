import type { Message } from '../messages/index.ts';
import type { Costume, Project, Sound } from '../project/index.ts';
import type { Font } from './fonts.ts';

/** RGBA with premultiplied alpha, row by row from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A costume, measured in stage units. Its pixels are the same in Node and in the browser. */
export interface Picture {
  readonly kind: 'vector' | 'bitmap';
  /** Whether it stands in for a file that is missing or broken. */
  readonly isPlaceholder: boolean;
  /** An edge pixel no more opaque than this is one that Scratch would not have drawn, so it cannot be touched. */
  readonly sliverAlpha: number;
  /** Both are 0 for an empty costume. */
  readonly width: number;
  readonly height: number;
  /** The rotation centre, from the top left corner. */
  readonly centreX: number;
  readonly centreY: number;
  /** The words that stand in it as SVG text, a line each. */
  readonly words: readonly string[];
  /**
   * Drawn on first use, then kept while there is room. The pixels span exactly the picture's rectangle and are at least 1×1. A vector has
   * about `scale` pixels to a unit (a power of two), up to a largest size; a bitmap has its own, whatever the scale.
   */
  pixels(scale: number): Pixels;
  /** Gets those pixels ready, in another thread if the host has one. It never rejects. */
  drawAhead(scale: number): Promise<void>;
  /**
   * Only for a vector with letters that our fonts lack (Chinese, Arabic, emoji): a safe SVG of the same rectangle, for a
   * browser to show with the device's fonts. Collisions still go by `pixels`, where such letters are boxes.
   */
  svgForDeviceFonts(): string | undefined;
  /** Only for an undamaged vector: a safe SVG of the same rectangle, with its text as it was written, for an editor to take apart. */
  svgForEditing(): string | undefined;
}

export interface Samples {
  readonly rate: number;
  readonly channels: readonly Float32Array[];
}

/** Turns assets into pictures and samples. Results are cached by asset, so one `Media` can serve many runs. */
export interface Media {
  /** Does the slow, asynchronous part for a project's assets, and reports those that are missing or broken. */
  prepare(project: Project): Promise<Message[]>;
  /** Those that these costumes may need, or else all. */
  loadFonts(costumes?: readonly Costume[]): Promise<void>;
  /** A missing or broken costume gives a placeholder. */
  picture(costume: Costume): Picture;
  /** The file of a font that costumes are drawn with, for a page to write in. */
  fontBytes(font: Font): Uint8Array;
  /** A missing or broken sound lasts 0 seconds. */
  seconds(sound: Sound): number;
  samples(sound: Sound): Promise<Samples>;
  /** Lets go of the pixels or samples of what an edit has replaced, since the undo history holds on to its bytes. */
  forget(replaced: Costume | Sound): void;
  /** An uploaded picture, centred, and as a bitmap no larger than the stage. Throws an `InputError` if it is none. */
  costumeFromFile(fileName: string, bytes: Uint8Array): Costume;
  /** An uploaded sound. Throws an `InputError` if it is none. */
  soundFromFile(fileName: string, bytes: Uint8Array): Sound;
}
