import { strFromU8, strToU8 } from 'fflate';
import type { Archive } from '../archive.ts';
import { createAsset } from '../asset.ts';
import { viewOf } from '../bytes.ts';
import { checkLimit } from '../limits.ts';
import type { Costume, Project, Target } from '../model.ts';
import { withModernDrawing } from './drawings.ts';

const PNG_HEADER = 24;

/** The project with each costume of Scratch 2 made into one of Scratch 3 that looks the same. */
export function withModernCostumes(project: Project, archive: Archive): Project {
  let size = 0;
  const modernise = <T extends Target>(target: T): T => ({
    ...target,
    costumes: target.costumes.map((costume) => {
      const modern = withTextLayer(withModernDrawing(costume), archive);
      if (modern.asset !== costume.asset) checkLimit('unpackedBytes', (size += modern.asset.bytes?.length ?? 0));
      return modern;
    }),
  });
  return { ...project, stage: modernise(project.stage), sprites: project.sprites.map(modernise) };
}

/**
 * A costume that came from Scratch 1.4 keeps its lettering in a second bitmap of the same size. An .sb3 has no place
 * for that, so the two become one drawing.
 */
function withTextLayer({ unknown, ...costume }: Costume, archive: Archive): Costume {
  const { asset, resolution, centre } = costume;
  const text = typeof unknown?.textLayer === 'string' ? archive.asset([unknown.textLayer], 'png')?.bytes : undefined;
  if (!text || text.length < PNG_HEADER || !asset.bytes || asset.format === 'svg') return costume;

  const header = viewOf(text);
  const [width, height] = [header.getUint32(16) / resolution, header.getUint32(20) / resolution];
  const size = `width="${width}" height="${height}"`;
  const images = [asset.bytes, text].map((bytes) => `<image ${size} xlink:href="${dataUrl(bytes)}"/>`);
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const svg = `<svg ${namespaces} ${size} viewBox="0 0 ${width} ${height}">${images.join('')}</svg>`;
  return {
    name: costume.name,
    asset: createAsset(strToU8(svg), 'svg'),
    resolution: 1,
    ...(centre && { centre: { x: centre.x / resolution, y: centre.y / resolution } }),
  };
}

function dataUrl(bytes: Uint8Array): string {
  const type = bytes[0] === 0xff ? 'jpeg' : 'png';
  return `data:image/${type};base64,${btoa(strFromU8(bytes, true))}`;
}
