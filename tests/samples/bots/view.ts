export interface Point {
  x: number;
  y: number;
}

/** A sprite or a clone that a player can see. */
export interface Seen extends Point {
  name: string;
  costume: string;
}

/** All that a bot knows. It is plain data, so the same bot plays on any engine. */
export interface View {
  frame: number;
  seen: Seen[];
  variables: Record<string, unknown>;
}

/** What a player's hands do during one frame. Keys that are not listed are let go. */
export interface Hands {
  keys?: string[];
  mouse?: Point;
  down?: boolean;
}

export type Bot = (view: View) => Hands;

export const idle: Bot = () => ({});

export function all({ seen }: View, ...names: string[]): Seen[] {
  return seen.filter(({ name }) => names.includes(name));
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function nearest<Thing extends Point>(from: Point, things: Thing[]): Thing | undefined {
  return things.toSorted((a, b) => distance(from, a) - distance(from, b))[0];
}

/** The costume of the sign on the stage, if one shows. */
export function sign(view: View): string | undefined {
  return all(view, 'Sign')[0]?.costume;
}

/** Taps the space bar while a title shows, and then lets `bot` play. */
export function pastTitle(bot: Bot): Bot {
  return (view) => (sign(view) === 'title' ? { keys: view.frame % 2 === 0 ? ['space'] : [] } : bot(view));
}

export type Steering = readonly [left: string, right: string, down: string, up: string];

export const ARROWS: Steering = ['left arrow', 'right arrow', 'down arrow', 'up arrow'];
export const WASD: Steering = ['a', 'd', 's', 'w'];

export function keysTowards(from: Point, to: Point, [left, right, down, up]: Steering, slack = 3): string[] {
  const along = (gap: number, less: string, more: string) => (Math.abs(gap) < slack ? [] : [gap < 0 ? less : more]);
  return [...along(to.x - from.x, left, right), ...along(to.y - from.y, down, up)];
}
