import type { Sound, Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { pow } from './maths.ts';
import type { Wait } from './thread.ts';
import { clamp, wrap } from './values.ts';
import { sleepUntil } from './waits.ts';

/** Scratch's limits. A pitch of 120 is an octave. */
const MAX_PITCH = 360;
const MAX_PAN = 100;
const PITCH_AN_OCTAVE = 120;

/** One playing of a sound. Its volume, pitch and pan are its actor's. */
export interface Playing {
  readonly sound: Sound;
  readonly actor: Actor;
  /** A script waits for it to finish. */
  readonly awaited: boolean;
  /** The time on the clock at which it will have finished. */
  endsAt: number;
}

/** How many times faster than recorded the actor's sounds play. */
export function playbackRate({ pitch }: Actor): number {
  return pitch === 0 ? 1 : pow(2, pitch / PITCH_AN_OCTAVE);
}

function findSound({ family: { target } }: Actor, wanted: Value): Sound | undefined {
  const named = target.sounds.find((sound) => sound.name === wanted);
  return named ?? target.sounds[wrap(parseInt(String(wanted), 10) - 1, target.sounds.length)];
}

/** The sounds that are playing, timed by the project's clock so that they last as long with no loudspeaker. */
export class Sounds {
  readonly playing = new Set<Playing>();

  /** A sprite and its clones share one player for each sound, so starting it again restarts it. */
  start(actor: Actor, wanted: Value, awaited = false): Playing | undefined {
    const sound = findSound(actor, wanted);
    if (!sound) return undefined;
    const { clock, media, trace } = actor.runtime;
    this.stopWhere((other) => other.sound === sound && other.actor.family === actor.family);
    const playing = { sound, actor, awaited, endsAt: clock.now + (1000 * media.seconds(sound)) / playbackRate(actor) };
    this.playing.add(playing);
    trace.report(actor, { kind: 'sound-start', playing });
    return playing;
  }

  *playUntilDone(actor: Actor, wanted: Value): Wait {
    const playing = this.start(actor, wanted, true);
    if (playing) yield* sleepUntil(actor, () => !this.playing.has(playing));
  }

  stopAll(): void {
    this.stopWhere(() => true);
  }

  stopAwaitedBy(actor: Actor): void {
    if (this.playing.size > 0) this.stopWhere((playing) => playing.awaited && playing.actor === actor);
  }

  /** Ends the sounds whose time is up. */
  finishDue(now: number): void {
    if (this.playing.size > 0) this.stopWhere((playing) => playing.endsAt <= now, true);
  }

  setVolume(actor: Actor, volume: number): void {
    actor.volume = clamp(volume, 0, 100);
    actor.runtime.trace.report(actor, { kind: 'sound-settings' });
  }

  setEffects(actor: Actor, pitch: number, pan: number): void {
    const { clock, trace } = actor.runtime;
    const oldRate = playbackRate(actor);
    actor.pitch = clamp(pitch, -MAX_PITCH, MAX_PITCH);
    actor.pan = clamp(pan, -MAX_PAN, MAX_PAN);
    const stretch = oldRate / playbackRate(actor);
    for (const playing of this.playing) {
      if (playing.actor === actor && stretch !== 1) playing.endsAt = clock.now + (playing.endsAt - clock.now) * stretch;
    }
    trace.report(actor, { kind: 'sound-settings' });
  }

  private stopWhere(test: (playing: Playing) => boolean, finished = false): void {
    for (const playing of this.playing) {
      if (!test(playing)) continue;
      this.playing.delete(playing);
      playing.actor.runtime.trace.report(playing.actor, { kind: 'sound-end', playing, finished });
    }
  }
}
