import { endIn } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { remembered, type Game } from './game.ts';
import { leaveAlone, sustained } from './lifelines.ts';

/** A stretch of play in which the player is safe and does nothing. */
export interface Survey {
  readonly trial: Trial;
  readonly from: number;
  /** The last frame of play in it. */
  readonly to: number;
}

export function surveyFrom(trial: Trial, frames: number): Survey {
  const from = trial.frame;
  leaveAlone(trial, frames);
  return { trial, from, to: (endIn(trial, from) ?? trial.frame + 1) - 1 };
}

export const surveyOf = remembered((game, run: number, frames: number): Survey =>
  surveyFrom(sustained(game, run), frames),
);

/** The survey that roles are found in. It is long enough for a sprite that only turns up now and then. */
export function mainSurvey(game: Game): Survey {
  return surveyOf(game, 0, seconds(30));
}
