import { distance, isFall, meaningOf, wordsOf, lastStir, type Change, type Meaning } from '../observations/index.ts';
import { seconds, type Gauge, type Trial } from '../trial/index.ts';
import { isCounting } from './counting.ts';
import { isFrom, meet, type Meeting } from './contact.ts';
import { remembered, type Game } from './game.ts';
import { chanceAt, type Kind } from './kinds.ts';
import { SOON, type Outcome } from './outcome.ts';
import { lookOf } from './responses.ts';
import { steeringOf } from './steering.ts';

/** A touch that gets no answer is tried again this much later, in case the game had not quite begun. */
const RETRIES = [0, seconds(2.5), seconds(6)];

export const meetingWith = remembered((game, kind: Kind): Meeting | undefined => {
  const { trial } = kind.tracks[0];
  // A player who only goes sideways meets things as they fall.
  const [fall, ...falls] = steeringOf(game)?.isSideways ? kind.tracks.filter(isFall) : [];
  const tracks: Kind['tracks'] = fall ? [fall, ...falls] : kind.tracks;
  let meeting: Meeting | undefined;
  for (const later of RETRIES) {
    const chance = chanceAt({ ...kind, tracks }, tracks[0].start + later);
    const next = chance && meet(game, trial.rewoundTo(chance.frame), chance.track.first.serial);
    if (next?.isFelt) return next;
    meeting ??= next;
  }
  return meeting;
});

/** What a touch or a click did, in the terms that roles are told apart by. */
export interface Effects {
  readonly leaves: boolean;
  /** What it counted up or down. */
  readonly raises: readonly Gauge[];
  readonly lowers: readonly Gauge[];
  readonly news: Meaning | undefined;
  readonly stops: boolean;
  /** Whether the player was hidden or sent elsewhere. */
  readonly movesPlayer: boolean;
}

const TELLING = seconds(3.5);
const SENT_AWAY = 50;

export function newsIn(outcome: Outcome, frames: number): Meaning | undefined {
  const said = outcome.events(frames).flatMap((event) => (event.kind === 'speech' ? event.text : []));
  const texts = [...outcome.signs(frames).flatMap(({ sign }) => wordsOf(outcome.trial.lab, sign)), ...said];
  return texts.map(meaningOf).find((meaning) => meaning);
}

/** Whether the player is hidden, or jumps from where the grader or the last frame left it. */
function sendsAway(game: Game, { trial, at }: Outcome): boolean {
  const player = steeringOf(game)?.player;
  const frames = Array.from({ length: SOON }, (_, later) => at + later);
  return frames.some((frame) => {
    const [look, before] = [frame, frame - 1].map((each) => player && lookOf(trial, player, each));
    const put = trial.steps.findLast((step) => step.frame === frame && 'put' in step && step.put === look?.serial);
    const place = put && 'put' in put ? { x: put.at[0], y: put.at[1] } : before;
    const wraps = (axis: 'x' | 'y', edge: number): boolean =>
      !!look && !!place && Math.abs(look[axis] - place[axis]) > 2 * edge;
    return !look || (!!place && distance(look, place) > SENT_AWAY && !wraps('x', 220) && !wraps('y', 160));
  });
}

/** Whether everything comes to rest, in a game that would have gone on. */
function freezes({ trial, twin, at }: Outcome): boolean {
  const isAstir = (run: Trial): boolean => lastStir(run, at, at + TELLING) > at + TELLING - seconds(1.5);
  return !!twin && isAstir(twin) && !isAstir(trial);
}

export const effectsOf = remembered((game, outcome: Outcome): Effects => {
  const all = outcome.changes(TELLING).filter((change) => isCounting(game, change));
  // The player may have been put on a harmful colour, to touch something that lies there.
  const isByColour = ({ event: { cause } }: Change): boolean => cause?.kind === 'touch' && cause.with === 'colour';
  const isFelt = all.some((change) => !isByColour(change) && isFrom(change.event.cause, outcome.subject?.serial ?? -1));
  const counted = isFelt ? all.filter((change) => !isByColour(change)) : all;
  const totals = outcome.totals(TELLING).filter(({ gauge }) => counted.some((change) => change.gauge === gauge));
  return {
    leaves: outcome.departure(TELLING) !== undefined,
    raises: totals.filter(({ by }) => by > 0).map(({ gauge }) => gauge),
    lowers: totals.filter(({ by }) => by < 0).map(({ gauge }) => gauge),
    news: newsIn(outcome, TELLING),
    stops: outcome.stopAll(TELLING) !== undefined || freezes(outcome),
    movesPlayer: sendsAway(game, outcome),
  };
});
