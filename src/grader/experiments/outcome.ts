import type { Message } from '../../messages/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import {
  changesIn,
  distance,
  groupsOf,
  showingsIn,
  soundsIn,
  stopAllIn,
  sum,
  type Change,
  type Heard,
  type Showing,
} from '../observations/index.ts';
import { lookAt, seconds, type Gauge, type Look, type Trial } from '../trial/index.ts';

/** The same thing happening in both twins within this many frames is no effect of what was done. */
const SLACK = seconds(0.5);
/** Long enough for what follows a touch or a click at once. */
export const SOON = seconds(1.6);
/** Long enough for a game's last sounds and words. */
export const IN_THE_END = seconds(9);
/** A sprite that is this far from its twin, after one jump, has gone elsewhere. */
const ELSEWHERE = 30;

function keyOf(event: TraceEvent): string {
  const place = `${event.kind} ${event.actor.family.target.id} ${event.blockId}`;
  if (event.kind === 'variable') return `${place} ${Math.round(Number(event.after) - Number(event.before))}`;
  if (event.kind === 'sound-start') return `${place} ${event.playing.sound.name}`;
  return event.kind === 'speech' ? `${place} ${event.text}` : place;
}

/** Pairs each event with the earliest like it that is at most `slack` frames away, and gives what is left of both. */
function unpaired(own: TraceEvent[], others: TraceEvent[], slack: number): [TraceEvent[], TraceEvent[]] {
  const latestFirst = groupsOf(others.toReversed(), keyOf);
  const othersLeft = new Set(others);
  const ownLeft = own.filter((event) => {
    const alike: TraceEvent[] = latestFirst.get(keyOf(event)) ?? [];
    while ((alike.at(-1)?.frame ?? Infinity) < event.frame - slack) alike.pop();
    const partner = (alike.at(-1)?.frame ?? Infinity) <= event.frame + slack ? alike.pop() : undefined;
    if (partner) othersLeft.delete(partner);
    return !partner;
  });
  return [ownLeft, [...othersLeft]];
}

interface Circumstances {
  readonly trial: Trial;
  /** The same run without the one thing that was done. Without a twin, what is new is what had not happened before. */
  readonly twin?: Trial;
  /** Without a twin, events from elsewhere that are nothing new either. */
  readonly usual?: readonly TraceEvent[];
  /** The last frame before it. */
  readonly from: number;
  /** The frame in which it was over, if it took a while. */
  readonly at?: number;
  /** What was touched, clicked or dropped, as it looked before. */
  readonly subject?: Look;
  /** What the grader did, as a sentence. */
  readonly deed: Message;
}

/** What came of something that the grader did or let happen. It runs the game on for as long as it is asked about. */
export class Outcome {
  readonly trial: Trial;
  readonly twin: Trial | undefined;
  readonly from: number;
  readonly at: number;
  readonly subject: Look | undefined;
  readonly deed: Message;
  private readonly usual: readonly TraceEvent[];
  /** By the number of frames asked about. */
  private readonly knownEvents = new Map<number, TraceEvent[]>();

  constructor({ trial, twin, usual = [], from, at = from + 1, subject, deed }: Circumstances) {
    this.trial = trial;
    this.twin = twin;
    this.from = from;
    this.at = at;
    this.subject = subject;
    this.deed = deed;
    this.usual = usual;
  }

  /** Runs on, and gives the last frame of the time asked about. */
  watch(frames: number): number {
    const to = this.at + frames;
    this.trial.waitFor(to);
    this.twin?.waitFor(to + SLACK);
    return to;
  }

  /** The events that would not have happened otherwise. */
  events(frames: number): TraceEvent[] {
    const events = this.knownEvents.get(frames) ?? this.unusualEvents(this.watch(frames));
    this.knownEvents.set(frames, events);
    return events;
  }

  private unusualEvents(to: number): TraceEvent[] {
    const own = this.trial.eventsBetween(this.from, to);
    if (!this.twin) {
      const usual = new Set([...this.usual, ...this.trial.eventsBetween(-1, this.from)].map(keyOf));
      return own.filter((event) => !usual.has(keyOf(event)));
    }
    const [ownLeft, othersLeft] = unpaired(own, this.twin.eventsBetween(this.from, to + SLACK), 0);
    return unpaired(ownLeft, othersLeft, SLACK)[0];
  }

  changes(frames: number = SOON): Change[] {
    return changesIn(this.trial, this.events(frames));
  }

  changeOf(gauge: Gauge, frames: number = SOON): number {
    return sum(this.changes(frames).flatMap((change) => (change.gauge === gauge ? change.by : [])));
  }

  /** Each variable that it moved, and by how much. */
  totals(frames: number = SOON): { gauge: Gauge; by: number }[] {
    const totals = [...groupsOf(this.changes(frames), ({ gauge }) => gauge)];
    return totals.map(([gauge, all]) => ({ gauge, by: sum(all.map(({ by }) => by)) })).filter(({ by }) => by !== 0);
  }

  sounds(frames: number = SOON): Heard[] {
    const events = this.events(frames);
    this.trial.waitFor(this.at + frames + SLACK);
    return soundsIn(this.trial, events);
  }

  /** What came onto the stage. */
  signs(frames: number): Showing[] {
    const to = this.watch(frames);
    const others = this.twin && showingsIn(this.twin, this.from, to + SLACK);
    const before = new Set(showingsIn(this.trial, this.from - SLACK, this.from).map(({ sign }) => sign.key));
    const isUsual = ({ sign, start }: Showing): boolean =>
      others
        ? others.some((other) => other.sign.key === sign.key && other.start <= start + SLACK)
        : before.has(sign.key);
    return showingsIn(this.trial, this.from, to).filter((showing) => showing.start > this.from && !isUsual(showing));
  }

  /** The frame of a `stop all` that would not have come, or not so soon. */
  stopAll(frames: number): number | undefined {
    const stop = stopAllIn(this.trial, this.from, this.watch(frames));
    return stop !== undefined && this.twin && stopAllIn(this.twin, this.from, stop + 2) !== undefined
      ? undefined
      : stop;
  }

  /** When and how the subject left its place. Clones that `stop all` sweeps away do not count. */
  departure(frames: number = SOON): { frame: number; how: 'hidden' | 'moved' } | undefined {
    const { subject, trial, twin } = this;
    const to = this.watch(frames);
    const last = Math.min(to, (subject?.isClone ? (stopAllIn(trial, this.from, to) ?? Infinity) : Infinity) - 1);
    const isTakenOut = subject && twin?.hasRemoved(subject.serial);
    for (let frame = this.from + 1; subject && frame <= last; frame++) {
      const [look, before] = [frame, frame - 1].map((each) => lookAt(trial.at(each), subject.serial));
      const other = twin && lookAt(twin.at(frame), subject.serial);
      if (!look?.isSeen || look.size < subject.size / 5)
        return twin && !other && !isTakenOut ? undefined : { frame, how: 'hidden' };
      const wasPut = trial.hasPut(subject.serial, frame, frame);
      const jumps = before && !wasPut && distance(look, before) > ELSEWHERE;
      const glides =
        other &&
        distance(other, subject) < 1 &&
        distance(look, other) > ELSEWHERE &&
        !trial.hasPut(subject.serial, this.from + 1);
      if (glides) return { frame, how: 'moved' };
      if (jumps && (!other || distance(look, other) > ELSEWHERE)) return { frame, how: 'moved' };
    }
    return undefined;
  }
}
