import { keyPhrase } from '../../../blocks/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { opaqueBox, STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { actorOf, lookOf, sustained, workingKeys, type Game, type Steering } from '../experiments/index.ts';
import { best, isSome } from '../observations/index.ts';
import { hold, point, seconds, type Point, type Trial } from '../trial/index.ts';
import { anyOf, everyOf, fails, holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { WAY, WAYS, type Way, WAY_NAMES, keyWays, needSteering, wayOf, goesItsWay } from './steering.ts';

const say = defineMessages('edges', {
  'way-missing': `I tried every key that the game uses, and none moves {player} ${WAY}.`,
  'stops-short': `I held {key} for a long time, and {player} stopped at x = {x, number}, short of the ${WAY} side.`,
  'to-the-edges': 'I held {keys}, and {player} went all the way to each side.',
  wraps: 'I steered {player} off the stage, and it came back in at the other side.',
  'no-wrap': 'I steered {player} to the edge, and it did not come back in at the other side.',
  'kept-in': 'I steered {player} against the edges, and all of it stayed on the stage.',
  'sticks-out': 'I steered {player} against the edges, and it did not stay wholly on the stage.',
});

/** A sprite whose side is this near an edge of the stage has got there. */
const NEAR_EDGE = 35;
const LONGEST_CROSSING = seconds(12);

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
  let reach = -Infinity;
  let wraps = false;
  let still = 0;
  let last = NaN;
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
    const facts = { player: steering.player.name, keys: keyPhrase(...Object.keys(keys)) };
    const findings = Object.entries(keys).map(([name, way]) => {
      const { trial, reach } = pushed(game, steering, way, (each) => hold(each, name));
      const goes = goesItsWay(game, steering, name, way);
      if (goes.verdict !== 'pass') return goes;
      const x = Math.round(lookOf(trial, steering.player)?.x ?? 0);
      const message =
        reach > -NEAR_EDGE
          ? say('to-the-edges', facts)
          : say('stops-short', { ...facts, key: keyPhrase(name), way, x });
      return holdsIf(reach > -NEAR_EDGE, message, { ...seen(trial), blocks: goes.evidence?.blocks ?? [] });
    });
    return isSome(findings) ? everyOf(findings) : fails(say('way-missing', { ...facts, way: 'left' }));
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
    const isKept = kept.length >= 2;
    const example = kept[0] ?? pushes[0];
    return holdsIf(
      isKept,
      say(isKept ? 'kept-in' : 'sticks-out', { player: steering.player.name }),
      example && seen(example.trial),
    );
  },
});
