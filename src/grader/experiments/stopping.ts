import { changesOf, distance, stopAllIn, tracksIn, travelOf } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { clockOf } from './clock.ts';
import { remembered, type Game } from './game.ts';
import { kindsOf, spriteOf } from './kinds.ts';
import { IN_THE_END, type Outcome } from './outcome.ts';
import { actorOf, lookOf, respond } from './responses.ts';
import { begin, putPlayer, steeringOf, workingKeys } from './steering.ts';
import { mouseFollowers } from './mouse-steering.ts';

/** A game gets this long for its last words and sounds, and is then watched for this long. */
const LAST_WORDS = seconds(5);
const WATCHING = seconds(2.5);

/** What still goes on in a game that should be over. */
export type Leftover = 'clock' | 'player' | 'others';

function canSteer(game: Game, trial: Trial): boolean {
  const steering = steeringOf(game);
  if (!steering || !actorOf(trial, steering.player)) return false;
  if (steering.by === 'mouse') return mouseFollowers(trial).some(({ sprite }) => sprite === steering.player);
  // It may have been put inside a wall to touch something.
  const freed = trial.fork();
  const home = lookOf(begin(game), steering.player);
  if (home) putPlayer(freed, steering, home);
  return workingKeys(game, steering).some(({ key }) => respond(freed, steering.player, key).moves.length > 0);
}

/** Whether things that were part of play still move or turn up. */
function othersGoOn(game: Game, trial: Trial, from: number): boolean {
  const sprites = new Set(kindsOf(game).map(spriteOf));
  return tracksIn(trial, from, trial.frame, (look) => sprites.has(look.sprite)).some(
    (track) => track.isNew || (travelOf(track) > 10 && distance(track.first, track.last) > 0),
  );
}

/** Key hats still fire after everything else has stopped. A player that moves only by them is not being played. */
function steersByLoop(trial: Trial): boolean {
  const { threads } = trial.runtime.scheduler;
  return threads.some(({ actor }) => actor.visible && actor.family.entriesFor('key').length === 0);
}

/** Undefined if play has stopped: by `stop all`, or because the clock stands and the player can do nothing more. */
export const leftoverAfter = remembered((game, outcome: Outcome, mindsClock: boolean): Leftover | undefined => {
  if (stopAllIn(outcome.trial, outcome.from, outcome.watch(IN_THE_END)) !== undefined && !isFromTheClock(outcome))
    return undefined;
  const from = outcome.at + LAST_WORDS;
  const trial = outcome.trial.rewoundTo(from);
  const isSteered = canSteer(game, trial);
  trial.wait(WATCHING);
  const clock = mindsClock ? clockOf(game) : undefined;
  if (clock && changesOf(trial, clock, from).length > 0) return 'clock';
  const isAstir = othersGoOn(game, trial, from);
  const player = steeringOf(game)?.player;
  const isPolled = !!player && (actorOf(trial, player)?.threads.length ?? 0) > 0 && steersByLoop(trial);
  if (isSteered && (isAstir || isPolled)) return 'player';
  return !player && isAstir ? 'others' : undefined;
});

/** Whether the game would have stopped just then anyway. */
function isFromTheClock(outcome: Outcome): boolean {
  return outcome.twin !== undefined && outcome.stopAll(IN_THE_END) === undefined;
}
