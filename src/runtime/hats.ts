import type { Actor } from './actor.ts';
import type { Trigger } from './program.ts';
import type { Runtime } from './runtime.ts';
import { ScriptError, Thread } from './thread.ts';
import type { Cause } from './trace.ts';

/** Starts one sprite's or clone's hats of a kind, and adds their threads to `started`. */
export function startOwnHats(
  actor: Actor,
  trigger: Trigger,
  match: string | undefined,
  cause: Cause | undefined,
  started: Thread[] = [],
): void {
  const { scheduler } = actor.runtime;
  for (const entry of actor.family.entriesFor(trigger)) {
    if (match !== undefined && entry.match !== match) continue;
    if (trigger !== 'key') started.push(scheduler.restart(actor, entry, cause));
    else if (!scheduler.isRunning(actor, entry.id)) started.push(scheduler.start(actor, entry, cause));
  }
}

/** Starts hats from the front sprite or clone to the back, and then the stage's. Names match without case. */
export function startHats(runtime: Runtime, trigger: Trigger, name: string | undefined, cause?: Cause): Thread[] {
  const started: Thread[] = [];
  const match = name?.toUpperCase();
  const { layers } = runtime.cast;
  runtime.pace.spend(layers.length >> 3);
  if (!runtime.cast.hasHats(trigger)) return started;
  for (let index = layers.length - 1; index >= 0; index--) {
    startOwnHats(layers[index] ?? runtime.stage, trigger, match, cause, started);
  }
  startOwnHats(runtime.stage, trigger, match, cause, started);
  return started;
}

export function broadcast(sender: Actor, name: string): Thread[] {
  const { runtime } = sender;
  const { trace } = runtime;
  const started = startHats(runtime, 'message', name, trace.because({ kind: 'message', name }));
  if (trace.detailed) trace.report(sender, { kind: 'broadcast', name, receivers: started.length });
  return started;
}

/** Tests the hats that start when something turns true. Returns how many were tested and did not start. */
export function testHats(runtime: Runtime): number {
  if (!runtime.cast.hasHats('test')) return 0;
  const { scheduler, trace } = runtime;
  let idle = 0;
  for (const actor of [...runtime.cast.layers.toReversed(), runtime.stage]) {
    for (const entry of actor.family.entriesFor('test')) {
      if (scheduler.isRunning(actor, entry.id)) continue;
      const holds = test(new Thread(actor, entry, undefined));
      if (holds && !actor.testsThatHeld.has(entry.id)) scheduler.start(actor, entry, trace.because({ kind: 'test' }));
      else idle++;
      if (holds) actor.testsThatHeld.add(entry.id);
      else actor.testsThatHeld.delete(entry.id);
    }
  }
  return idle;
}

function test(thread: Thread): boolean {
  try {
    return thread.entry.test?.(thread.actor, thread) ?? false;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    thread.actor.runtime.warn(error.reason);
    return false;
  }
}
