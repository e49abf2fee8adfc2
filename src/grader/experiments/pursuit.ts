import { distance, length, minus, sum } from '../observations/index.ts';
import { lookAt, seconds, type Point, type Trial } from '../trial/index.ts';
import { bringPlayer } from './contact.ts';
import { remembered, type Game } from './game.ts';
import type { Kind } from './kinds.ts';
import { lookOf } from './responses.ts';
import { steeringOf } from './steering.ts';

const SPOTS: readonly Point[] = [
  { x: -170, y: 100 },
  { x: 170, y: -100 },
  { x: 170, y: 100 },
  { x: -170, y: -100 },
];
/** Long enough for a sprite that glides to take aim again. */
const CHASE = seconds(3.5);
/** From this share of its way on, a sprite is going after the player. */
export const HOMING = 0.3;

export interface Pursuit {
  /** One for each place that the player went to. */
  readonly trials: readonly Trial[];
  readonly from: number;
  /** For each that was on the stage: 1 if it went straight to wherever the player was, 0 if that made no difference. */
  readonly homing: ReadonlyMap<number, number>;
}

function meanOf(points: readonly Point[]): Point {
  return { x: sum(points.map(({ x }) => x)) / points.length, y: sum(points.map(({ y }) => y)) / points.length };
}

function homingOf(
  trials: readonly Trial[],
  from: number,
  serial: number,
  player: (trial: Trial) => Point | undefined,
): number {
  const runs = trials.flatMap((trial) => {
    const looks = trial.moments.slice(from).map((moment) => lookAt(moment, serial));
    const gone = looks.findIndex((look, index) => !look || distance(look, looks[index - 1] ?? look) > 100);
    const first = looks[0];
    const last = looks.at(gone < 0 ? -1 : gone - 1);
    const goal = player(trial);
    if (!first || !last || !goal) return [];
    const { x, y } = minus(goal, first);
    const far = length({ x, y }) || 1;
    return { move: minus(last, first), aim: { x: x / far, y: y / far } };
  });
  const usualMove = meanOf(runs.map(({ move }) => move));
  const usualAim = meanOf(runs.map(({ aim }) => aim));
  const shifts = runs.map(({ move, aim }) => ({ move: minus(move, usualMove), aim: minus(aim, usualAim) }));
  const following = sum(shifts.map(({ move, aim }) => move.x * aim.x + move.y * aim.y));
  const pace = sum(runs.map(({ move }) => length(move))) / runs.length;
  return pace > 3 ? following / (sum(shifts.map(({ aim }) => length(aim) ** 2)) * pace || 1) : 0;
}

/** Sends the player to each corner in turn, from the same moment, to see who follows. */
function pursue(game: Game, start: Trial): Pursuit | undefined {
  const steering = steeringOf(game);
  if (!steering) return undefined;
  const trials = SPOTS.map((spot) => {
    const trial = start.fork();
    bringPlayer(game, trial, steering, spot);
    return trial;
  });
  // Walking there takes longer for some, and all must be watched for equally long.
  const end = Math.max(start.frame + CHASE, ...trials.map(({ frame }) => frame + seconds(1)));
  for (const trial of trials) trial.waitFor(end);
  const player = (trial: Trial): Point | undefined => lookOf(trial, steering.player, end);
  const homing = start.now.looks.map(({ serial }) => [serial, homingOf(trials, start.frame, serial, player)] as const);
  return { trials, from: start.frame, homing: new Map(homing) };
}

export const pursuitAt = remembered((game, trial: Trial, frame: number) => pursue(game, trial.rewoundTo(frame)));

/** The pursuit that begins soon after the first of a kind has come. Those that are there from the start share one. */
export function pursuitBy(game: Game, { tracks }: Kind): { pursuit: Pursuit; homing: number } | undefined {
  const track = tracks.find(({ looks }) => looks.length > seconds(1.5)) ?? tracks[0];
  const step = seconds(0.5);
  const pursuit = pursuitAt(game, track.trial, step * Math.ceil((track.start + 2) / step));
  return pursuit && { pursuit, homing: pursuit.homing.get(track.first.serial) ?? 0 };
}
