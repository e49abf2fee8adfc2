import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Picture, Pixels } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { mediaReady } from '../state/media.ts';
import './costume-picture.css';

const LARGEST_SCALE = 4;

function imageOf({ width, height, data }: Pixels): ImageData {
  const straight = new Uint8ClampedArray(data);
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const alpha = data[pixel + 3]!;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = pixel; channel < pixel + 3; channel++) straight[channel] = (data[channel]! * 255) / alpha;
  }
  return new ImageData(straight, width, height);
}

function paint(canvas: HTMLCanvasElement, picture: Picture, size: number): void {
  const wanted = (size * devicePixelRatio) / Math.max(1, picture.width, picture.height);
  const pixels = picture.pixels(Math.min(LARGEST_SCALE, 2 ** Math.ceil(Math.log2(wanted))));
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  canvas.getContext('2d')?.putImageData(imageOf(pixels), 0, 0);
}

let queue = Promise.resolve();

/** Drawing a costume can take a while, so each waits its turn and the page answers in between. */
function inTurn(job: () => void): void {
  queue = queue.then(() => new Promise((resolve) => setTimeout(() => (resolve(), job()))));
}

/** A costume as the stage draws it, fitted into its box. `size` is about how wide that is on the page. */
export function CostumePicture({ costume, size }: { costume: Costume; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    void mediaReady().then((media) =>
      inTurn(() => wanted && canvas.current && paint(canvas.current, media.picture(costume), size)),
    );
    return () => void (wanted = false);
  }, [costume.asset, costume.resolution, size]);
  return <canvas ref={canvas} class="costume-picture" aria-hidden />;
}
