import type { Message } from '../../messages/index.ts';
import type { Value } from '../../project/index.ts';
import { place, removeActor, setVariable, type Actor, type InputEvent, type Runtime } from '../../runtime/index.ts';
import type { Gauge } from './lab.ts';
import { shielding, type Shield } from './shield.ts';

/** What the grader does to a game between two frames. Sprites and clones are named by their `serial`. */
export type Action =
  | InputEvent
  | { readonly flag: true }
  | { readonly stop: true }
  | { readonly put: number; readonly at: readonly [x: number, y: number] }
  | { readonly remove: number }
  /** A variable, by its id and its owner. */
  | { readonly set: string; readonly of: number; readonly to: Value }
  /** How many turns fill a frame in which nothing is redrawn. */
  | { readonly turns: number }
  | Shield;

/** An action, the frame before which it happens, and a caption for it if a person watching would want one. */
export type Step = Action & { readonly frame: number; readonly note?: Message };

/** All that is needed to see a trial again: load the project with the seed, and `perform` each step before its frame. */
export interface Replay {
  readonly seed: number;
  readonly steps: readonly Step[];
  readonly frames: number;
}

export function setTo({ id, owner }: Gauge, to: Value): Action {
  return { set: id, of: owner, to };
}

export function actorBySerial({ stage, cast }: Runtime, serial: number): Actor | undefined {
  return stage.serial === serial ? stage : cast.layers.find((actor) => actor.serial === serial);
}

export function perform(runtime: Runtime, action: Action): void {
  if ('flag' in action) {
    runtime.greenFlag();
  } else if ('stop' in action) {
    runtime.stopAll();
  } else if ('put' in action) {
    const actor = actorBySerial(runtime, action.put);
    if (actor) place(actor, ...action.at);
  } else if ('remove' in action) {
    const actor = actorBySerial(runtime, action.remove);
    if (actor?.isClone) removeActor(actor);
  } else if ('set' in action) {
    const owner = actorBySerial(runtime, action.of);
    const cell = owner?.variables.get(action.set);
    if (owner && cell) setVariable(owner, cell, action.to);
  } else if ('turns' in action) {
    runtime.scheduler.turnsAFrame = action.turns;
  } else if ('shield' in action) {
    runtime.keepsApart = shielding(runtime, action);
  } else {
    runtime.input(action);
  }
}
