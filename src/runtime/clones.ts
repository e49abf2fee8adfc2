import type { Actor } from './actor.ts';
import { startOwnHats } from './hats.ts';
import { sizeOfActor } from './holdings.ts';
import { bindVariables } from './variables.ts';

/** Scratch's limit, over all sprites. */
const MAX_CLONES = 300;

export function createClone(parent: Actor): void {
  const { cast, memory, pace, trace } = parent.runtime;
  if (parent.isStage || cast.cloneCount >= MAX_CLONES) return;
  memory.take(sizeOfActor(parent));
  const clone = cast.addClone(parent);
  bindVariables(clone);
  clone.requestRedraw();
  pace.changed = true;
  for (const list of clone.lists.values()) pace.spend(list.length >> 6);
  if (trace.detailed) trace.report(parent, { kind: 'clone-made', clone });
  startOwnHats(clone, 'clone', undefined, trace.because({ kind: 'clone' }));
}

/** Ends an actor's scripts, but for the running one, and drops the questions and sounds that they wait on. */
export function stopOtherScripts(actor: Actor): void {
  const { scheduler, sounds, questions, trace } = actor.runtime;
  for (const thread of actor.threads) {
    if (thread !== scheduler.active && thread.status !== 'done') thread.end();
  }
  sounds.stopAwaitedBy(actor);
  questions.dropAskedBy(actor);
  if (trace.detailed && !actor.deleted) trace.report(actor, { kind: 'stop-others' });
}

/** Takes a clone, or a sprite that was deleted in the editor, off the stage. */
export function removeActor(actor: Actor): void {
  if (actor.deleted) return;
  const { cast, pace, trace } = actor.runtime;
  cast.remove(actor);
  stopOtherScripts(actor);
  actor.dropData();
  actor.requestRedraw();
  pace.changed = true;
  if (trace.detailed) trace.report(actor, { kind: 'clone-deleted' });
}
