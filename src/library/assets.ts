import { soundOf as recorded } from '../media/index.ts';
import { createAsset, type Costume, type Sound, type Sprite } from '../project/index.ts';
import type { Drawings } from './item.ts';
import { SAMPLE_RATE } from './synth/tone.ts';

/** The middle of one of our drawings. Scratch needs it written in the file. */
function middleOf(svg: string): { x: number; y: number } {
  const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  return { x: Number(width) / 2, y: Number(height) / 2 };
}

export function costumesOf(drawings: Drawings): Costume[] {
  return Object.entries(drawings).map(([name, svg]) => ({
    name,
    asset: createAsset(new TextEncoder().encode(svg), 'svg'),
    resolution: 1,
    centre: middleOf(svg),
  }));
}

export function soundOf(name: string, samples: Float32Array): Sound {
  return recorded(name, { rate: SAMPLE_RATE, channels: [samples] });
}

/** What a stage or a sprite has before anyone has worked on it. */
export const untouched = { scripts: [], comments: [], variables: [], lists: [], currentCostume: 0, volume: 100 };

export function spriteOf(parts: Pick<Sprite, 'id' | 'name' | 'costumes' | 'sounds' | 'rotationStyle'>): Sprite {
  return {
    kind: 'sprite',
    ...untouched,
    x: 0,
    y: 0,
    size: 100,
    direction: 90,
    visible: true,
    draggable: false,
    layer: 1,
    ...parts,
  };
}
