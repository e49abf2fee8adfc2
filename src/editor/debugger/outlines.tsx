import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp, poseOf, STAGE_HEIGHT, STAGE_WIDTH, type Pose } from '../../runtime/index.ts';
import { live } from '../state/live.ts';

const SHARPNESS = 2;
const edges = new WeakMap<Pose, Path2D>();

/** The border of the very points that the touching blocks test, around the costume's centre. */
function edgeOf(pose: Pose): Path2D {
  const within = (value: number): number => clamp(value, -STAGE_WIDTH, STAGE_WIDTH);
  const { left, right, bottom, top } = pose.wholeBox;
  const [first, last] = [within(left), within(right) + 1];
  const covers = (x: number, y: number): boolean => x <= right && y <= top && pose.covers(x, y);
  const edge = new Path2D();
  const line = (x: number, y: number, dx: number, dy: number): void => {
    edge.moveTo(x - 0.5, y - 0.5);
    edge.lineTo(x - 0.5 + dx, y - 0.5 + dy);
  };
  const below = new Uint8Array(last - first + 1);
  for (let y = within(bottom); y <= within(top) + 1; y++) {
    let before = 0;
    for (let x = first; x <= last; x++) {
      const here = Number(covers(x, y));
      if (here !== before) line(x, y, 0, 1);
      if (here !== below[x - first]) line(x, y, 1, 0);
      before = below[x - first] = here;
    }
  }
  return edge;
}

/** Lies over the stage, and traces every sprite and clone that can be touched. */
export function Outlines(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const actors = live()?.cast.layers.filter(({ visible }) => visible) ?? [];
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    context.lineCap = 'square';
    for (const actor of actors) {
      const pose = poseOf(actor);
      if (!edges.has(pose)) edges.set(pose, edgeOf(pose));
      const [x, y] = [STAGE_WIDTH / 2 + Math.round(actor.x), STAGE_HEIGHT / 2 - Math.round(actor.y)];
      context.setTransform(SHARPNESS, 0, 0, -SHARPNESS, x * SHARPNESS, y * SHARPNESS);
      for (const [strokeStyle, lineWidth] of [
        ['#fff', 3],
        ['#e6007e', 1.5],
      ] as const) {
        Object.assign(context, { strokeStyle, lineWidth }).stroke(edges.get(pose)!);
      }
    }
  });
  return (
    <canvas
      ref={canvas}
      class="outlines"
      width={STAGE_WIDTH * SHARPNESS}
      height={STAGE_HEIGHT * SHARPNESS}
      aria-hidden
    />
  );
}
