import { defineMessages } from '../../messages/index.ts';
import { isFall, type Track } from '../observations/index.ts';
import { lookAt, seconds, type Trial } from '../trial/index.ts';
import { remembered } from './game.ts';
import type { Kind, Wanted } from './kinds.ts';
import { keepAloft, keepAloftOnceBack, stopToppingUp } from './lifelines.ts';
import { Outcome } from './outcome.ts';

const say = defineMessages('dropping', { drop: 'I let {sprite} fall to the bottom.' });

const LONGEST_FALL = seconds(60);
/** Below this, a falling sprite may count as landed. */
const GROUND = -100;

/** Keeps the others of a kind from landing, so that only one thing happens. */
export function clearAway(trial: Trial, wanted: Wanted, spared?: number): void {
  trial.orders.set('clear away', (each) => {
    for (const look of each.now.looks) {
      if (look.serial === spared || !wanted(look) || look.y > GROUND / 2) continue;
      if (look.isClone) each.do({ remove: look.serial });
      else keepAloft(look.serial).order(each);
    }
  });
}

/** Runs until a falling sprite has gone, jumped back up or come to rest. */
export function letFall(trial: Trial, serial: number): void {
  const heightAt = (ago: number): number | undefined => lookAt(trial.at(trial.frame - ago), serial)?.y;
  trial.orders.delete(keepAloft(serial).name);
  trial.until(() => (heightAt(0) ?? -Infinity) < GROUND, LONGEST_FALL);
  // What the landing costs must stay lost, also where the score is only worked out from it a frame later.
  stopToppingUp(trial);
  trial.until(() => {
    const now = heightAt(0);
    const before = heightAt(1);
    const earlier = heightAt(seconds(0.6));
    return now === undefined || (before !== undefined && before < GROUND && (now > before || now === earlier));
  }, LONGEST_FALL);
}

/** Twins that differ in whether one falling sprite or clone gets to land, far from the player. */
function drop(start: Trial, { first }: Track): Outcome {
  const { serial, sprite } = first;
  clearAway(start, (look) => look.sprite === sprite, serial);
  const trial = start.fork();
  const twin = start.fork();
  clearAway(twin, (look) => look.sprite === sprite);
  letFall(trial, serial);
  const heightIn = (run: Trial, frame: number): number => lookAt(run.at(frame), serial)?.y ?? 0;
  const low = trial.moments.findIndex(({ frame }) => frame > start.frame && heightIn(trial, frame) < GROUND);
  const from = (low < 0 ? trial.frame : low) - 1;
  const at = trial.frame;
  keepAloftOnceBack(trial, serial, from);
  // A sprite that glides cannot be held up, so it has no twin that does not land.
  const isHeldUp = heightIn(twin.waitFor(from + 2), from + 2) > GROUND;
  const subject = lookAt(trial.at(from), serial) ?? first;
  const deed = say('drop', { sprite: sprite.name });
  return new Outcome({ trial, twin: isHeldUp ? twin : undefined, from, at, subject, deed });
}

export const dropOf = remembered((_game, { tracks }: Kind): Outcome | undefined => {
  const track = tracks.find(isFall);
  return track && drop(track.trial.rewoundTo(track.start + 1), track);
});
