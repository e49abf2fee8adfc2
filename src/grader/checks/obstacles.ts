import { defineMessages } from '../../messages/index.ts';
import { opaqueBox, type Actor } from '../../runtime/index.ts';
import {
  actorOf,
  bringPlayer,
  depthIn,
  levelsOf,
  middleOf,
  obstaclesIn,
  runUps,
  standing,
  workingKeys,
  type Game,
  type Obstacle,
  type Steering,
} from '../experiments/index.ts';
import { distance, length, minus } from '../observations/index.ts';
import type { Players } from '../roles/index.ts';
import { hold, lookAt, seconds, type Point, type Trial } from '../trial/index.ts';
import { fails, holds, seen, unreached, type Finding } from '../verdicts/finding.ts';
import { check, notFound } from './check.ts';
import { errandOf, errandSettings } from './levels.ts';
import { needSteering } from './steering.ts';

const say = defineMessages('obstacles', {
  none: 'I steered {player} at everything that looks like an obstacle, and nothing stopped it.',
  blocks: 'I steered {player} at {obstacle}, and sent {sprite} at it. Neither got through.',
  'others-cross': '{obstacle} stops {player}, but {sprite} goes right through it.',
  'no-others': '{obstacle} stops {player}, but I saw nothing else move that it could stop.',
});

const TRIES = 3;
const PUSHING = seconds(1.5);
/** A middle that gets this deep into an obstacle is going through it. */
const THROUGH = 4;

function radiusOf(actor: Actor): number {
  const { left, right, bottom, top } = opaqueBox(actor);
  return Math.max(right - left, top - bottom) / 2 + 2;
}

/** Where an actor's middle is in each of the next frames. */
function pathOf(trial: Trial, actor: Actor, frames: number): Point[] {
  const path: Point[] = [];
  for (let left = frames; left > 0; left--) {
    trial.step();
    if (actor.visible && !actor.deleted) path.push(middleOf(actor));
  }
  return path;
}

/** A trial in which the obstacle stopped the player, unless the player ever got through it. */
function stoppage(game: Game, start: Trial, steering: Steering, obstacle: Obstacle): Trial | undefined {
  const standIn = actorOf(start, steering.player);
  if (!standIn) return undefined;
  const offset = minus(standIn, middleOf(standIn));
  const tries = workingKeys(game, steering)
    .filter(({ step }) => length(step) > 0)
    .flatMap(({ key, step }) =>
      runUps(obstacle, step, radiusOf(standIn))
        .slice(0, 1)
        .map((place) => ({ key, place })),
    );
  const results = tries.slice(0, TRIES + 1).flatMap(({ key, place }) => {
    const trial = start.fork();
    const to = { x: place.x + offset.x, y: place.y + offset.y };
    bringPlayer(game, trial, steering, to);
    const actor = actorOf(trial.wait(2), steering.player);
    if (!actor || distance(actor, to) > 14) return [];
    trial.do({ shield: steering.party, except: obstacle.serials });
    hold(trial, key);
    return { trial, isThrough: depthIn(obstacle, pathOf(trial, actor, PUSHING)) >= THROUGH };
  });
  return results.some(({ isThrough }) => isThrough) ? undefined : results[0]?.trial;
}

/** For each of some movers, whether it went through when it was put just before the obstacle. */
function crossings(
  start: Trial,
  { has }: Players,
  obstacle: Obstacle,
): { trial: Trial; sprite: string; isThrough: boolean }[] {
  return start.now.looks
    .filter(has)
    .slice(0, 6)
    .flatMap((look) => {
      const way = minus(look, lookAt(start.at(start.frame - 1), look.serial) ?? look);
      const mover = start.actor(look.serial);
      if (!mover || length(way) === 0) return [];
      const offset = minus(mover, middleOf(mover));
      const tries = runUps(obstacle, way, radiusOf(mover))
        .slice(0, TRIES)
        .map((place) => {
          const trial = start.fork();
          trial.do({ put: look.serial, at: [place.x + offset.x, place.y + offset.y] });
          // One that glides goes back to its own way, and is watched there for longer.
          const actor = trial.actor(look.serial) as Actor;
          const isBack = distance(middleOf(trial.wait(1).actor(look.serial) ?? actor), place) > 25;
          return {
            trial,
            isThrough: depthIn(obstacle, pathOf(trial, actor, isBack ? seconds(12) : 2 * PUSHING)) >= THROUGH,
          };
        });
      const through = tries.filter(({ isThrough }) => isThrough);
      const example = through[0] ?? tries[0];
      return example
        ? { trial: example.trial, sprite: look.sprite.name, isThrough: through.length > tries.length / 2 }
        : [];
    });
}

export const blockedByObstacles = check({
  name: 'blocked-by-obstacles',
  help: 'On the first or second level there is a sprite, or a colour, that neither the player nor the members of a role can cross.',
  example: '{ of: rat, collect: garbage, goal: home }',
  settings: (vocabulary) => ({ of: vocabulary.sprite, ...errandSettings(vocabulary) }),
  run(game, { of, ...roles }) {
    const steering = needSteering(game);
    const movers = of.find(game);
    const errand = errandOf(game, roles);
    const others = [of, roles.collect, roles.goal].flatMap((role) => role.find(game) ?? []);
    const player = steering.player.name;
    let found: Finding | undefined;
    for (let level = 1; level <= 2; level++) {
      const start = levelsOf(game, errand, 0, level)[level - 1]?.fork().wait(seconds(1));
      if (!start) break;
      const still = standing(
        start,
        (look) => !others.some(({ has }) => has(look)) && !steering.party.includes(look.serial),
      );
      for (const obstacle of obstaclesIn(game, start, (look) => still.includes(look))) {
        const stopped = stoppage(game, start, steering, obstacle);
        if (!stopped) continue;
        const tried = movers
          ? [0, seconds(0.7)].flatMap((later) => crossings(start.fork().wait(later), movers, obstacle))
          : [];
        const crossing = tried.find(({ isThrough }) => isThrough);
        const facts = { player, obstacle: obstacle.name, sprite: crossing?.sprite ?? movers?.name ?? '' };
        if (movers && !crossing) return holds(say('blocks', facts), seen(stopped));
        found = crossing
          ? fails(say('others-cross', facts), seen(crossing.trial, start.frame + seconds(1)))
          : unreached(['touch'], say('no-others', facts), seen(stopped));
      }
      if (found) return found;
    }
    return notFound(
      game,
      say('none', { player }),
      seen(levelsOf(game, errand, 0, 1)[0]?.fork().wait(seconds(1)) as Trial),
    );
  },
});
