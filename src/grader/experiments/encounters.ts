import {
  distance,
  endOfTrack,
  groupsOf,
  isFall,
  meaningOf,
  tracksIn,
  wordsOf,
  lastStir,
  type Change,
  type Meaning,
  type Track,
} from '../observations/index.ts';
import { seconds, type Gauge, type Look, type Trial } from '../trial/index.ts';
import { isCounting } from './counting.ts';
import { isFrom, meet, type Meeting } from './contact.ts';
import { remembered, type Game } from './game.ts';
import { SOON, type Outcome } from './outcome.ts';
import { lookOf } from './responses.ts';
import { steeringOf } from './steering.ts';
import { mainSurvey, type Survey } from './survey.ts';

const MOST_KINDS_A_SPRITE = 6;
const MOST_KINDS = 48;
/** A touch that gets no answer is tried again this much later, in case the game had not quite begun. */
const RETRIES = [0, seconds(2.5), seconds(6)];
/** A sprite gets this long to appear properly before it is touched. */
const ARRIVAL = seconds(0.4);
const SHORTEST_STAY = 4;

/** Sprites or clones that look alike, and so may be expected to act alike. */
export interface Kind {
  readonly tracks: readonly [Track, ...Track[]];
  readonly has: (look: Look) => boolean;
}

function guiseOf({ costume, size, isClone }: Look): string {
  return `${costume} ${Math.round(size / 10)} ${isClone}`;
}

export function kindsIn({ trial, from, to }: Survey, wanted: (look: Look) => boolean): Kind[] {
  const tracks = tracksIn(trial, from, to, wanted).filter(({ looks }) => looks.length >= SHORTEST_STAY);
  return [...groupsOf(tracks, ({ first }) => first.sprite)].flatMap(([sprite, own]) => {
    // A costume may be taken on a frame after showing.
    const costumesOf = ({ looks }: Track): Set<string> => new Set(looks.slice(2).map(guiseOf));
    const sets: { costumes: Set<string>; tracks: [Track, ...Track[]] }[] = [];
    for (const track of own) {
      const costumes = costumesOf(track);
      const alike = sets.find((set) => [...costumes].some((costume) => set.costumes.has(costume)));
      if (!alike?.tracks.push(track)) sets.push({ costumes, tracks: [track] });
      for (const costume of costumes) alike?.costumes.add(costume);
    }
    return sets.slice(0, MOST_KINDS_A_SPRITE).map(({ costumes, tracks: its }) => ({
      tracks: its,
      has: (look: Look) => look.sprite === sprite && (sets.length === 1 || costumes.has(guiseOf(look))),
    }));
  });
}

/** The clones of the player's sprite are other things, such as its bullets, unless one stands in for it. */
export function isPlayer(game: Game, { serial, sprite }: Look): boolean {
  const [steering, { trial, from }] = [steeringOf(game), mainSurvey(game)];
  if (!steering) return false;
  return steering.party.includes(serial) || (sprite === steering.player && !!lookOf(trial, sprite, from)?.isClone);
}

/** Everything on the stage in play, but the player. */
export const kindsOf = remembered((game): Kind[] =>
  kindsIn(mainSurvey(game), (look) => !isPlayer(game, look)).slice(0, MOST_KINDS),
);

/** The first time, from a frame on, at which one of a kind has arrived and will stay a while. */
export function chanceAt({ tracks }: Kind, earliest: number): { track: Track; frame: number } | undefined {
  const chances = tracks.map((track) => {
    const arrival = track.isNew ? Math.min(ARRIVAL, track.looks.length >> 2) : 0;
    return { track, frame: Math.max(earliest, track.start + arrival) };
  });
  return chances.find(({ track, frame }) => frame + 2 < endOfTrack(track));
}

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
