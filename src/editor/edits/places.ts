import type { Block, Script, Target } from '../../project/index.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A little more than a block takes, and than the foot of a C-block. */
const LINE_HEIGHT = 56;
const SCRIPT_WIDTH = 700;

function heightOf(stack: readonly Block[]): number {
  const inner = stack
    .flatMap((block) => Object.entries(block.inputs))
    .filter(([name]) => name.startsWith('SUBSTACK'))
    .map(([, { blocks }]) => heightOf(blocks) + LINE_HEIGHT);
  return inner.reduce((sum, height) => sum + height, stack.length * LINE_HEIGHT);
}

const areas = new WeakMap<Script, Area>();

/** About the room that a script takes, without drawing it. */
export function areaOf(script: Script): Area {
  const { x, y, blocks } = script;
  const area = areas.get(script) ?? { left: x, top: y, right: x + SCRIPT_WIDTH, bottom: y + heightOf(blocks) };
  areas.set(script, area);
  return area;
}

/** 0 if they overlap. */
export function distanceBetween(a: Area, b: Area): number {
  return Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** A place under all of a target's scripts. */
export function freePlace({ scripts }: Target): Point {
  if (scripts.length === 0) return { x: LINE_HEIGHT, y: LINE_HEIGHT };
  const bottom = Math.max(...scripts.map((script) => areaOf(script).bottom));
  return { x: Math.min(...scripts.map(({ x }) => x)), y: bottom + LINE_HEIGHT };
}
