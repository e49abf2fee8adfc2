import type { Actor } from './actor.ts';
import { TURNS_A_FRAME, WORK_A_TURN, type Pace } from './pace.ts';
import type { Entry } from './program.ts';
import { SIZE } from './sizes.ts';
import type { Standstill } from './standstill.ts';
import { ScriptError, Thread } from './thread.ts';
import type { Cause } from './trace.ts';

/** Each runaway script halves the work that later ones get in that frame, up to this many times. */
const MAX_HALVINGS = 10;

function isPaused({ status }: Thread): boolean {
  return status === 'paused';
}

/** The list of running scripts, and Scratch's passes over it. */
export class Scheduler {
  threads: Thread[] = [];
  /** The thread that is taking its turn. */
  active: Thread | undefined;
  /** Keeps making passes although something was redrawn. */
  turbo = false;
  /** How many turns fill a frame in which nothing is redrawn. */
  turnsAFrame = TURNS_A_FRAME;
  /** How much work a thread may do in one turn. */
  workATurn = WORK_A_TURN;
  /** Ends a frame as soon as a pass changes nothing. The states are the same without it. */
  skipsIdlePasses = true;
  /** All turns, loop turns without screen refresh, calls and slow blocks so far. It is the same in every mode. */
  work = 0;
  private readonly pace: Pace;
  private readonly standstill: Standstill;
  private framePasses = 0;
  private frameTurns = 0;
  private frameWork = 0;
  private runaways = 0;
  /** The pass under way. It outlasts a call of `runFrame` only while the debugger holds it. */
  private pass: Thread[] | undefined;
  /** How many threads it began with. */
  private passLength = 0;
  private cursor = 0;
  private anyReady = false;

  constructor(pace: Pace, standstill: Standstill) {
    this.standstill = standstill;
    this.pace = pace;
  }

  get isPaused(): boolean {
    return this.pass !== undefined && !this.active;
  }

  isRunning(actor: Actor, scriptId: string): boolean {
    return actor.threads.some((thread) => thread.entry.id === scriptId && thread.status !== 'done');
  }

  start(actor: Actor, entry: Entry, cause: Cause | undefined): Thread {
    const thread = this.create(actor, entry, cause);
    this.threads.push(thread);
    return thread;
  }

  /** Starts a script, in the place of its running thread if it has one. */
  restart(actor: Actor, entry: Entry, cause: Cause | undefined): Thread {
    const old = actor.threads.find((thread) => thread.entry.id === entry.id);
    if (!old) return this.start(actor, entry, cause);
    const thread = this.create(actor, entry, cause);
    this.threads[this.threads.indexOf(old)] = thread;
    this.unlist(old);
    return thread;
  }

  /** Empties the list. As in Scratch, a pass that is under way still gives the later threads their turn. */
  clear(): void {
    this.active?.end();
    for (const thread of this.threads) this.unlist(thread);
    this.threads = [];
    if (!this.active) this.pass = undefined;
  }

  /** Wakes sleepers. `extraTurns` is what Scratch spends on shown monitors and on hats that did not fire. */
  beginFrame(extraTurns: number): void {
    for (const thread of this.threads) {
      if (thread.status === 'next-frame' || (thread.status === 'asleep' && thread.wakesWhen?.())) {
        thread.status = 'ready';
      }
    }
    this.pace.redraw = false;
    this.frameTurns = extraTurns;
    this.framePasses = 0;
    this.frameWork = 0;
    this.runaways = 0;
  }

  /** Makes passes until the frame is over or the debugger holds it. */
  runFrame(): void {
    do {
      if (!this.pass) this.beginPass();
      if (!this.continuePass()) return;
      this.endPass();
    } while (this.wantsAnotherPass());
  }

  private wantsAnotherPass(): boolean {
    if (!this.anyReady || this.threads.length === 0) return false;
    if (this.pace.redraw && !this.turbo) return false;
    const isIdle = !this.pace.changed && (!this.pace.rewrote || this.standstill.holds());
    if (isIdle && this.skipsIdlePasses) return false;
    return this.frameTurns < this.turnsAFrame && this.frameWork < this.workATurn;
  }

  private beginPass(): void {
    this.pass = this.threads;
    this.passLength = this.threads.length;
    this.cursor = 0;
    this.anyReady = false;
    this.pace.changed = false;
    this.pace.rewrote = false;
    this.standstill.beginPass(++this.framePasses);
    this.frameTurns += this.threads.length;
  }

  private continuePass(): boolean {
    const pass = this.pass ?? [];
    for (; this.cursor < pass.length; this.cursor++) {
      const thread = pass[this.cursor];
      if (thread?.status !== 'ready' && thread?.status !== 'paused') continue;
      const status = this.giveTurn(thread);
      if (status === 'paused') return false;
      if (status === 'ready') this.anyReady = true;
      // Scripts that keep starting each other make a pass without end. Those not reached run in the next frame.
      if (this.cursor >= this.passLength + TURNS_A_FRAME) {
        this.frameTurns = this.turnsAFrame;
        break;
      }
    }
    return true;
  }

  private giveTurn(thread: Thread): Thread['status'] {
    const { pace } = this;
    const allowance = this.workATurn >> Math.min(this.runaways, MAX_HALVINGS);
    if (thread.status !== 'paused') {
      pace.fuel = allowance;
      pace.setAside = 0;
    }
    thread.status = 'ready';
    this.run(thread);
    if (isPaused(thread)) return 'paused';
    if (pace.fuel < 0) this.runaways++;
    this.frameWork += allowance - pace.fuel;
    this.work += allowance - pace.fuel + 1 - (pace.fuel < 0 ? 0 : pace.setAside);
    return thread.status;
  }

  private run(thread: Thread): void {
    this.active = thread;
    try {
      thread.takeTurn();
    } catch (error) {
      thread.end();
      if (!(error instanceof ScriptError)) throw error;
      thread.actor.runtime.warn(error.reason);
    } finally {
      this.active = undefined;
    }
  }

  private endPass(): void {
    this.pass = undefined;
    const { threads } = this;
    let kept = 0;
    for (const thread of threads) {
      if (thread.status === 'done') this.unlist(thread);
      else threads[kept++] = thread;
    }
    if (kept < threads.length) {
      threads.length = kept;
      this.pace.changed = true;
    }
  }

  private create(actor: Actor, entry: Entry, cause: Cause | undefined): Thread {
    actor.runtime.memory.take(SIZE.thread);
    const thread = new Thread(actor, entry, cause);
    actor.threads.push(thread);
    this.pace.changed = true;
    this.pace.spend(3);
    return thread;
  }

  private unlist(thread: Thread): void {
    thread.listed = false;
    const { threads } = thread.actor;
    threads.splice(threads.indexOf(thread), 1);
  }
}
