import type { Target } from '../../project/index.ts';
import { lookAt, type Trial } from '../trial/index.ts';
import { signsAt, type Sign } from './signs.ts';

/** A sprite that has not moved for this many frames is standing. */
const STANDING = 4;

/** What a person sees that does not move about: texts, and the costumes, sizes and places of standing sprites. */
export function displayAt(trial: Trial, frame: number): Map<string, Sign> {
  const earlier = trial.at(frame - STANDING);
  const entries = signsAt(trial.lab, trial.at(frame)).flatMap((sign): [string, Sign][] => {
    if (sign.kind !== 'picture') return [[sign.key, sign]];
    const { serial, x, y, size, effects, sprite } = sign.look;
    const before = sprite.kind === 'stage' ? sign.look : lookAt(earlier, serial);
    const measures = [x, y, size, effects.ghost / 10].map(Math.round);
    return before?.x === x && before.y === y ? [[`${sign.key} ${measures.join(' ')}`, sign]] : [];
  });
  return new Map(entries);
}

/** What is on display in one trial and not in the other. */
export function displayedOnlyIn(
  trial: Trial,
  other: Trial,
  frame: number,
  otherFrame: number = frame,
): Map<string, Sign> {
  const others = displayAt(other, otherFrame);
  return new Map([...displayAt(trial, frame)].filter(([key]) => !others.has(key)));
}

/** The standing sprites that no longer look in a later frame as they did in an earlier one. */
export function spritesChanged(trial: Trial, before: number, after: number): Target[] {
  const signs = [...displayedOnlyIn(trial, trial, before, after).values()];
  return signs.flatMap((sign) => ('look' in sign ? sign.look.sprite : []));
}
