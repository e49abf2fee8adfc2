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

export function* waitForThreads(threads: readonly Thread[]): Wait {
  while (threads.some((thread) => thread.listed)) {
    const canRun = threads.some((thread) => thread.listed && thread.status === 'ready');
    yield canRun ? Signal.blocked : Signal.nextFrame;
  }
}
