import type { Media, Picture, Pixels } from '../../../src/media/index.ts';
import { targetsOf, type Costume, type Project } from '../../../src/project/index.ts';

interface Drawing {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly base64: string;
}

type Drawn = Pick<Picture, 'width' | 'height' | 'centreX' | 'centreY'> & { readonly drawings: readonly Drawing[] };

/** By target and then costume. */
export type DrawnCostumes = readonly (readonly Drawn[])[];

function pixelsOf({ width, height, base64 }: Drawing): Pixels {
  const straight = Buffer.from(base64, 'base64');
  const data = Uint8Array.from(straight, (byte, index) =>
    index % 4 === 3 ? byte : Math.round((byte * straight[index | 3]!) / 255),
  );
  return { width, height, data };
}

function pictureOf(ours: Picture, { drawings, ...measures }: Drawn): Picture {
  const byScale = new Map(drawings.map((drawing) => [drawing.scale, pixelsOf(drawing)]));
  return {
    ...ours,
    ...measures,
    sliverAlpha: 0,
    pixels: (scale) => byScale.get(scale) ?? ours.pixels(scale),
  };
}

/** Media that give the pixels which Scratch drew, to tell a fault of the engine from a difference of rasterisers. */
export function withTheirCostumes(media: Media, project: Project, drawn: DrawnCostumes): Media {
  const pictures = new Map<Costume, Picture>();
  for (const [row, target] of targetsOf(project).entries()) {
    for (const [column, costume] of target.costumes.entries()) {
      const theirs = drawn[row]?.[column];
      if (theirs) pictures.set(costume, pictureOf(media.picture(costume), theirs));
    }
  }
  return { ...media, picture: (costume) => pictures.get(costume) ?? media.picture(costume) };
}
