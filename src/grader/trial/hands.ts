import { keyPhrase } from '../../../blocks/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { actorAt, opaqueBox, STAGE_HEIGHT, STAGE_WIDTH, touchesPoint, type Actor } from '../../runtime/index.ts';
import type { Trial } from './trial.ts';

const say = defineMessages('hands', {
  flag: 'I click the green flag.',
  hold: 'I hold down {key}.',
  tap: 'I press {key}.',
  click: 'I click {thing}.',
  'click-nothing': 'I click where there is nothing.',
});

/** A person's quick press of a key or a mouse button lasts about a tenth of a second. */
const PRESS_FRAMES = 3;
/** How many points across a sprite are tried for a click. */
const CLICK_GRID = 9;

/** After this many moves of the mouse, a quick sprite is clicked without waiting for a pointer to catch up. */
const MOST_AIMS = 3;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pressFlag(trial: Trial): void {
  trial.do({ flag: true }, say('flag'));
}

/** The key repeats until it is released, as on a keyboard. */
export function hold(trial: Trial, key: string): void {
  const { frame } = trial;
  trial.do({ key, down: true }, say('hold', { key: keyPhrase(key) }));
  trial.orders.set(`hold ${key}`, (each) => {
    if (each.frame > frame) each.do({ key, down: true });
  });
}

export function release(trial: Trial, key: string): void {
  trial.orders.delete(`hold ${key}`);
  trial.do({ key, down: false });
}

export function holdFor(trial: Trial, key: string, frames: number): void {
  hold(trial, key);
  trial.wait(frames);
  release(trial, key);
}

export function tap(trial: Trial, key: string, frames: number = PRESS_FRAMES): void {
  trial.do({ key, down: true }, say('tap', { key: keyPhrase(key) }));
  trial.wait(frames);
  trial.do({ key, down: false });
}

export function point(trial: Trial, { x, y }: Point): void {
  trial.do({ mouse: [x, y] });
}

/** Clicks where the mouse is. */
export function click(trial: Trial, thing?: string): void {
  const { x, y } = trial.runtime.mouse;
  trial.do({ mouse: [x, y], down: true }, thing === undefined ? say('click-nothing') : say('click', { thing }));
  trial.wait(PRESS_FRAMES);
  trial.do({ mouse: [x, y], down: false });
}

/** Where a person would click a sprite: near its middle, and if possible where nothing else covers it. */
function clickablePoint(actor: Actor): Point | undefined {
  const box = opaqueBox(actor);
  const shares = Array.from({ length: CLICK_GRID }, (_, index) => (index + 0.5) / CLICK_GRID - 0.5);
  const points = shares
    .flatMap((across) => shares.map((up) => ({ across, up })))
    .toSorted((a, b) => a.across * a.across + a.up * a.up - b.across * b.across - b.up * b.up)
    .map(({ across, up }) => ({
      x: Math.round(box.left + (across + 0.5) * (box.right - box.left)),
      y: Math.round(box.bottom + (up + 0.5) * (box.top - box.bottom)),
    }))
    .filter(({ x, y }) => Math.abs(x) < STAGE_WIDTH / 2 && Math.abs(y) < STAGE_HEIGHT / 2 && touchesPoint(actor, x, y));
  return points.find(({ x, y }) => actorAt(actor.runtime, x, y) === actor) ?? points[0];
}

/** Moves the mouse onto a sprite, lets the game notice, and clicks. Returns whether it could be reached. */
export function clickOn(trial: Trial, serial: number): boolean {
  const { mouse } = trial.runtime;
  for (let aims = 0; ; aims++) {
    const actor = trial.actor(serial);
    const place = actor?.visible ? clickablePoint(actor) : undefined;
    if (!actor || !place) return false;
    const isOnIt = aims > 0 && touchesPoint(actor, mouse.x, mouse.y);
    if (!isOnIt && aims < MOST_AIMS) {
      point(trial, place);
      trial.step();
      continue;
    }
    // No person outruns a pointer that follows the mouse.
    if (!isOnIt && !trial.now.looks.some(({ x, y }) => x === mouse.x && y === mouse.y)) point(trial, place);
    click(trial, actor.name);
    return true;
  }
}
