import type { Target } from '../../project/index.ts';
import { best, groupsOf } from '../observations/index.ts';
import { click, clickOn, point, seconds, tap, type Point, type Trial } from '../trial/index.ts';
import { keysHeeded, mouseHeeders } from './clues.ts';
import type { Game } from './game.ts';

/** A game gets this long to show its first screen. One with a spoken introduction is tried again at the later times. */
export const TRY_AFTER = [seconds(0.5), seconds(6), seconds(15)] as const;

/** One input that gets a game past a screen, and how long to wait before it. */
export type Move = { readonly after: number } & (
  | { readonly key: string }
  /** Which of the sprite's shown clones, from the left. */
  | { readonly click: Target; readonly nth: number }
);

export function membersOf(trial: Trial, sprite: Target): number[] {
  const looks = trial.now.looks.filter((look) => look.sprite === sprite);
  return looks.toSorted((a, b) => a.x - b.x || a.y - b.y).map((look) => look.serial);
}

export function make(trial: Trial, move: Move): void {
  trial.wait(move.after);
  if ('key' in move) return tap(trial, move.key);
  if (move.click.kind === 'sprite') {
    trial.until(() => membersOf(trial, move.click).length > move.nth, TRY_AFTER[2]);
    return void clickOn(trial, membersOf(trial, move.click)[move.nth] ?? -1);
  }
  point(trial, emptySpot(trial));
  click(trial);
}

/** A point of the stage that is as far from every sprite as can be. */
export function emptySpot({ now }: Trial): Point {
  const spots = [0, -110, 110, -200, 200].flatMap((x) => [0, -80, 80, -150, 150].map((y) => ({ x, y })));
  const room = ({ x, y }: Point): number =>
    Math.min(...now.looks.map((look) => Math.abs(look.x - x) + Math.abs(look.y - y)));
  return best(spots, room) ?? { x: 0, y: 0 };
}

/** The keys and clicks that the scripts heed, and that a person could make now. */
export function movesAt(game: Game, trial: Trial, most = 3): Move[] {
  const heeders = mouseHeeders(game);
  const shown = groupsOf(trial.now.looks, (look) => look.sprite);
  const clicks = [...shown].flatMap(([sprite, looks]) =>
    heeders.has(sprite) ? looks.slice(0, most).map((_, nth) => ({ after: 0, click: sprite, nth })) : [],
  );
  const anywhere = heeders.size > 0 ? [{ after: 0, click: game.lab.project.stage, nth: 0 }] : [];
  return [...clicks, ...keysHeeded(game).map((key) => ({ after: 0, key })), ...anywhere];
}
