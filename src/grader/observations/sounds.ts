import type { TraceEvent } from '../../runtime/index.ts';
import { seconds, type Trial } from '../trial/index.ts';

/** A sound that is cut off sooner than this is a click at most. */
const SHORTEST_HEARD = seconds(0.15);

export interface Heard {
  readonly event: TraceEvent;
  readonly name: string;
  /** The same for two playings that sound alike. */
  readonly identity: string;
  /** The frame in which it finished or was cut off. Infinity if it is still playing. */
  readonly end: number;
  /** Why the player did not get to hear it, if not. */
  readonly lost?: 'cut-off' | 'silent';
}

function heardFrom(trial: Trial, event: TraceEvent): Heard | undefined {
  if (event.kind === 'note' || event.kind === 'drum' || event.kind === 'voice') {
    const name =
      event.kind === 'voice' ? event.text : `${event.kind} ${event.kind === 'note' ? event.note : event.drum + 1}`;
    return { event, name, identity: name, end: event.frame + (event.kind === 'note' ? seconds(event.seconds) : 0) };
  }
  if (event.kind !== 'sound-start') return undefined;
  const { sound, actor } = event.playing;
  const later = trial.events.slice(trial.events.indexOf(event) + 1);
  const ending = later.find(
    (other) =>
      other.kind === 'sound-end' && other.playing.sound === sound && other.actor.family.target === actor.family.target,
  );
  const isCut = ending?.kind === 'sound-end' && !ending.finished && ending.frame - event.frame < SHORTEST_HEARD;
  const isSilent = actor.volume === 0 || trial.lab.media.seconds(sound) === 0;
  const identity = `${sound.asset.id} ${actor.pitch}`;
  const heard = { event, name: sound.name, identity, end: ending?.frame ?? Infinity };
  return isSilent || isCut ? { ...heard, lost: isSilent ? 'silent' : 'cut-off' } : heard;
}

/** The sounds, notes and voices that some events of a trial started. */
export function soundsIn(trial: Trial, events: readonly TraceEvent[]): Heard[] {
  return events.flatMap((event) => heardFrom(trial, event) ?? []);
}
