import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { straightAlpha, type Picture, type Pixels } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { mediaReady } from '../state/media.ts';
import { spareTime } from '../state/spare-time.ts';
import './costume-picture.css';

const LARGEST_SCALE = 4;

function scaleFor({ width, height }: Picture, size: number): number {
  const wanted = (size * devicePixelRatio) / Math.max(1, width, height);
  return Math.min(LARGEST_SCALE, 2 ** Math.ceil(Math.log2(wanted)));
}

function paint(canvas: HTMLCanvasElement, pixels: Pixels): void {
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  canvas.getContext('2d')?.putImageData(new ImageData(straightAlpha(pixels), pixels.width), 0, 0);
}

let queue = Promise.resolve();

/** Drawing a costume can take a while, so each waits its turn and the page answers in between. */
function inTurn(job: () => Promise<void>): void {
  queue = queue.then(spareTime).then(job).catch(reportError);
}

/** A costume as the stage draws it, fitted into its box. `size` is about how wide that is on the page. */
export function CostumePicture({ costume, size }: { costume: Costume; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    const draw = async (picture: Picture): Promise<void> => {
      const scale = scaleFor(picture, size);
      if (wanted) await picture.drawAhead(scale);
      if (wanted && canvas.current) paint(canvas.current, picture.pixels(scale));
    };
    void mediaReady([costume]).then((media) => inTurn(() => draw(media.picture(costume))));
    return () => void (wanted = false);
  }, [costume.asset, costume.resolution, size]);
  return <canvas ref={canvas} class="costume-picture" aria-hidden />;
}
