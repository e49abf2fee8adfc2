import { InputError } from '../../messages/index.ts';
import { say } from '../messages.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a `//@` line says of the comment that it begins. */
export interface Placement {
  readonly position?: Point;
  readonly size?: { readonly width: number; readonly height: number };
  readonly minimized?: boolean;
  /** Which block of the line below it is pinned to, counting the line's own block as 1. */
  readonly on?: number;
}

const NUMBER = String.raw`(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)`;
const PAIR = String.raw`${NUMBER}(?: ?, ?| )${NUMBER}`;
const POSITION = new RegExp(`^@ ?${PAIR}$`);
const PLACEMENT = new RegExp(`^//@(?: ?${PAIR})?(?: size ${PAIR})?( minimized)?(?: on (\\d+))?$`);

function areFinite(...numbers: (string | undefined)[]): boolean {
  return numbers.every((number = '0') => Number.isFinite(Number(number)));
}

export function parsePosition(line: string): Point {
  const [, x, y] = POSITION.exec(line.replace(/\s+/g, ' ')) ?? [];
  if (x === undefined || !areFinite(x, y)) throw new InputError(say('bad-position'));
  return { x: Number(x), y: Number(y) };
}

export function printPosition({ x, y }: Point): string {
  return `@ ${x}, ${y}`;
}

export function parsePlacement(line: string): Placement {
  const match = PLACEMENT.exec(line.replace(/\s+/g, ' '));
  const [, x, y, width, height, minimized, on] = match ?? [];
  if (!match || !areFinite(x, y, width, height)) throw new InputError(say('bad-placement'));
  return {
    position: x === undefined ? undefined : { x: Number(x), y: Number(y) },
    size: width === undefined ? undefined : { width: Number(width), height: Number(height) },
    minimized: minimized !== undefined,
    on: on === undefined ? undefined : Number(on),
  };
}

export function printPlacement({ position, size, minimized, on }: Placement): string {
  const words = [
    position && `${position.x}, ${position.y}`,
    size && `size ${size.width}, ${size.height}`,
    minimized && 'minimized',
    on && `on ${on}`,
  ];
  return ['//@', ...words.filter(Boolean)].join(' ');
}
