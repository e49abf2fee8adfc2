import type { Target } from '../../project/index.ts';
import { endOfTrack, groupsOf, tracksIn, type Track } from '../observations/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { remembered, type Game } from './game.ts';
import { lookOf } from './responses.ts';
import { steeringOf } from './steering.ts';
import { mainSurvey, type Survey } from './survey.ts';

const MOST_KINDS_A_SPRITE = 6;
const MOST_KINDS = 48;
/** A sprite gets this long to appear properly before it is touched. */
const ARRIVAL = seconds(0.4);
const SHORTEST_STAY = 4;

export type Wanted = (look: Look) => boolean;

/** Sprites or clones that look alike, and so may be expected to act alike. */
export interface Kind {
  readonly tracks: readonly [Track, ...Track[]];
  readonly has: Wanted;
}

export function spriteOf({ tracks }: Kind): Target {
  return tracks[0].first.sprite;
}

function guiseOf({ costume, size, isClone }: Look): string {
  return `${costume} ${Math.round(size / 10)} ${isClone}`;
}

export function kindsIn({ trial, from, to }: Survey, wanted: Wanted): Kind[] {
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
  const steering = steeringOf(game);
  const { trial, from } = mainSurvey(game);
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
