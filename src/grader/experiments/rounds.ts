import { newsOfEnd, reading, showingsIn, stopAllIn, tracksIn, type Sign, type Track } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { clockOf, timeLeftIn, zeroIn } from './clock.ts';
import { remembered, type Game } from './game.ts';
import type { Wanted } from './kinds.ts';
import { openedAt } from './opening.ts';
import { openWith, type Choice } from './settings.ts';

const LONGEST_ROUND = seconds(130);
/** With nothing new for this long, a round is over. */
const DROUGHT = seconds(9);
/** An end screen gets this long to be put up. */
export const PUTTING_UP = seconds(3);

/** A round of a game in which things turn up by the clock. Nothing is clicked in it. */
export interface Round {
  readonly trial: Trial;
  /** The frame in which it was started. */
  readonly from: number;
  /** Undefined if it goes on for ever, or never began. */
  readonly end: number | undefined;
}

export function arrivalsIn({ trial, from, end }: Round, things: Wanted): Track[] {
  return tracksIn(trial, from - 1, end ?? trial.frame, things).filter(({ isNew, looks }) => isNew && looks.length >= 2);
}

function isTimeRunning(game: Game, trial: Trial): boolean {
  const clock = timeLeftIn(game);
  const before = trial.at(trial.frame - seconds(2));
  const now = trial.now;
  return !!clock && reading(now, clock) > 0 && reading(now, clock) < reading(before, clock);
}

/** Runs on until `endOf` finds the end. Questions on the way in, and a count of 3, 2, 1, are not part of the round. */
function playOut(
  game: Game,
  trial: Trial,
  things: Wanted,
  endOf: (from: number) => number | undefined,
  most: number,
): Round {
  const from = openedAt({ trial: trial.wait(seconds(0.5)), from: trial.frame });
  for (;;) {
    const began = openedAt({ trial, from: Math.min(trial.frame, from + seconds(5)) });
    const end = endOf(began);
    const last = arrivalsIn({ trial, from: began, end }, things).at(-1)?.start;
    const isDry = trial.frame - (last ?? began) > DROUGHT && !isTimeRunning(game, trial);
    if (end !== undefined || isDry || trial.frame >= from + most)
      return { trial, from: began, end: end ?? (isDry ? last : undefined) };
    trial.wait(Math.min(seconds(4), from + most - trial.frame));
  }
}

function earliest(...frames: (number | undefined)[]): number | undefined {
  const first = Math.min(...frames.map((frame) => frame ?? Infinity));
  return first === Infinity ? undefined : first;
}

/** The round that a player gets who changes no setting. */
export const usualRound = remembered((game, things: Wanted): Round => {
  const trial = openWith(game, 0, []);
  const endOf = (from: number): number | undefined =>
    earliest(zeroIn(trial, clockOf(game), from + 2), stopAllIn(trial, from), newsOfEnd(trial, from + seconds(3)));
  return playOut(game, trial, things, endOf, LONGEST_ROUND);
});

/** What comes onto the stage when the usual round ends, and stays a while. */
export const endScreenOf = remembered((game, things: Wanted): Sign[] => {
  const { trial, from, end } = usualRound(game, things);
  if (end === undefined) return [];
  const showings = showingsIn(trial.waitFor(end + DROUGHT), from + seconds(0.5), end + DROUGHT);
  const inPlay = new Set(showings.filter(({ start }) => start < end - seconds(1.2)).map(({ sign }) => sign.key));
  const isNews = ({ sign }: { sign: Sign }): boolean =>
    !inPlay.has(sign.key) && !(sign.kind === 'picture' && things(sign.look));
  const isCount = ({ kind, text }: Sign): boolean =>
    kind !== 'picture' &&
    kind !== 'monitor' &&
    showings.some(
      ({ sign, start }) =>
        start < end - seconds(1.2) &&
        sign.kind === kind &&
        sign.text.replaceAll(/[-\d.]+/g, '') === text.replaceAll(/[-\d.]+/g, ''),
    );
  return showings
    .filter((showing) => isNews(showing) && showing.lasts >= seconds(0.4) && !isCount(showing.sign))
    .map(({ sign }) => sign);
});

/** A round with some choices made, played to its end, or for at `most` so many frames. */
export function roundWith(
  game: Game,
  things: Wanted,
  choices: readonly Choice[],
  { run = 0, most = LONGEST_ROUND } = {},
): Round {
  const trial = openWith(game, run, choices);
  const keys = new Set(endScreenOf(game, things).map(({ key }) => key));
  const screenIn = (from: number): number | undefined =>
    showingsIn(trial, from + 1, trial.frame).find(
      ({ sign, start, lasts }) => keys.has(sign.key) && (start > from + 1 || lasts > 10),
    )?.start;
  return playOut(
    game,
    trial,
    things,
    (from) => earliest(screenIn(from), zeroIn(trial, clockOf(game), from + 2), stopAllIn(trial, from - 1)),
    most,
  );
}
