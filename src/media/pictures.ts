import { InputError, type Message } from '../messages/index.ts';
import type { Asset, Costume } from '../project/index.ts';
import { readBitmapHeader } from './bitmap-header.ts';
import { bitmapDrawing } from './bitmap.ts';
import type { Drawing, Size } from './drawing.ts';
import { bytesOf, causeOf } from './faults.ts';
import { needsDeviceFonts } from './fonts.ts';
import { message } from './messages.ts';
import { makeRoomForPixels, type PixelCache } from './pixel-budget.ts';
import type { Rasteriser } from './rasteriser.ts';
import { svgSource } from './svg-source.ts';
import type { Picture, Pixels } from './types.ts';
import { vectorDrawing } from './vector.ts';

const QUESTION_MARK = `<svg viewBox="0 0 64 64">
  <rect x="1" y="1" width="62" height="62" rx="12" fill="#d9dde6" stroke="#8790a3" stroke-width="2"/>
  <path d="M23 25a9 9 0 1 1 13 8q-4 2-4 6m0 9v0.1" fill="none" stroke="#575e75" stroke-width="6" stroke-linecap="round"/>
</svg>`;

/** Goes by the bytes, never by the file's ending. Throws if they are no picture that we can draw. */
export function readDrawing(bytes: Uint8Array, rasteriser: Rasteriser): Drawing {
  const header = readBitmapHeader(bytes);
  if (header) return bitmapDrawing(bytes, header, rasteriser);
  const source = svgSource(bytes);
  if (source === undefined) throw new InputError(message('not-a-picture'));
  return vectorDrawing(source, rasteriser);
}

/** A drawing is measured without being read through, so damage can show at any later step. */
function unlessDamaged<Result>(step: (() => Result) | undefined): Result | undefined {
  try {
    return step?.();
  } catch {
    return undefined;
  }
}

/** Scales that come to the same size share their pixels. */
const keyOf = ({ width, height }: Size): string => `${width}×${height}`;

/** One file, with what has been drawn of it so far. */
class Artwork implements PixelCache {
  readonly drawing: Drawing;
  readonly problem?: Message;
  private readonly placeholder: Drawing;
  private readonly drawn = new Map<string, Pixels>();
  private readonly byScale = new Map<number, Pixels>();
  private readonly underWay = new Map<string, Promise<Pixels | undefined>>();
  private knownWords?: readonly string[];

  constructor(asset: Asset, rasteriser: Rasteriser) {
    this.placeholder = vectorDrawing(QUESTION_MARK, rasteriser);
    try {
      this.drawing = readDrawing(bytesOf(asset), rasteriser);
    } catch (error) {
      this.drawing = this.placeholder;
      this.problem = causeOf(error);
    }
  }

  get words(): readonly string[] {
    this.knownWords ??= unlessDamaged(() => this.drawing.words()) ?? [];
    return this.knownWords;
  }

  pixels(scale: number): Pixels {
    const known = this.byScale.get(scale);
    if (known) return known;
    const size = this.drawing.pixelSize(scale);
    const pixels = this.keep(size, () => unlessDamaged(() => this.drawing.draw(size)) ?? this.placeholder.draw(size));
    this.byScale.set(scale, pixels);
    return pixels;
  }

  async drawAhead(scale: number): Promise<void> {
    const size = this.drawing.pixelSize(scale);
    const key = keyOf(size);
    if (this.drawn.has(key)) return;
    // Whatever goes wrong is met again by `pixels`, which deals with it.
    const drawing = this.underWay.get(key) ?? this.drawing.drawAside(size).catch(() => undefined);
    this.underWay.set(key, drawing);
    const pixels = await drawing;
    this.underWay.delete(key);
    if (pixels) this.keep(size, () => pixels);
  }

  forgetPixels(): void {
    this.drawn.clear();
    this.byScale.clear();
  }

  private keep(size: Size, draw: () => Pixels): Pixels {
    const key = keyOf(size);
    if (!this.drawn.has(key)) {
      makeRoomForPixels(this, 4 * size.width * size.height);
      this.drawn.set(key, draw());
    }
    return this.drawn.get(key)!;
  }
}

function pictureOf(costume: Costume, artwork: Artwork): Picture {
  const { kind, box, sliverAlpha } = artwork.drawing;
  // Scratch takes every resolution but 1 as 2.
  const perUnit = kind === 'bitmap' && costume.resolution !== 1 ? 2 : 1;
  const centre = artwork.problem ? undefined : costume.centre;
  return {
    kind,
    sliverAlpha,
    isPlaceholder: artwork.problem !== undefined,
    width: box.width / perUnit,
    height: box.height / perUnit,
    centreX: (centre ? centre.x - box.x : box.width / 2) / perUnit,
    centreY: (centre ? centre.y - box.y : box.height / 2) / perUnit,
    get words() {
      return artwork.words;
    },
    pixels: (scale) => artwork.pixels(scale),
    drawAhead: (scale) => artwork.drawAhead(scale),
    svgForDeviceFonts: () =>
      artwork.words.some(needsDeviceFonts) ? unlessDamaged(artwork.drawing.standalone) : undefined,
    svgForEditing: () => unlessDamaged(artwork.drawing.editable),
  };
}

/** Keeps each picture for as long as a project holds its costume or its bytes. */
export class Pictures {
  private readonly rasteriser: Rasteriser;
  private readonly artworks = new WeakMap<Uint8Array | Asset, Artwork>();
  private readonly pictures = new WeakMap<Costume, Picture>();

  constructor(rasteriser: Rasteriser) {
    this.rasteriser = rasteriser;
  }

  of(costume: Costume): Picture {
    let picture = this.pictures.get(costume);
    if (!picture) {
      picture = pictureOf(costume, this.artworkOf(costume.asset));
      this.pictures.set(costume, picture);
    }
    return picture;
  }

  problem(costume: Costume): Message | undefined {
    return this.artworkOf(costume.asset).problem;
  }

  forget(costume: Costume): void {
    this.pictures.delete(costume);
    this.artworks.delete(costume.asset.bytes ?? costume.asset);
  }

  private artworkOf(asset: Asset): Artwork {
    const key = asset.bytes ?? asset;
    let artwork = this.artworks.get(key);
    if (!artwork) {
      artwork = new Artwork(asset, this.rasteriser);
      this.artworks.set(key, artwork);
    }
    return artwork;
  }
}
