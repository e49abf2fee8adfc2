import type { Sprite } from './model.ts';

/** The same sprites in the same order, with their layers numbered from 1 without gaps or ties. */
export function inLayerOrder(sprites: readonly Sprite[]): Sprite[] {
  const backToFront = sprites.toSorted((a, b) => a.layer - b.layer);
  return sprites.map((sprite) => ({ ...sprite, layer: backToFront.indexOf(sprite) + 1 }));
}
