import { lookAt, seconds, type Moment, type Trial } from '../trial/index.ts';
import { meaningOf } from './meanings.ts';
import { wordsOf } from './painted.ts';
import { showingsIn } from './signs.ts';

/** Nothing has moved, appeared or been counted for this long: the game is over, or at least not going on. */
const STILLNESS = seconds(4);
/** Longer texts that speak of winning or losing are instructions. */
const LONGEST_NEWS = 60;
/** So are those that show this soon. */
const INTRODUCTION = seconds(0.5);

export function stopAllIn(trial: Trial, from: number, to: number = trial.frame): number | undefined {
  return trial.eventsBetween(from, to).find((event) => event.kind === 'stop-all')?.frame;
}

function stirsBetween(before: Moment, after: Moment): boolean {
  if (before.values !== after.values || before.looks.length !== after.looks.length) return true;
  return after.looks.some((look) => {
    const earlier = lookAt(before, look.serial);
    return earlier?.x !== look.x || earlier.y !== look.y;
  });
}

/** The last frame in which anything moved, came, went or was counted. */
export function lastStir(trial: Trial, from: number, to: number = trial.frame): number {
  let frame = to;
  while (frame > from && !stirsBetween(trial.at(frame - 1), trial.at(frame))) frame--;
  return frame;
}

/** The frame in which something first announced a win or a loss. */
export function newsOfEnd(trial: Trial, from: number, to: number = trial.frame): number | undefined {
  const isNews = (text: string): boolean => text.length <= LONGEST_NEWS && meaningOf(text) !== undefined;
  const showings = showingsIn(trial, from, to);
  const before = new Set(showings.filter(({ start }) => start === from).map(({ sign }) => sign.key));
  const fresh = showings.filter(({ sign }) => !before.has(sign.key));
  return fresh.find(({ sign, lasts }) => (lasts >= INTRODUCTION ? wordsOf(trial.lab, sign) : [sign.text]).some(isNews))
    ?.start;
}

/** When a game that was going on at `from` came to an end, if it did. */
export function endIn(trial: Trial, from: number, to: number = trial.frame): number | undefined {
  const stir = lastStir(trial, from, to);
  // In a game where nothing moves by itself, the last sprite to take its place ends nothing.
  const wasBusy = lastStir(trial, from, Math.max(from, stir - INTRODUCTION)) > from + INTRODUCTION;
  const isStill = wasBusy && to - stir >= STILLNESS;
  const stop = stopAllIn(trial, from, to) ?? (isStill ? stir : undefined);
  const news = newsOfEnd(trial, from + INTRODUCTION, stop ?? to);
  // News long before the end, such as a cheer at a high score, ended nothing.
  return news !== undefined && stop !== undefined && stop - news > 2 * STILLNESS ? stop : (news ?? stop);
}
