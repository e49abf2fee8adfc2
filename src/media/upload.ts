import { InputError, render } from '../messages/index.ts';
import { createAsset, type Costume, type Sound } from '../project/index.ts';
import { readBitmapHeader } from './bitmap-header.ts';
import type { Drawing } from './drawing.ts';
import { bytesOf, causeOf } from './faults.ts';
import { message } from './messages.ts';
import { readDrawing } from './pictures.ts';
import { encodePng } from './png.ts';
import type { Rasteriser } from './rasteriser.ts';
import { shrink } from './shrink.ts';
import { readSoundFile } from './sounds.ts';

const STAGE_WIDTH = 480;
const STAGE_HEIGHT = 360;

function withoutEnding(fileName: string): string {
  return fileName.replace(/\.[a-z\d]{1,4}$/i, '').trim();
}

function refusing<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new InputError(message('cannot-add', { name, cause: causeOf(error) }), { cause: error });
  }
}

export function costumeFromFile(fileName: string, bytes: Uint8Array, rasteriser: Rasteriser): Costume {
  return refusing(fileName, () => {
    const name = withoutEnding(fileName) || render(message('unnamed-costume'));
    const drawing = readDrawing(bytesOf({ bytes }), rasteriser);
    return { name, ...(drawing.kind === 'vector' ? vectorCostume(drawing, bytes) : bitmapCostume(drawing, bytes)) };
  });
}

function vectorCostume(drawing: Drawing, bytes: Uint8Array): Omit<Costume, 'name'> {
  // Some damage shows only in drawing.
  drawing.draw(drawing.pixelSize(1));
  const { x, y, width, height } = drawing.box;
  return { asset: createAsset(bytes, 'svg'), resolution: 1, centre: { x: x + width / 2, y: y + height / 2 } };
}

/** As in Scratch: a pixel to a unit if that fits the stage, else two, and shrunk if it is still too large. */
function bitmapCostume(drawing: Drawing, bytes: Uint8Array): Omit<Costume, 'name'> {
  const { format } = readBitmapHeader(bytes)!;
  const stages = Math.max(drawing.box.width / STAGE_WIDTH, drawing.box.height / STAGE_HEIGHT);
  const resolution = stages <= 1 ? 1 : 2;
  const fitted = (side: number): number => Math.max(1, Math.round(side * Math.min(1, resolution / stages)));
  const size = { width: fitted(drawing.box.width), height: fitted(drawing.box.height) };
  const pixels = drawing.draw(drawing.pixelSize(1));
  const isKept = stages <= resolution && (format === 'png' || format === 'jpeg');
  const asset = isKept
    ? createAsset(bytes, format === 'png' ? 'png' : 'jpg')
    : createAsset(encodePng(shrink(pixels, size)), 'png');
  return { asset, resolution, centre: { x: size.width / 2, y: size.height / 2 } };
}

export function soundFromFile(fileName: string, bytes: Uint8Array): Sound {
  return refusing(fileName, () => {
    const name = withoutEnding(fileName) || render(message('unnamed-sound'));
    const { format, rate, sampleCount } = readSoundFile(bytesOf({ bytes }));
    return { name, asset: createAsset(bytes, format), rate, sampleCount };
  });
}
