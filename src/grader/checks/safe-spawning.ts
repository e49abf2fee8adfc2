import { defineMessages } from '../../messages/index.ts';
import type { Actor } from '../../runtime/index.ts';
import { actorOf, begin, bringPlayer, mainSurvey, sustained, type Game, type Steering } from '../experiments/index.ts';
import { best, distance, distinct } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { seconds, type Point, type Trial } from '../trial/index.ts';
import { fails, holds, seen, unreached } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { needSteering } from './steering.ts';
import { appearancesIn } from './spawning.ts';

const say = defineMessages('safe-spawning', {
  unseen: 'I never saw {sprite} appear on the stage.',
  safe: 'I stood wherever {sprite} was about to appear, and it never appeared on top of {player}.',
  unsafe: 'I stood at x = {x, number}, y = {y, number}, and {sprite} appeared right on top of {player}.',
});

/** One that appears this near the player's middle is on top of it. */
const ON_TOP = 22;
const AMBUSHES = 8;
const GAMES_BEGUN = 24;
/** The player takes its stand this long before something is due. */
const LYING_IN_WAIT = seconds(1.5);

/** Watches a run in which the player can be touched, and takes each newcomer away once it has appeared. */
function watchArrivals(
  trial: Trial,
  { player }: Steering,
  { sprites }: Players,
  frames: number,
): { arrivals: (Point & { frame: number })[]; isUnsafe: boolean } {
  const members = (): Actor[] => sprites.flatMap(({ id }) => trial.runtime.cast.families.get(id)?.members ?? []);
  const arrivals: (Point & { frame: number })[] = [];
  const known = new Set<number>();
  for (const end = trial.frame + frames; trial.frame < end;) {
    const before = members();
    for (const { serial, isClone, visible } of before)
      if (visible && known.add(serial) && isClone) trial.do({ remove: serial });
    const made = trial
      .wait(1)
      .eventsBetween(trial.frame - 1)
      .flatMap((event) => (event.kind === 'clone-made' ? event.clone : []));
    const standing = actorOf(trial, player) ?? trial.runtime.cast.families.get(player.id)?.original;
    for (const actor of distinct([...before, ...made])) {
      if (!actor.visible || known.has(actor.serial) || !sprites.includes(actor.family.target)) continue;
      arrivals.push({ x: actor.x, y: actor.y, frame: trial.frame });
      if (standing && distance(actor, standing) < ON_TOP) return { arrivals, isUnsafe: true };
    }
    if (trial.runtime.isIdle) break;
  }
  return { arrivals, isUnsafe: false };
}

function unshielded(trial: Trial): Trial {
  trial.do({ shield: null, except: [] });
  return trial;
}

/** Chance is the same wherever the player stands, so it can stand just where a newcomer is due. */
function ambush(game: Game, steering: Steering, players: Players): Trial | undefined {
  const scouted = unshielded(sustained(game));
  const from = scouted.frame;
  const { arrivals, isUnsafe } = watchArrivals(scouted, steering, players, seconds(18));
  if (isUnsafe) return scouted;
  const due = distinct(
    arrivals.filter(({ frame }) => frame > from + 5),
    ({ x, y }) => `${Math.round(x / 60)} ${Math.round(y / 60)}`,
  );
  for (const { frame, ...place } of due.slice(-AMBUSHES)) {
    const trial = scouted.rewoundTo(Math.max(from, frame - LYING_IN_WAIT));
    trial.do({ shield: steering.party, except: [] });
    bringPlayer(game, trial, steering, place);
    if (watchArrivals(unshielded(trial), steering, players, Math.max(frame + 3 - trial.frame, seconds(4))).isUnsafe)
      return trial;
  }
  // Those that only come at the start are met by starting many games.
  for (let run = 1; run <= (due.length < 2 ? GAMES_BEGUN : 0); run++) {
    const trial = begin(game, run, { shield: [] });
    const start = trial.rewoundTo(Math.max(1, trial.frame - steering.delay));
    if (watchArrivals(start, steering, players, steering.delay + seconds(2)).isUnsafe) return start;
  }
  return undefined;
}

export const appearsSafely = check({
  name: 'appears-safely',
  help: 'None of a role appears on top of the player, wherever the player stands.',
  example: '{ of: zombie }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const steering = needSteering(game);
    const facts = { sprite: players.name, player: steering.player.name };
    const track = best(appearancesIn(mainSurvey(game), players).slice(0, 3), ({ start }) => start);
    if (!track) return unreached(['position'], say('unseen', facts));
    const trial = ambush(game, steering, players);
    if (!trial) return holds(say('safe', facts), seen(track.trial, track.start));
    const { x = 0, y = 0 } = trial.runtime.cast.families.get(steering.player.id)?.original ?? {};
    return fails(say('unsafe', { ...facts, x: Math.round(x), y: Math.round(y) }), seen(trial));
  },
});
