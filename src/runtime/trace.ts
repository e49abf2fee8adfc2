import type { Message } from '../messages/index.ts';
import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import type { Clock } from './clock.ts';
import type { ListCell } from './list-cell.ts';
import type { Scheduler } from './scheduler.ts';
import type { Playing } from './sounds.ts';
import type { Cell } from './variables.ts';

/** What started a script, or what a script sensed on its way to a block. */
export type Reason =
  | { readonly kind: 'flag' | 'clone' | 'test' | 'mouse-down' | 'answer' }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'click'; readonly on: Actor }
  | { readonly kind: 'message' | 'backdrop'; readonly name: string }
  | { readonly kind: 'touch'; readonly with: Actor | 'edge' | 'mouse' | 'colour' };

/** One link in the chain from an effect back to the flag, a key, a click or a touch. */
export type Cause = Reason & {
  readonly frame: number;
  /** The sprite or clone, and the statement, that sent or sensed it. */
  readonly actor: Actor | undefined;
  readonly blockId: string | undefined;
  /** A very long chain, as of a message that sends itself, keeps only its first link and the latest ones. */
  readonly parent: Cause | undefined;
  /** How many links came before it. */
  readonly depth: number;
};

/** What is reported in every mode: all that the stage must play, and a run must log. */
type OutwardEffect =
  /** An empty text removes the bubble. */
  | { readonly kind: 'speech'; readonly style: 'say' | 'think'; readonly text: string }
  | { readonly kind: 'voice'; readonly text: string; readonly voice: string; readonly language: string }
  | { readonly kind: 'question'; readonly text: string }
  | { readonly kind: 'sound-start'; readonly playing: Playing }
  | { readonly kind: 'sound-end'; readonly playing: Playing; readonly finished: boolean }
  /** The actor's volume, pitch or pan changed. */
  | { readonly kind: 'sound-settings' }
  /** Instruments and drums count from 0; notes are MIDI numbers. */
  | { readonly kind: 'note'; readonly note: number; readonly instrument: number; readonly seconds: number }
  | { readonly kind: 'drum'; readonly drum: number }
  | { readonly kind: 'stop-all' }
  | { readonly kind: 'warning'; readonly message: Message };

/** What is reported in traced mode only. A write is reported even if it leaves the value as it was. */
type DetailedEffect =
  | { readonly kind: 'variable'; readonly cell: Cell; readonly before: Value; readonly after: Value }
  | { readonly kind: 'list'; readonly cell: ListCell }
  | { readonly kind: 'move'; readonly fromX: number; readonly fromY: number; readonly x: number; readonly y: number }
  | { readonly kind: 'turn' | 'size' | 'costume'; readonly before: number; readonly after: number }
  | { readonly kind: 'visibility'; readonly visible: boolean }
  | { readonly kind: 'graphic-effect' | 'clone-deleted' | 'stop-others' }
  | { readonly kind: 'clone-made'; readonly clone: Actor }
  | { readonly kind: 'monitor'; readonly id: string; readonly visible: boolean }
  | { readonly kind: 'broadcast'; readonly name: string; readonly receivers: number };

export type Effect = OutwardEffect | DetailedEffect;

export type TraceEvent = Effect & {
  readonly frame: number;
  /** Whom it happened to. */
  readonly actor: Actor;
  /** Whose script did it; absent for what happens between frames. */
  readonly by: Actor | undefined;
  readonly blockId: string | undefined;
  readonly cause: Cause | undefined;
};

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const LINKS_KEPT = 128;

function shorten(cause: Cause): void {
  let oldestKept: Writable<Cause> = cause;
  while (oldestKept.parent && cause.depth - oldestKept.depth < LINKS_KEPT) oldestKept = oldestKept.parent;
  while (oldestKept.parent?.parent) oldestKept.parent = oldestKept.parent.parent;
}

const NO_THREAD = { actor: undefined, blockId: undefined, cause: undefined };

/** Tells listeners what happens, and in traced mode why. */
export class Trace {
  readonly detailed: boolean;
  private listeners: readonly ((event: TraceEvent) => void)[] = [];
  private readonly clock: Clock;
  private readonly scheduler: Scheduler;

  constructor(clock: Clock, scheduler: Scheduler, detailed: boolean) {
    this.clock = clock;
    this.scheduler = scheduler;
    this.detailed = detailed;
  }

  /** Returns the function that stops listening. */
  listen(listener: (event: TraceEvent) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  report(actor: Actor, effect: Effect): void {
    if (this.listeners.length === 0) return;
    const thread = this.scheduler.active;
    const event = effect as Writable<TraceEvent>;
    event.frame = this.clock.frame;
    event.actor = actor;
    event.by = thread?.actor;
    event.blockId = thread?.blockId;
    event.cause = thread?.cause;
    this.tell(event);
  }

  // Nearly all events are of the next three kinds. They are made in one piece, which is several times faster.

  reportMove(actor: Actor, fromX: number, fromY: number): void {
    const { actor: by, blockId, cause } = this.scheduler.active ?? NO_THREAD;
    this.tell({
      kind: 'move',
      fromX,
      fromY,
      x: actor.x,
      y: actor.y,
      frame: this.clock.frame,
      actor,
      by,
      blockId,
      cause,
    });
  }

  reportChange(actor: Actor, kind: 'turn' | 'size' | 'costume', before: number, after: number): void {
    const { actor: by, blockId, cause } = this.scheduler.active ?? NO_THREAD;
    this.tell({ kind, before, after, frame: this.clock.frame, actor, by, blockId, cause });
  }

  reportWrite(actor: Actor, cell: Cell, before: Value, after: Value): void {
    const { actor: by, blockId, cause } = this.scheduler.active ?? NO_THREAD;
    this.tell({ kind: 'variable', cell, before, after, frame: this.clock.frame, actor, by, blockId, cause });
  }

  /** A new link on the running script's chain of causes, in traced mode. */
  because(reason: Reason): Cause | undefined {
    if (!this.detailed) return undefined;
    const thread = this.scheduler.active;
    const cause = reason as Writable<Cause>;
    cause.frame = this.clock.frame;
    cause.actor = thread?.actor;
    cause.blockId = thread?.blockId;
    cause.parent = thread?.cause;
    cause.depth = cause.parent ? cause.parent.depth + 1 : 0;
    if (cause.depth > LINKS_KEPT && cause.depth % LINKS_KEPT === 0) shorten(cause);
    return cause;
  }

  /** The running script sensed something. That is a cause until its `if` or its loop's turn ends. */
  sensed(reason: Reason): void {
    const thread = this.scheduler.active;
    if (thread) thread.cause = this.because(reason);
  }

  private tell(event: TraceEvent): void {
    const { listeners } = this;
    for (let index = 0; index < listeners.length; index++) listeners[index]?.(event);
  }
}
