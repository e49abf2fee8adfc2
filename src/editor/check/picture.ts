import { screenshot } from '../../engine/index.ts';
import { straightAlpha } from '../../media/index.ts';
import { clamp, opaqueBox, STAGE_HEIGHT, STAGE_WIDTH, type Actor, type Runtime } from '../../runtime/index.ts';

/** Larger than on the stage, since the picture is shown small. */
const BUBBLE = { font: 'bold 26px sans-serif', height: 46, padding: 14, longest: 24 };

/** The stage as it stands, with its speech bubbles. */
export function pictureOf(runtime: Runtime): Promise<Blob> {
  const canvas = new OffscreenCanvas(STAGE_WIDTH, STAGE_HEIGHT);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.putImageData(new ImageData(straightAlpha(screenshot(runtime)), STAGE_WIDTH), 0, 0);
  for (const actor of runtime.cast.layers) if (actor.visible && actor.bubble) drawBubble(pen, actor, actor.bubble.text);
  return canvas.convertToBlob();
}

function drawBubble(pen: OffscreenCanvasRenderingContext2D, actor: Actor, words: string): void {
  const { height, padding, longest } = BUBBLE;
  const shown = words.length > longest ? `${words.slice(0, longest)}…` : words;
  Object.assign(pen, { font: BUBBLE.font, textBaseline: 'middle', strokeStyle: '#b9b9c9', lineWidth: 3 });
  const width = Math.min(STAGE_WIDTH, pen.measureText(shown).width + 2 * padding);
  const left = clamp(STAGE_WIDTH / 2 + actor.x - width / 2, 0, STAGE_WIDTH - width);
  const top = clamp(STAGE_HEIGHT / 2 - opaqueBox(actor).top - height, 0, STAGE_HEIGHT - height);
  pen.beginPath();
  pen.roundRect(left, top, width, height, padding);
  pen.fillStyle = '#fff';
  pen.fill();
  pen.stroke();
  pen.fillStyle = '#3d4358';
  pen.fillText(shown, left + padding, top + height / 2, width - 2 * padding);
}
