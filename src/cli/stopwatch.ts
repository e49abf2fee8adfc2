import type { Media, Picture } from '../media/index.ts';

/**
 * A clock that stands still while costumes are rasterised. That happens on first use, in the middle of a run, and is
 * no part of the running time. The run must use the `media` given here.
 */
export function stopwatch(media: Media, now = (): number => performance.now()): { media: Media; ms: () => number } {
  let leftOut = 0;
  const watched = new WeakMap<Picture, Picture>();

  function watch(picture: Picture): Picture {
    const pixels: Picture['pixels'] = (scale) => {
      const start = now();
      const drawn = picture.pixels(scale);
      leftOut += now() - start;
      return drawn;
    };
    const copy: Picture = Object.create(picture, { pixels: { value: pixels } });
    watched.set(picture, copy);
    return copy;
  }

  return {
    media: {
      ...media,
      picture(costume) {
        const picture = media.picture(costume);
        return watched.get(picture) ?? watch(picture);
      },
    },
    ms: () => now() - leftOut,
  };
}
