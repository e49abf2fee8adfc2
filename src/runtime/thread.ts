import type { Message } from '../messages/index.ts';
import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { say } from './messages.ts';
import type { Pace } from './pace.ts';
import type { Entry } from './program.ts';
import { SIZE, sizeOfValues } from './sizes.ts';
import type { Cause } from './trace.ts';

/** How many custom block calls may be in progress, over all scripts together. */
const MAX_CALL_DEPTH = 200_000;
/** The depth is checked at each multiple of this, where nested JavaScript calls also move to the thread's own stack. */
export const DEPTH_CHECK_INTERVAL = 256;
/** Scratch looks this many stack levels up for a call of the same block. */
const RECURSION_LEVELS = 6;

/** What a script yields. A number of 0 or more is a plain yield, and names the place in the code that made it. */
export const Signal = {
  /** A yield that "run without screen refresh" skips. */
  again: -1,
  /** Nothing can change until other scripts have run, or time has passed. */
  blocked: -2,
  nextFrame: -3,
  /** Until `thread.wakesWhen` holds at the start of a frame. */
  sleep: -4,
  call: -5,
  callAndYield: -6,
  end: -7,
  /** The debugger holds the whole frame. */
  pause: -8,
} as const;

/** A running script or custom block. */
export type Steps = Generator<number, unknown, void>;

/** A block that takes time. */
export type Wait = Generator<number, void, void>;

/**
 * An actor's custom block as a plain function, which returns true if it stopped midway. Its state is the place to go on from (0
 * in a new call), the two parts of each argument, and whatever else it saved.
 */
export type Resumable = (thread: Thread, depth: number, ...state: Saved[]) => boolean;

type Saved = Value | undefined;

interface Suspended {
  readonly resume: Resumable;
  readonly state: readonly Saved[];
}

/** Ends the script that is running, with a warning. */
export class ScriptError extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.key);
    this.reason = reason;
  }
}

/** A script's body, or one call of a custom block. Calls are kept here so that deep recursion needs no JS stack. */
interface Call {
  readonly steps: Steps;
  readonly caller: Call | undefined;
  readonly procedure: string;
  /** The stack level of the body, counting C-blocks and calls as Scratch does. */
  readonly level: number;
  readonly warp: boolean;
  /** What it counts as in memory, apart from the texts among its `values`. */
  readonly size: number;
  readonly values: readonly Saved[];
}

const NONE: readonly never[] = [];

export class Thread {
  readonly actor: Actor;
  readonly entry: Entry;
  readonly pace: Pace;
  status: 'ready' | 'next-frame' | 'asleep' | 'paused' | 'done' = 'ready';
  /** Whether it is still in the scheduler's list, which is what `broadcast and wait` waits on. */
  listed = true;
  wakesWhen: (() => boolean) | undefined;
  /** It woke from a sleep and has run no block since. Scratch skips a loop's yield then. */
  justWoke = false;
  /** The statement that is running, in traced and live mode. */
  blockId: string | undefined;
  /** Why it is running, in traced mode. */
  cause: Cause | undefined;
  /** What a block that starts scripts and waits is still waiting for. */
  awaited: readonly Thread[] = NONE;
  depth = 0;
  private call: Call;
  /** The plain functions that are stopping, from the innermost. */
  private suspended: Suspended[] | undefined;
  private yieldedIn: Call | undefined;
  private yieldedAt = 0;

  constructor(actor: Actor, entry: Entry, cause: Cause | undefined) {
    this.actor = actor;
    this.entry = entry;
    this.cause = cause;
    this.pace = actor.runtime.pace;
    const steps = entry.start(actor, this);
    this.call = { steps, caller: undefined, procedure: '', level: 0, warp: false, size: 0, values: NONE };
  }

  /** Enters a custom block from a call `nesting` C-blocks deep, and returns the signal for the caller to yield. */
  enter(
    steps: Steps,
    procedure: string,
    nesting: number,
    warp: boolean,
    size: number,
    values: readonly Saved[] = NONE,
  ): number {
    this.actor.runtime.memory.take(size);
    const caller = this.call;
    const level = caller.level + nesting + 1;
    const inWarp = warp || caller.warp;
    const yields = --this.pace.fuel < 0 || (!inWarp && this.isRecursion(procedure, level));
    if (++this.depth % DEPTH_CHECK_INTERVAL === 0) this.checkDepth();
    this.call = { steps, caller, procedure, level, warp: inWarp, size, values };
    if (inWarp) this.pace.changed = true;
    return yields ? Signal.callAndYield : Signal.call;
  }

  /** A plain function that must yield, or has nested too deep, leaves its state here. So does each of its callers. */
  suspend(resume: Resumable, ...state: Saved[]): true {
    (this.suspended ??= []).push({ resume, state });
    return true;
  }

  /** Enters the calls that were just suspended, and returns the signal for their caller to yield. */
  enterSuspended(): number {
    for (let next = this.suspended?.pop(); next; next = this.suspended?.pop()) {
      const { state: values } = next;
      const size = SIZE.call + SIZE.local * values.length;
      this.actor.runtime.memory.take(size);
      this.call = { steps: this.goOn(next), caller: this.call, procedure: '', level: 0, warp: true, size, values };
      this.depth++;
    }
    if (this.status === 'done') return Signal.end;
    if (this.depth % DEPTH_CHECK_INTERVAL === 0) this.checkDepth();
    return this.pace.fuel < 0 ? Signal.callAndYield : Signal.call;
  }

  /** Runs until the script yields or ends. */
  takeTurn(): void {
    // Code without screen refresh does not report its writes one by one.
    if (this.call.warp) this.pace.changed = true;
    for (;;) {
      const { call } = this;
      const step = call.steps.next();
      if (step.done) {
        if (!call.caller) return this.end();
        this.call = call.caller;
        this.depth--;
      } else if (step.value !== Signal.call && !(step.value === Signal.again && call.warp && --this.pace.fuel >= 0)) {
        return this.yieldWith(step.value);
      }
    }
  }

  end(): void {
    this.status = 'done';
    this.pace.changed = true;
  }

  sizeOfCalls(): number {
    let size = 0;
    for (let call = this.call; call.caller; call = call.caller) size += call.size + sizeOfValues(call.values);
    return size;
  }

  private *goOn(first: Suspended): Wait {
    let call: Suspended | undefined = first;
    while (call?.resume(this, this.depth, ...call.state)) {
      // The outermost of those that stopped is this call itself, which keeps its place on the stack.
      call = this.suspended?.pop();
      yield this.enterSuspended();
    }
  }

  private yieldWith(signal: number): void {
    if (signal !== this.yieldedAt || this.call !== this.yieldedIn) {
      this.pace.changed = true;
      this.yieldedAt = signal;
      this.yieldedIn = this.call;
    }
    if (signal >= 0 || this.status === 'done') return;
    if (signal === Signal.nextFrame) this.status = 'next-frame';
    else if (signal === Signal.sleep) this.status = 'asleep';
    else if (signal === Signal.pause) this.status = 'paused';
    else if (signal === Signal.end) this.end();
    // Without screen refresh Scratch would spin here until the frame's time is gone.
    else if (signal === Signal.blocked && this.call.warp) this.pace.fuel = 0;
  }

  private isRecursion(procedure: string, level: number): boolean {
    for (let call = this.call; call.caller && level - call.level <= RECURSION_LEVELS; call = call.caller) {
      if (call.procedure === procedure) return true;
    }
    return false;
  }

  private checkDepth(): void {
    const { threads } = this.actor.runtime.scheduler;
    const total = threads.reduce((sum, thread) => sum + thread.depth, 0);
    if (Math.max(total, this.depth) > MAX_CALL_DEPTH) {
      throw new ScriptError(say('too-deep', { sprite: this.actor.name, limit: MAX_CALL_DEPTH }));
    }
  }
}
