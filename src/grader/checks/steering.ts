import * as z from 'zod';
import { keyPhrase } from '../../../blocks/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { keyNamed } from '../../runtime/index.ts';
import {
  begin,
  lookOf,
  mouseFollowers,
  putPlayer,
  responseTo,
  steeringOf,
  workingKeys,
  type Game,
  type Response,
  type Steering,
} from '../experiments/index.ts';
import { distance, isSome, length, minus, rounded, sum } from '../observations/index.ts';
import { NobodyPlays, steered } from '../roles/index.ts';
import { say as sayOfRubric } from '../rubric/messages.ts';
import { complain, text } from '../rubric/settings.ts';
import { holdFor, seconds, tap, type Point } from '../trial/index.ts';
import { allOf, fails, holds, seen, type Finding } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';
import { check } from './check.ts';

export const WAY = '{way, select, left {left} right {right} up {up} other {down}}';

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
  sideways: 'Whichever key I held, {player} only moved sideways.',
  'not-sideways': 'I held {key}, and {player} moved up or down.',
});

export const WAYS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: 1 }, down: { x: 0, y: -1 } };
export type Way = keyof typeof WAYS;
export const WAY_NAMES = ['left', 'right', 'up', 'down'] as const;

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
export const key = text.refine((name) => keyNamed(name) !== undefined, 'it is not a key');
export const keyWays = z.record(key, z.enum(WAY_NAMES)).superRefine((keys, context) => {
  if (Object.keys(keys).length === 0) complain(context, sayOfRubric('no-keys'));
});

export function needSteering(game: Game): Steering {
  const steering = steeringOf(game);
  if (!steering) throw new NobodyPlays(steered('player').absence);
  return steering;
}

export function wayOf({ x, y }: Point): Way | undefined {
  if (x === 0 && y === 0) return undefined;
  return Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'down' : 'up';
}

function seenResponding({ trial, from }: Response): Evidence {
  return seen(
    trial,
    trial.frame,
    trial.eventsBetween(from).filter(({ cause }) => cause?.kind === 'key'),
  );
}

export function goesItsWay(game: Game, steering: Steering, name: string, way: Way): Finding {
  const response = responseTo(game, steering, name);
  const went = wayOf(response.step);
  const facts = { key: keyPhrase(name), player: steering.player.name, way };
  if (went === way) return holds(say('keys-work', { ...facts, keys: facts.key }), seenResponding(response));
  return fails(went ? say('wrong-way', { ...facts, went }) : say('no-move', facts), seenResponding(response));
}

/** How far one short press moves the player in all, away from the edges. */
function pressMoves({ player }: Steering, { key: name, trial: held, from }: Response): number {
  const trial = held.rewoundTo(from);
  const twin = held.rewoundTo(from);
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
    const facts = { player: steering.player.name, keys: keyPhrase(...Object.keys(keys)), step: step ?? 0 };
    const findings = Object.entries(keys).map(([name, way]) => {
      const finding = goesItsWay(game, steering, name, way);
      const response = responseTo(game, steering, name);
      if (finding.verdict !== 'pass' || step === undefined) return finding;
      const moved = rounded(length(response.step));
      const isExact = moved === step || rounded(pressMoves(steering, response)) === step;
      return isExact ? finding : fails(say('wrong-step', { ...facts, key: keyPhrase(name), moved }), finding.evidence);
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
    if (turning && goes) return holds(say('turn-and-go', { player }), seenResponding(turning));
    // One that never stands still takes a key's way for good, so what counts is where it then heads.
    const headingOf = (response: Response): Way | undefined => {
      if (!movesByItself(game, steering)) return wayOf(response.step);
      const trial = begin(game);
      putPlayer(trial, steering, { x: 0, y: 0 });
      holdFor(trial, response.key, 5);
      const [look, before] = [0, 1].map((ago) => lookOf(trial, steering.player, trial.frame - ago));
      return look && before && wayOf(minus(look, before));
    };
    const isRight = (response: Response): boolean =>
      (USUAL_WAYS[response.key] ?? headingOf(response)) === headingOf(response);
    const way = WAY_NAMES.find(
      (each) => !responses.some((response) => isRight(response) && headingOf(response) === each),
    );
    if (!way) return holds(say('four-ways', { player }), responses[0] && seenResponding(responses[0]));
    const meant = responses.find((response) => USUAL_WAYS[response.key] === way);
    return meant
      ? goesItsWay(game, steering, meant.key, way)
      : fails(say('way-missing', { player, way }), seen(begin(game)));
  },
});

export const movesSideways = check({
  name: 'moves-only-sideways',
  help: 'The keys move the player, and none moves it up or down.',
  run(game) {
    const steering = needSteering(game);
    const player = steering.player.name;
    const responses = workingKeys(game, steering);
    const rising = responses.find(({ moves }) => Math.abs(sum(moves.map(({ y }) => y))) >= 1);
    if (rising) return fails(say('not-sideways', { player, key: keyPhrase(rising.key) }), seenResponding(rising));
    return responses[0]
      ? holds(say('sideways', { player }), seenResponding(responses[0]))
      : fails(say('way-missing', { player, way: 'left' }));
  },
});
