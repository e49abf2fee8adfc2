import { pressFlag, Trial, type Step } from '../trial/index.ts';
import { answering, type Answers } from './answers.ts';
import { remembered, type Game } from './game.ts';
import { repairsOf } from './repairs.ts';
import { TRY_AFTER, type Move, make } from './moves.ts';
import { sceneAt, Untouched, wayOn } from './way-on.ts';

export interface Start {
  /** Without the repairs that a game saved after its end needs. */
  readonly asSaved?: boolean;
  /** Those who touch nothing, from the flag on. */
  readonly shield?: readonly number[] | 'everyone';
  readonly answers?: Answers;
}

/** Presses the flag, and answers questions from then on. */
export function flagged(game: Game, seed: number, { shield, answers, asSaved }: Start = {}): Trial {
  const trial = new Trial(game.lab, seed);
  for (const { action, note } of asSaved ? [] : repairsOf(game)) trial.do(action, note);
  trial.orders.set('answer', answering(game, answers));
  if (shield) trial.do({ shield, except: [] });
  pressFlag(trial);
  return trial;
}

/** What a person must do after the green flag before the game is played. Most games need nothing. */
export const openingOf = remembered((game): readonly Move[] => {
  const trial = flagged(game, game.seed, { shield: 'everyone' });
  let found: { moves: Move[]; gain: number } = { moves: [], gain: 0 };
  for (const after of TRY_AFTER) {
    const way = wayOn(game, trial.waitFor(after));
    const [first, ...rest] = way?.moves ?? [];
    if (way && first && way.gain > found.gain) found = { moves: [{ ...first, after }, ...rest], gain: way.gain };
    if ((way && !way.isSlight) || !isIntroducing(trial)) break;
  }
  return found.moves;
});

/** Whether the stage is about to change by itself, in a game that shows no sign of being played yet. */
function isIntroducing(trial: Trial): boolean {
  const { trial: later, from, isLively } = new Untouched(trial);
  const isSpeaking = later.now.looks.some((look) => look.bubble);
  return !isLively && (isSpeaking || sceneAt(later, from) !== sceneAt(later, later.frame));
}

/** The first frame after the flag, or after the last press that it took to get into play. */
export function openedAt({ trial, from }: { readonly trial: Trial; readonly from: number }): number {
  const isPress = (step: Step): boolean => 'flag' in step || 'answer' in step || ('down' in step && step.down === true);
  return trial.steps.findLast((step) => step.frame <= from && isPress(step))?.frame ?? 1;
}

/** A run that has been taken past the title screen. */
export function opened(game: Game, seed: number, start: Start = {}): Trial {
  const trial = flagged(game, seed, start);
  for (const move of openingOf(game)) make(trial, move);
  return trial;
}
