import type { Runtime } from '../../runtime/index.ts';
import { textureScale } from './textures.ts';

/** About 100 MB. The costumes past it are drawn when they are first worn. */
const MAX_PIXELS = 25e6;
/** About 200 MB in stereo. The sounds past it are decoded when they are first played. */
const MAX_SECONDS = 600;

/** Draws costumes and decodes sounds before they are needed, one a turn, so that the game does not stumble on them. */
export async function* warmUp({ cast, media }: Runtime, zoom: number): AsyncGenerator<void> {
  const families = [...cast.families.values()];
  let pixels = 0;
  for (const { target, original } of families) {
    for (const costume of target.costumes) {
      if (pixels > MAX_PIXELS) break;
      const [picture, scale] = [media.picture(costume), textureScale((Math.abs(original.size) / 100) * zoom)];
      await picture.drawAhead(scale);
      const { width, height } = picture.pixels(scale);
      pixels += width * height;
      yield;
    }
  }
  let seconds = 0;
  for (const sound of families.flatMap(({ target }) => target.sounds)) {
    seconds += media.seconds(sound);
    if (seconds > MAX_SECONDS) break;
    void media.samples(sound);
    yield;
  }
}
