import { blocksIn, type Target } from '../../project/index.ts';
import { opaqueBox } from '../../runtime/index.ts';
import { distinct } from '../observations/index.ts';
import { reads, specOf } from '../scripts/index.ts';
import { click, point, seconds, type Point, type Trial } from '../trial/index.ts';
import type { Game } from './game.ts';
import { make, membersOf, movesAt, type Move } from './moves.ts';

/** A button is pressed up to this often, to go through all that it offers. */
const MOST_PRESSES = 8;
/** A game gets this long to take a click in. */
export const TAKING_IN = seconds(0.3);
/** How many places along a home-made slider are tried. */
const STOPS = 11;

function readsMousePlace(sprite: Target): boolean {
  const blocks = sprite.scripts.flatMap((script) => blocksIn(script.blocks));
  return blocks.some((block) => specOf(block)?.shape === 'reporter' && reads(block, 'mouse'));
}

/** Clicks along a bar, or drags a knob, to places from left to right. */
function slidings(start: Trial, serial: number): ((trial: Trial) => void)[] {
  const actor = start.actor(serial);
  if (!actor || !(actor.draggable || readsMousePlace(actor.family.target))) return [];
  const box = opaqueBox(actor);
  const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  const reach = box.right - box.left > 70 ? (box.right - box.left) / 2 - 2 : 200;
  const stops = reach === 200 ? 2 * STOPS - 1 : STOPS;
  return Array.from({ length: stops }, (_, index): Point => ({
    x: middle.x + reach * ((2 * index) / (stops - 1) - 1),
    y: middle.y,
  })).map((to) => (trial) => {
    point(trial, reach === 200 ? middle : to);
    if (reach !== 200) return click(trial.wait(1), actor.name);
    trial.wait(1).do({ mouse: [middle.x, middle.y], down: true });
    for (let step = 1; step <= 40; step++)
      point(trial.wait(1), { x: middle.x + ((to.x - middle.x) * step) / 40, y: to.y });
    trial.wait(2).do({ mouse: [to.x, to.y], down: false });
  });
}

export interface Gesture {
  readonly sprite: Target;
  readonly act: (trial: Trial) => void;
  /** The start screen after it. */
  readonly trial: Trial;
}

export function stateOf({ now }: Trial): string {
  return `${String(now.values)} ${String(now.looks.map(({ serial, costume }) => `${serial}:${costume}`))}`;
}

/** What clicking the sprites of a screen can lead to: pressing one again and again, sliding, and picking from a menu. */
export function gesturesAt(game: Game, start: Trial, opener: Move | undefined, ignored: readonly Target[]): Gesture[] {
  const isOpener = (sprite: Target, nth: number): boolean =>
    !!opener && 'click' in opener && opener.click === sprite && opener.nth === nth;
  const clicksAt = (trial: Trial): (Move & { click: Target; nth: number })[] =>
    movesAt(game, trial, MOST_PRESSES)
      .flatMap((move) => ('click' in move && move.click.kind === 'sprite' ? move : []))
      .filter(({ click: sprite, nth }) => !isOpener(sprite, nth) && !ignored.includes(sprite));
  const tried = (sprite: Target, ...acts: ((trial: Trial) => void)[]): Gesture => {
    const act = (trial: Trial): void => {
      for (const each of acts) {
        each(trial);
        trial.wait(TAKING_IN);
      }
      // Away from the buttons, so that none is lit.
      point(trial, { x: 240, y: 180 });
      trial.wait(2);
    };
    const trial = start.fork();
    act(trial);
    return { sprite, act, trial };
  };
  return clicksAt(start).flatMap((move) => {
    const press = (trial: Trial): void => make(trial, move);
    const presses = [tried(move.click, press)];
    const [once] = presses as [Gesture];
    while (
      presses.length < MOST_PRESSES &&
      distinct(presses, ({ trial }) => stateOf(trial)).length === presses.length
    ) {
      presses.push(tried(move.click, ...presses.map(() => press), press));
    }
    const isRevealed = ({ click: sprite, nth }: { click: Target; nth: number }): boolean =>
      membersOf(start, sprite).length <= nth;
    const picks = clicksAt(once.trial)
      .filter(isRevealed)
      .map((pick) => tried(move.click, press, (trial) => make(trial, pick)));
    const slides = slidings(start, membersOf(start, move.click)[move.nth] ?? -1).map((slide) =>
      tried(move.click, slide),
    );
    return [...slides, ...(picks.length > 0 ? picks : presses)];
  });
}
