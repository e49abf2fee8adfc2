import type { Media, Picture } from '../../../src/media/index.ts';
import { targetsOf, type Costume, type Project } from '../../../src/project/index.ts';

type Drawn = Pick<Picture, 'width' | 'height' | 'centreX' | 'centreY'> & {
  readonly pixels: { readonly width: number; readonly height: number; readonly base64: string };
};

/** By target and then costume. */
export type DrawnCostumes = readonly (readonly (Drawn | null)[])[];

function pictureOf(ours: Picture, { pixels: { width, height, base64 }, ...measures }: Drawn): Picture {
  const straight = Buffer.from(base64, 'base64');
  const data = Uint8Array.from(straight, (byte, index) =>
    index % 4 === 3 ? byte : Math.round((byte * straight[index | 3]!) / 255),
  );
  const pixels = { width, height, data };
  return { ...ours, ...measures, pixels: () => pixels };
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
