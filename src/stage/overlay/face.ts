import type { Monitor, Value } from '../../project/index.ts';
import type { Runtime } from '../../runtime/index.ts';

/** What a monitor's face is made from. A new face is made whenever any of it changes. */
export interface Subject {
  readonly runtime: Runtime;
  readonly monitor: Monitor;
  readonly title: string;
  readonly isEditing: boolean;
}

/** The inside of a monitor. */
export interface Face {
  readonly parts: readonly HTMLElement[];
  /** Shows what the runtime now holds. */
  refresh(): void;
}

export function read({ runtime, monitor }: Subject): Value {
  return runtime.monitors.valueOf(monitor);
}

/** Sets the variable at once, so that the next refresh does not undo what the player did. */
export function write({ runtime, monitor }: Subject, value: Value): void {
  runtime.monitors.operate(monitor.id, value);
}

/** Scratch's monitors show six decimals at most. */
export function shownText(value: Value): string {
  return String(typeof value === 'number' ? Number(value.toFixed(6)) : value);
}
