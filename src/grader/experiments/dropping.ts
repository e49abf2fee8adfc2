import { defineMessages } from '../../messages/index.ts';
import { endOfTrack, type Track } from '../observations/index.ts';
import { lookAt, seconds, type Trial } from '../trial/index.ts';
import { chanceAt, type Kind } from './encounters.ts';
import { remembered } from './game.ts';
import { Outcome } from './outcome.ts';
import { keepAloft } from './survey.ts';
import type { Wanted } from './touching-many.ts';

const say = defineMessages('dropping', { drop: 'I let {sprite} fall to the bottom.' });

const LONGEST_FALL = seconds(20);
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
  trial.until(() => {
    const [now, before, earlier] = [heightAt(0), heightAt(1), heightAt(seconds(0.6))];
    return now === undefined || (before !== undefined && before < GROUND && (now > before || now === earlier));
  }, LONGEST_FALL);
}

/** Twins that differ in whether one falling sprite gets to land, far from the player. */
export function drop(start: Trial, track: Track): Outcome {
  const { serial, sprite } = track.first;
  const deed = say('drop', { sprite: sprite.name });
  clearAway(start, (look) => look.sprite === sprite, serial);
  const [trial, twin] = [start.fork(), start.fork()];
  const { name, order } = keepAloft(serial);
  twin.orders.set(name, order);
  letFall(trial, serial);
  const low = trial.moments.findIndex(
    (moment) => moment.frame > start.frame && (lookAt(moment, serial)?.y ?? 0) < GROUND,
  );
  const from = (low < 0 ? trial.frame : low) - 1;
  // Once is enough: one that starts again from the top is kept from landing twice.
  if (!track.first.isClone)
    trial.orders.set(
      name,
      (each) =>
        each.frame > from + seconds(1) &&
        (lookAt(each.at(each.frame - 10), serial)?.y ?? GROUND) > GROUND / 2 &&
        order(each),
    );
  return new Outcome({
    trial,
    twin,
    from,
    at: trial.frame,
    subject: lookAt(trial.at(from), serial) ?? track.first,
    deed,
  });
}

export const dropOf = remembered((_game, kind: Kind): Outcome | undefined => {
  const high = kind.tracks.filter((track) => track.first.y > 0 && endOfTrack(track) > track.start + 3);
  const chance = chanceAt({ ...kind, tracks: [high[0] ?? kind.tracks[0]] }, 0);
  return chance && drop(chance.track.trial.rewoundTo(chance.track.start + 1), chance.track);
});
