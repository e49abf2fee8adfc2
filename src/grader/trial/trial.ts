import type { Message } from '../../messages/index.ts';
import { FRAMES_A_SECOND, OutOfMemory, type Actor, type Runtime, type TraceEvent } from '../../runtime/index.ts';
import { Footprint } from './footprint.ts';
import type { Lab } from './lab.ts';
import { Camera, type Moment } from './moment.ts';
import { actorBySerial, perform, type Action, type Replay, type Step } from './steps.ts';

/** What a frame costs besides its scripts' work: for itself, and for each sprite or clone. */
const FRAME_WORK = 10;
const ACTOR_WORK = 1;
/** A loop that reports more than this in one frame has said all that it has to say. */
const EVENTS_A_FRAME = 300;
/** Each frame that a game fills with polling leaves it this share of its turns, down to the fewest. */
const TURNS_KEPT = 1 / 4;
const FEWEST_TURNS = 150;

/** Something done before every frame, such as keeping a variable from running out. It keeps no state of its own. */
export type Order = (trial: Trial) => void;

export function seconds(count: number): number {
  return Math.round(count * FRAMES_A_SECOND);
}

/** A number of frames in seconds, to a tenth, for a sentence. */
export function inSeconds(frames: number): number {
  return Math.round((10 * frames) / FRAMES_A_SECOND) / 10;
}

const PLAYERS_DOING = new Set(['touch', 'key', 'click', 'mouse-down']);
/** Moments show these, so their events are kept only to name the block that answered the player. */
const SEEN_IN_MOMENTS = new Set(['move', 'turn', 'size', 'costume', 'visibility', 'graphic-effect', 'monitor']);

function isWorthKeeping(event: TraceEvent): boolean {
  const isRoutine = event.kind === 'variable' ? event.before === event.after : SEEN_IN_MOMENTS.has(event.kind);
  return !isRoutine || PLAYERS_DOING.has(event.cause?.kind ?? '');
}

/** One run of a project: steps go in, and a moment for each frame and the events between them come out. */
export class Trial {
  readonly lab: Lab;
  readonly seed: number;
  readonly runtime: Runtime;
  readonly steps: Step[];
  /** By frame. The first is the project as it was saved. */
  readonly moments: Moment[];
  readonly events: TraceEvent[];
  readonly orders: Map<string, Order>;
  private readonly camera: Camera;
  private readonly footprint: Footprint;
  private eventsThisFrame = 0;
  private isPerforming = false;

  constructor(lab: Lab, seed: number, past?: { readonly of: Trial; readonly frame: number; readonly steps: Step[] }) {
    this.lab = lab;
    this.seed = seed;
    this.runtime = lab.load(seed);
    this.camera = new Camera(this.runtime, lab.gauges);
    this.footprint = new Footprint(this.runtime);
    this.steps = past?.steps ?? [];
    this.moments = past?.of.moments.slice(0, past.frame + 1) ?? [this.camera.take()];
    this.events = past?.of.events.filter((event) => event.frame <= past.frame) ?? [];
    this.orders = new Map(past?.of.orders);
    for (const step of this.steps) {
      while (this.frame < step.frame - 1) this.runFrame();
      perform(this.runtime, step);
    }
    while (this.frame < (past?.frame ?? 0)) this.runFrame();
    this.runtime.trace.listen((event) => this.record(event));
  }

  get frame(): number {
    return this.runtime.clock.frame;
  }

  get now(): Moment {
    return this.at(this.frame);
  }

  at(frame: number): Moment {
    return this.moments[Math.max(0, Math.min(frame, this.moments.length - 1))] as Moment;
  }

  actor(serial: number): Actor | undefined {
    return actorBySerial(this.runtime, serial);
  }

  /** Another trial that has gone the same way so far. */
  fork(): Trial {
    return new Trial(this.lab, this.seed, { of: this, frame: this.frame, steps: [...this.steps] });
  }

  /** Another trial that has gone the same way up to an earlier frame. */
  rewoundTo(frame: number): Trial {
    const steps = this.steps.filter((step) => step.frame <= frame);
    return new Trial(this.lab, this.seed, { of: this, frame, steps });
  }

  do(action: Action, note?: Message): void {
    this.steps.push({ ...action, frame: this.frame + 1, ...(note && { note }) });
    this.isPerforming = true;
    perform(this.runtime, action);
    this.isPerforming = false;
  }

  step(): void {
    for (const order of this.orders.values()) order(this);
    this.eventsThisFrame = 0;
    const work = this.runFrame();
    const moment = this.camera.take();
    this.footprint.addMoment(moment, this.now, this.camera.newLooks);
    this.moments.push(moment);
    this.slowDownPolling(work);
  }

  wait(frames: number): this {
    return this.waitFor(this.frame + frames);
  }

  waitFor(frame: number): this {
    while (this.frame < frame) this.step();
    return this;
  }

  /** Runs until the test holds, for at most so many frames. Returns whether it held. */
  until(test: () => boolean, frames: number): boolean {
    for (let left = frames; left > 0; left--) {
      if (test()) return true;
      this.step();
    }
    return test();
  }

  /** The events of the frames after `from`, up to and with `to`. */
  eventsBetween(from: number, to: number = this.frame): TraceEvent[] {
    const start = this.events.findLastIndex((event) => event.frame <= from) + 1;
    return this.events.slice(start).filter((event) => event.frame <= to);
  }

  /** Whether the grader put a sprite or clone somewhere, in the frames from one up to and with another. */
  hasPut(serial: number, first = 0, last = Infinity): boolean {
    return this.steps.some((step) => 'put' in step && step.put === serial && step.frame >= first && step.frame <= last);
  }

  /** Whether the grader took a clone away. */
  hasRemoved(serial: number): boolean {
    return this.steps.some((step) => 'remove' in step && step.remove === serial);
  }

  replay(frames: number): Replay {
    return { seed: this.seed, steps: this.steps.filter((step) => step.frame <= frames), frames };
  }

  /** Gives the work that the scripts did. */
  private runFrame(): number {
    const { scheduler, cast } = this.runtime;
    const before = scheduler.work;
    this.lab.hold(this.footprint.growth());
    this.runtime.step();
    if (this.runtime.outOfMemory) throw new OutOfMemory(this.runtime.outOfMemory);
    this.lab.hold(this.footprint.growth());
    const work = scheduler.work - before;
    this.lab.spend(work + FRAME_WORK + ACTOR_WORK * cast.layers.length);
    return work;
  }

  /** A game that spins while nothing is redrawn is played as on a slower computer, or it would use up the budget. */
  private slowDownPolling(work: number): void {
    const { scheduler, pace } = this.runtime;
    const turns = Math.floor(scheduler.turnsAFrame * TURNS_KEPT);
    if (!pace.redraw && work >= scheduler.turnsAFrame / 2 && turns >= FEWEST_TURNS) this.do({ turns });
  }

  /** What the grader does itself is no event of the game's. */
  private record(event: TraceEvent): void {
    if (event.kind === 'clone-deleted') this.footprint.addDeletedClone(event.actor);
    if (this.isPerforming || !isWorthKeeping(event)) return;
    if (this.eventsThisFrame++ >= EVENTS_A_FRAME && event.kind !== 'stop-all') return;
    this.events.push(event);
    this.footprint.addEvent(event);
  }
}
