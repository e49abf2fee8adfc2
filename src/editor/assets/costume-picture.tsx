import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { straightAlpha, type Picture } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { mediaReady } from '../state/media.ts';
import { spareTime } from '../state/spare-time.ts';
import './costume-picture.css';

const LARGEST_SCALE = 4;

function paint(canvas: HTMLCanvasElement, picture: Picture, size: number): void {
  const wanted = (size * devicePixelRatio) / Math.max(1, picture.width, picture.height);
  const pixels = picture.pixels(Math.min(LARGEST_SCALE, 2 ** Math.ceil(Math.log2(wanted))));
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  canvas.getContext('2d')?.putImageData(new ImageData(straightAlpha(pixels), pixels.width), 0, 0);
}

let queue = Promise.resolve();

/** Drawing a costume can take a while, so each waits its turn and the page answers in between. */
function inTurn(job: () => void): void {
  queue = queue.then(spareTime);
  void queue.then(job);
}

/** A costume as the stage draws it, fitted into its box. `size` is about how wide that is on the page. */
export function CostumePicture({ costume, size }: { costume: Costume; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    void mediaReady([costume]).then((media) =>
      inTurn(() => wanted && canvas.current && paint(canvas.current, media.picture(costume), size)),
    );
    return () => void (wanted = false);
  }, [costume.asset, costume.resolution, size]);
  return <canvas ref={canvas} class="costume-picture" aria-hidden />;
}
