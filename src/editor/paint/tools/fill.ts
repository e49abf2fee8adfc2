import type { Easel, Press, Stroke } from '../easel.ts';
import { kit } from '../kit.ts';
import { Color, type Rectangle } from '../paper.ts';

function mixed(colour: Color, other: string, share: number): Color {
  return colour.multiply(1 - share).add(new Color(other).multiply(share));
}

function paint({ center, size, topCenter, bottomCenter }: Rectangle): Color | null {
  if (!kit.colour.value) return null;
  const colour = new Color(kit.colour.value);
  const stops = [mixed(colour, 'white', 0.65), colour, mixed(colour, 'black', 0.35)];
  // The light comes from the upper left.
  const shine = center.subtract([size.width / 6, size.height / 6]);
  const gradients = {
    ball: {
      gradient: { stops, radial: true },
      origin: shine,
      destination: shine.add([0.7 * Math.max(size.width, size.height), 0]),
    },
    fade: { gradient: { stops: stops.slice(0, 2) }, origin: bottomCenter, destination: topCenter },
  };
  return kit.shading.value === 'plain' ? colour : new Color(gradients[kit.shading.value]);
}

/** It acts on release, so that the first finger of a pinch spills no paint. */
export function fill(easel: Easel, { point }: Press): Stroke {
  return {
    move() {},
    end() {
      if (easel.sheet.value?.fill(point, paint)) easel.save();
    },
  };
}
