import type { Actor } from './actor.ts';
import { Signal, type Thread, type Wait } from './thread.ts';

/** Yields once, and then until the frame's clock has moved on by that long. */
export function* waitSeconds(actor: Actor, seconds: number): Wait {
  const { clock } = actor.runtime;
  const start = clock.now;
  yield Signal.again;
  while (clock.now - start < 1000 * seconds) yield Signal.blocked;
}

/** Sleeps until the start of a later frame at which the test holds. */
export function* sleepUntil(actor: Actor, wakesWhen: () => boolean): Wait {
  const thread = actor.runtime.scheduler.active;
  if (!thread) return;
  thread.wakesWhen = wakesWhen;
  yield Signal.sleep;
  thread.justWoke = true;
}

export function sleepSeconds(actor: Actor, seconds: number): Wait {
  const { clock } = actor.runtime;
  const due = clock.now + 1000 * seconds;
  return sleepUntil(actor, () => clock.now >= due);
}

/** Waits for the threads that the running one has just started. */
export function waitForThreads(actor: Actor, threads: readonly Thread[]): Wait {
  const waiter = actor.runtime.scheduler.active;
  if (waiter) waiter.awaited = threads;
  return waitForAwaited(waiter);
}

function isListed(thread: Thread): boolean {
  return thread.listed;
}

function* waitForAwaited(waiter: Thread | undefined): Wait {
  while (waiter) {
    // One that was replaced still holds its calls, and the threads that it was waiting for itself.
    if (!waiter.awaited.every(isListed)) waiter.awaited = waiter.awaited.filter(isListed);
    if (waiter.awaited.length === 0) return;
    yield waiter.awaited.some((thread) => thread.status === 'ready') ? Signal.blocked : Signal.nextFrame;
  }
}
