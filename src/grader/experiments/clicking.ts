import { defineMessages } from '../../messages/index.ts';
import { best, distance, endOfTrack, length, minus } from '../observations/index.ts';
import { click, clickOn, lookAt, point, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { remembered, type Game } from './game.ts';
import { chanceAt, type Kind, type Wanted } from './kinds.ts';
import { emptySpot } from './moves.ts';
import { Outcome } from './outcome.ts';
import { lookOf } from './responses.ts';
import { steeringOf } from './steering.ts';

const say = defineMessages('clicking', {
  hit: 'I clicked on {sprite}{times, plural, one {} other { # times}}.',
  miss: 'I clicked where there was nothing.',
});

/** A tough one may take this many clicks, each given this long to arrive. */
const MOST_CLICKS = 8;
const FLIGHT = seconds(1.2);
/** Others that come this near a line of fire are taken away. */
const CLEARANCE = 65;
const WELL_INSIDE = { x: 225, y: 165 };

function distanceToLine(place: Point, from: Point, through: Point): number {
  const way = minus(through, from);
  const offset = minus(place, from);
  const along = (way.x * offset.x + way.y * offset.y) / (length(way) || 1);
  return along <= 0 ? length(offset) : Math.sqrt(Math.max(0, length(offset) ** 2 - along ** 2));
}

function shooterIn(game: Game, trial: Trial): Look | undefined {
  const steering = steeringOf(game);
  return steering && steering.by !== 'mouse' ? lookOf(trial, steering.player) : undefined;
}

/** A place to click that is nowhere near a target, and from the player lies the other way. */
function missingSpot(game: Game, trial: Trial, target: Look): Point {
  const shooter = shooterIn(game, trial);
  if (!shooter) return emptySpot(trial);
  const spots = [-200, -100, 0, 100, 200].flatMap((x) => [-140, -70, 0, 70, 140].map((y) => ({ x, y })));
  const room = (spot: Point): number =>
    Math.min(distanceToLine(target, shooter, spot), distance(target, spot), 2 * distance(shooter, spot)) -
    distanceToLine(spot, target, shooter) / 10;
  return best(spots, room) ?? emptySpot(trial);
}

function clickNothing(trial: Trial, spot: Point): void {
  point(trial, spot);
  trial.step();
  click(trial);
}

/** A run in which one of a kind has just come well onto the stage, with all that might get in the way kept out of it. */
function aimAt(
  game: Game,
  kind: Kind,
  others: Wanted,
  earliest: number,
): { start: Trial; target: Look; spot: Point } | undefined {
  const inside = kind.tracks.flatMap((track) => {
    const skipped = track.looks.findIndex(({ x, y }) => Math.abs(x) < WELL_INSIDE.x && Math.abs(y) < WELL_INSIDE.y);
    const chance =
      skipped < 0 ? undefined : chanceAt({ ...kind, tracks: [track] }, Math.max(earliest, track.start + skipped));
    const shooter = chance && shooterIn(game, track.trial);
    const look = chance && lookAt(track.trial.at(chance.frame), track.first.serial);
    const isClear = !shooter || !look || distance(look, shooter) > CLEARANCE + 30;
    return chance && isClear && chance.frame + 5 < endOfTrack(track) ? chance : [];
  });
  const chance = inside[0] ?? chanceAt(kind, earliest);
  const start = chance?.track.trial.rewoundTo(chance.frame);
  const target = start && chance && lookAt(start.now, chance.track.first.serial);
  if (!start || !target) return undefined;
  const shooter = shooterIn(game, start);
  const spot = missingSpot(game, start, target);
  const isInTheWay = (look: Look): boolean =>
    [target, spot].some((aim) => (shooter ? distanceToLine(look, shooter, aim) : distance(look, aim)) < CLEARANCE);
  start.orders.set('clear the way', (trial) => {
    for (const look of trial.now.looks) {
      if (look.isClone && look.serial !== target.serial && others(look) && isInTheWay(look))
        trial.do({ remove: look.serial });
    }
  });
  return { start, target, spot };
}

export interface Shots {
  /** Clicks on it until it goes, against as many clicks beside it. */
  readonly hit: Outcome;
  /** One click beside it, against none. */
  readonly miss: Outcome;
}

/** `others` are those that could take the click or the bullet instead. */
export const shotsAt = remembered((game, kind: Kind, others: Wanted, earliest: number): Shots | undefined => {
  const aim = aimAt(game, kind, others, earliest);
  if (!aim) return undefined;
  const { start, target, spot } = aim;
  const trial = start.fork();
  const twin = start.fork();
  const missed = start.fork();
  const still = start.fork();
  const isShooter = shooterIn(game, start) !== undefined;
  let from = start.frame;
  let times = 0;
  do {
    from = trial.frame;
    if (!clickOn(trial, target.serial)) break;
    times++;
    clickNothing(twin.waitFor(from), spot);
  } while (isShooter && !trial.until(() => hasLeftSince(trial, from, target), FLIGHT) && times < MOST_CLICKS);
  clickNothing(missed, spot);
  point(still, spot);
  const deed = say('hit', { sprite: target.sprite.name, times: Math.max(times, 1) });
  // Where a click anywhere removes it, a miss is no different from a hit.
  const control = hasLeftSince(twin.waitFor(trial.frame), start.frame, target) ? still : twin;
  return {
    hit: new Outcome({ trial, twin: control, from: start.frame, at: trial.frame, subject: target, deed }),
    miss: new Outcome({
      trial: missed,
      twin: still,
      from: start.frame,
      at: missed.frame,
      subject: target,
      deed: say('miss'),
    }),
  };
});

function hasLeftSince(trial: Trial, from: number, { serial }: Look): boolean {
  return trial.moments.slice(from + 1).some((moment) => {
    const [now, before] = [moment, trial.at(moment.frame - 1)].map((each) => lookAt(each, serial));
    return !now?.isSeen || (!!before && distance(now, before) > CLEARANCE);
  });
}

/** One click on an empty part of the stage, against none. */
export function clickOnNothing(start: Trial): Outcome {
  const trial = start.fork();
  const twin = start.fork();
  const spot = emptySpot(start);
  point(twin, spot);
  clickNothing(trial, spot);
  return new Outcome({ trial, twin, from: start.frame, at: trial.frame, deed: say('miss') });
}

/** One click on a sprite or clone, against only pointing at it. */
export function clickOnce(start: Trial, subject: Look): Outcome {
  const trial = start.fork();
  const twin = start.fork();
  clickOn(trial, subject.serial);
  point(twin, trial.runtime.mouse);
  const deed = say('hit', { sprite: subject.sprite.name, times: 1 });
  return new Outcome({ trial, twin, from: start.frame, at: trial.frame, subject, deed });
}
