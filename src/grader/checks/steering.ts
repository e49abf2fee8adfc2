import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { keyNamed, opaqueBox, STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import {
  actorOf,
  begin,
  lookOf,
  mouseFollowers,
  responseTo,
  steeringOf,
  sustained,
  workingKeys,
  type Game,
  type Response,
  type Steering,
} from '../experiments/index.ts';
import { best, distance, length, rounded, sum } from '../observations/index.ts';
import { need, NobodyPlays, steered } from '../roles/index.ts';
import { text } from '../rubric/settings.ts';
import { hold, point, seconds, tap, type Point, type Trial } from '../trial/index.ts';
import { allOf, anyOf, everyOf, fails, holds, holdsIf, isSome, seen, type Finding } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';
import { check } from './check.ts';

const WAY = '{way, select, left {left} right {right} up {up} other {down}}';

const say = defineMessages('steering', {
  'no-move': `I held {key}, and {player} did not move. It should go ${WAY}.`,
  'wrong-way': `I held {key}, and {player} went {went, select, left {left} right {right} up {up} other {down}}. It should go ${WAY}.`,
  'wrong-step': 'I pressed {key}, and {player} moved by {moved, number}. It should move by {step, number}.',
  'keys-work': 'I tried {keys}, and each moved {player} the right way.',
  'keys-step': 'I tried {keys}, and each moved {player} the right way, by {step, number}.',
  'four-ways': 'I steered {player} left, right, up and down with the keys.',
  'turn-and-go': 'I steered {player} about by turning it and going forward.',
  'by-mouse': 'I steered {player} about with the mouse.',
  'way-missing': `I tried every key that the game uses, and none moves {player} ${WAY}.`,
  'stops-short': `I held {key} for a long time, and {player} stopped at x = {x, number}, short of the ${WAY} side.`,
  'to-the-edges': 'I held {keys}, and {player} went all the way to each side.',
  sideways: 'Whichever key I held, {player} only moved sideways.',
  'not-sideways': 'I held {key}, and {player} moved up or down.',
  wraps: 'I steered {player} off the stage, and it came back in at the other side.',
  'no-wrap': 'I steered {player} to the edge, and it did not come back in at the other side.',
  'kept-in': 'I steered {player} against the edges, and all of it stayed on the stage.',
  'sticks-out': 'I steered {player} against the edges, and it did not stay wholly on the stage.',
  follows: 'I moved the mouse about, and {sprite} went with it.',
  lags: 'I moved the mouse about, and {sprite} did not keep up with it.',
});

export const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: 1 }, down: { x: 0, y: -1 } };
export type Way = keyof typeof WAYS;
const WAY_NAMES = ['left', 'right', 'up', 'down'] as const;

/** The keys that everyone expects to go a certain way. */
const USUAL_WAYS: Readonly<Record<string, Way>> = {
  'left arrow': 'left',
  'right arrow': 'right',
  'up arrow': 'up',
  'down arrow': 'down',
  a: 'left',
  d: 'right',
  w: 'up',
  s: 'down',
};
/** A sprite whose side is this near an edge of the stage has got there. */
const NEAR_EDGE = 35;
const LONGEST_CROSSING = seconds(12);

export const key = text.refine((name) => keyNamed(name) !== undefined, 'it is not a key');
const keyWays = z.record(key, z.enum(WAY_NAMES));

export function needSteering(game: Game): Steering {
  const steering = steeringOf(game);
  if (!steering) throw new NobodyPlays(steered('player').absence);
  return steering;
}

export function wayOf({ x, y }: Point): Way | undefined {
  if (x === 0 && y === 0) return undefined;
  return Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'down' : 'up';
}

function shown({ trial, from }: Response): Evidence {
  return seen(
    trial,
    trial.frame,
    trial.eventsBetween(from).filter(({ cause }) => cause?.kind === 'key'),
  );
}

function goesItsWay(game: Game, steering: Steering, name: string, way: Way): Finding {
  const response = responseTo(game, steering, name);
  const [went, facts] = [wayOf(response.step), { key: name, player: steering.player.name, way }];
  if (went === way) return holds(say('keys-work', { ...facts, keys: name }), shown(response));
  return fails(went ? say('wrong-way', { ...facts, went }) : say('no-move', facts), shown(response));
}

/** How far one short press moves the player in all, away from the edges. */
function pressMoves({ player }: Steering, { key: name, trial: held, from }: Response): number {
  const [trial, twin] = [held.rewoundTo(from), held.rewoundTo(from)];
  tap(trial, name, 1);
  const [look, other] = [trial.wait(seconds(1.2)), twin.waitFor(trial.frame)].map((each) => lookOf(each, player));
  return look && other ? distance(look, other) : 0;
}

export const movesWithKeys = check({
  name: 'moves-with-keys',
  help: 'Each key moves the player its way. With `step`, by exactly that much for each press or each frame held.',
  example: '{ keys: { a: left, d: right }, step: 20 }',
  settings: () => ({ keys: keyWays, step: z.number().positive().optional() }),
  run(game, { keys, step }) {
    const steering = needSteering(game);
    const facts = { player: steering.player.name, keys: Object.keys(keys).join(', '), step: step ?? 0 };
    const findings = Object.entries(keys).map(([name, way]) => {
      const finding = goesItsWay(game, steering, name, way);
      const response = responseTo(game, steering, name);
      if (finding.verdict !== 'pass' || step === undefined) return finding;
      const moved = rounded(length(response.step));
      const isExact = moved === step || rounded(pressMoves(steering, response)) === step;
      return isExact ? finding : fails(say('wrong-step', { ...facts, key: name, moved }), finding.evidence);
    });
    const all = isSome(findings) ? allOf(findings) : undefined;
    return all && all.verdict !== 'pass' ? all : holds(say(step ? 'keys-step' : 'keys-work', facts), all?.evidence);
  },
});

function movesByItself(game: Game, { player }: Steering): boolean {
  const trial = begin(game).wait(seconds(1));
  const [look, before] = [trial.frame, trial.frame - 5].map((frame) => lookOf(trial, player, frame));
  return !!look && !!before && distance(look, before) > 1;
}

export const movesFreely = check({
  name: 'moves-freely',
  help: 'The player can be steered in every direction: with four keys, by turning and going, or with the mouse.',
  run(game) {
    const steering = needSteering(game);
    const player = steering.player.name;
    if (steering.by === 'mouse' && !steering.isSideways) {
      const follower = mouseFollowers(begin(game)).find(({ sprite }) => sprite === steering.player);
      return holds(say('by-mouse', { player }), follower && seen(follower.trial));
    }
    const responses = workingKeys(game, steering);
    const turning = responses.find(
      ({ spins, moves }) => spins && (moves.length === 0 || movesByItself(game, steering)),
    );
    const goes = movesByItself(game, steering) || responses.some(({ spins, moves }) => !spins && moves.length > 0);
    if (turning && goes) return holds(say('turn-and-go', { player }), shown(turning));
    // One that never stands still takes a key's way for good, so what counts is where it then heads.
    const headingOf = (response: Response): Way | undefined => {
      if (!movesByItself(game, steering)) return wayOf(response.step);
      const [look, before] = [0, 1].map((ago) => lookOf(response.trial, steering.player, response.trial.frame - ago));
      return look && before && wayOf({ x: look.x - before.x, y: look.y - before.y });
    };
    const isRight = (response: Response): boolean =>
      (USUAL_WAYS[response.key] ?? headingOf(response)) === headingOf(response);
    const way = WAY_NAMES.find(
      (each) => !responses.some((response) => isRight(response) && headingOf(response) === each),
    );
    if (!way) return holds(say('four-ways', { player }), responses[0] && shown(responses[0]));
    const meant = responses.find((response) => USUAL_WAYS[response.key] === way);
    return meant
      ? goesItsWay(game, steering, meant.key, way)
      : fails(say('way-missing', { player, way }), seen(begin(game)));
  },
});

/** Holds a key until the player gets no further. Gives the trial, and how far past the stage's edge its side got. */
function pushed(
  game: Game,
  steering: Steering,
  way: Way,
  push: (trial: Trial) => void,
): { trial: Trial; reach: number; wraps: boolean } {
  const trial = sustained(game);
  const along = (place: Point): number => place.x * WAYS[way].x + place.y * WAYS[way].y;
  const half = (WAYS[way].x === 0 ? STAGE_HEIGHT : STAGE_WIDTH) / 2;
  let [reach, wraps, still, last] = [-Infinity, false, 0, NaN];
  push(trial);
  for (let left = LONGEST_CROSSING; left > 0 && still < seconds(1.2) && !wraps; left--) {
    const actor = actorOf(trial.wait(1), steering.player);
    if (!actor) break;
    const box = opaqueBox(actor);
    reach = Math.max(
      reach,
      along({ x: way === 'left' ? box.left : box.right, y: way === 'down' ? box.bottom : box.top }) - half,
    );
    wraps = last > half / 2 && along(actor) < -half / 2;
    still = along(actor) === last ? still + 1 : 0;
    last = along(actor);
  }
  return { trial, reach, wraps };
}

export const reachesEdges = check({
  name: 'reaches-edges',
  help: 'Each key takes the player all the way to its side of the stage, in one jump or by travelling.',
  example: '{ keys: { left arrow: left, right arrow: right } }',
  settings: () => ({ keys: keyWays }),
  run(game, { keys }) {
    const steering = needSteering(game);
    const facts = { player: steering.player.name, keys: Object.keys(keys).join(', ') };
    const findings = Object.entries(keys).map(([name, way]) => {
      const { trial, reach } = pushed(game, steering, way, (each) => hold(each, name));
      const goes = goesItsWay(game, steering, name, way);
      if (goes.verdict !== 'pass') return goes;
      const x = Math.round(lookOf(trial, steering.player)?.x ?? 0);
      const message =
        reach > -NEAR_EDGE ? say('to-the-edges', facts) : say('stops-short', { ...facts, key: name, way, x });
      return holdsIf(reach > -NEAR_EDGE, message, { ...seen(trial), blocks: goes.evidence?.blocks ?? [] });
    });
    return isSome(findings) ? everyOf(findings) : fails(say('way-missing', { ...facts, way: 'left' }));
  },
});

export const movesSideways = check({
  name: 'moves-only-sideways',
  help: 'The keys move the player, and none moves it up or down.',
  run(game) {
    const steering = needSteering(game);
    const [player, responses] = [steering.player.name, workingKeys(game, steering)];
    const rising = responses.find(({ moves }) => Math.abs(sum(moves.map(({ y }) => y))) >= 1);
    if (rising) return fails(say('not-sideways', { player, key: rising.key }), shown(rising));
    return responses[0]
      ? holds(say('sideways', { player }), shown(responses[0]))
      : fails(say('way-missing', { player, way: 'left' }));
  },
});

/** The player pushed against each edge that its controls can take it to. */
function atTheEdges(game: Game, steering: Steering): ReturnType<typeof pushed>[] {
  const responses = workingKeys(game, steering).filter(({ spins }) => !spins);
  return WAY_NAMES.flatMap((way) => {
    const response = best(responses, ({ step }) => (wayOf(step) === way ? 1 : 0));
    if (steering.by === 'mouse')
      return pushed(game, steering, way, (trial) => point(trial, { x: 240 * WAYS[way].x, y: 180 * WAYS[way].y }));
    return response && wayOf(response.step) === way
      ? pushed(game, steering, way, (trial) => hold(trial, response.key))
      : [];
  });
}

export const wraps = check({
  name: 'wraps-around',
  help: 'Leaving one edge brings the player in at the opposite one.',
  run(game) {
    const steering = needSteering(game);
    const player = steering.player.name;
    const findings = atTheEdges(game, steering).map((push) =>
      holdsIf(push.wraps, say(push.wraps ? 'wraps' : 'no-wrap', { player }), seen(push.trial)),
    );
    return isSome(findings) ? anyOf(findings) : fails(say('no-wrap', { player }));
  },
});

/** A costume's corner may poke out by this much. */
const POKING = 8;

export const staysOnStage = check({
  name: 'stays-on-stage',
  help: 'The player is kept wholly on the stage, at two edges or more.',
  run(game) {
    const steering = needSteering(game);
    const pushes = atTheEdges(game, steering);
    const kept = pushes.filter((push) => !push.wraps && push.reach <= POKING && push.reach > -2 * NEAR_EDGE);
    const [isKept, example] = [kept.length >= 2, kept[0] ?? pushes[0]];
    return holdsIf(
      isKept,
      say(isKept ? 'kept-in' : 'sticks-out', { player: steering.player.name }),
      example && seen(example.trial),
    );
  },
});

/** A pointer may be drawn a little off its centre. */
const ON_THE_MOUSE = 25;

export const followsMouse = check({
  name: 'follows-mouse',
  help: 'A sprite stays with the mouse wherever it goes.',
  example: '{ of: crosshair }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { sprites, name } = need(game, of);
    const followers = [0, seconds(4)].flatMap((wait) => mouseFollowers(begin(game).wait(wait)));
    const closest = best(
      followers.filter(({ sprite }) => sprites.includes(sprite)),
      ({ lag }) => -Math.min(length(lag), 1000),
    );
    const isOn = !!closest && length(closest.lag) <= ON_THE_MOUSE && !!lookOf(closest.trial, closest.sprite)?.isSeen;
    return holdsIf(isOn, say(isOn ? 'follows' : 'lags', { sprite: name }), closest && seen(closest.trial));
  },
});
