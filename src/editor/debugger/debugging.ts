import { batch, effect, signal } from '@preact/signals';
import type { Actor, Thread } from '../../runtime/index.ts';
import { fullScreen, stageView } from '../stage/view.ts';
import { drawer } from '../state/drawer.ts';
import { countFrame, runtime } from '../state/live.ts';
import { reveal } from '../state/reveal.ts';
import { settle, target } from '../state/store.ts';

const SLOWNESS = 6;

export const isPaused = signal(false);
export const slowMotion = signal(false);
export const outlines = signal(false);
/** The block that a script is about to run, while the debugger holds it there. */
export const held = signal<{ thread: Thread; targetId: string; blockId: string } | undefined>(undefined);
/** The game runs only until this script comes to its next block. Any script will do if it is absent or ends. */
export const stepping = signal<{ thread?: Thread } | undefined>(undefined);
/** The sprite or clone whose values are shown. */
export const inspected = signal<Actor | undefined>(undefined);
/** Block ids, by the id of their sprite. They last until another project is opened. */
const breakpoints = signal<ReadonlyMap<string, readonly string[]>>(new Map());

export function breakpointsOf(targetId: string): readonly string[] {
  return breakpoints.value.get(targetId) ?? [];
}

export function toggleBreakpoint(targetId: string, blockId: string): void {
  const own = breakpointsOf(targetId);
  const next = own.includes(blockId) ? own.filter((id) => id !== blockId) : [...own, blockId];
  breakpoints.value = new Map(breakpoints.value).set(targetId, next);
}

function pausesAt(thread: Thread, blockId: string): boolean {
  const targetId = thread.actor.family.target.id;
  const step = stepping.peek();
  const isOver = !step?.thread || step.thread.status === 'done' || !step.thread.listed;
  const isStep = step !== undefined && (isOver || step.thread === thread);
  if (!isStep && !breakpoints.peek().get(targetId)?.includes(blockId)) return false;
  batch(() => {
    isPaused.value = true;
    stepping.value = undefined;
    held.value = { thread, targetId, blockId };
    inspected.value = thread.actor;
  });
  // Changing sprite can edit the project, which must wait until the script has been put on hold.
  queueMicrotask(() => {
    drawer.value = 'debugger';
    reveal(targetId, blockId);
    countFrame();
  });
  return true;
}

export function pause(): void {
  isPaused.value = true;
}

export function resume(): void {
  batch(() => {
    isPaused.value = false;
    held.value = stepping.value = undefined;
  });
}

/** A script of the sprite or clone that is being looked at. */
function threadInView(): Thread | undefined {
  const members = runtime.peek()?.cast.families.get(target.peek().id)?.members ?? [];
  const chosen = members.find((member) => member === inspected.peek());
  return (chosen ? [chosen] : members).flatMap(({ threads }) => threads).find(({ status }) => status !== 'done');
}

export function nextBlock(): void {
  settle();
  batch(() => {
    isPaused.value = true;
    stepping.value = { thread: held.peek()?.thread ?? stepping.peek()?.thread ?? threadInView() };
    held.value = undefined;
  });
}

/** Runs one frame, or the rest of the one that is held. */
export function nextFrame(): void {
  settle();
  batch(() => {
    isPaused.value = true;
    held.value = stepping.value = undefined;
  });
  runtime.peek()?.step();
  countFrame();
}

/** Ties the debugger to the stage and the open project. Gives the function that unties it. */
export function startDebugging(): () => void {
  const endings = [
    runtime.subscribe(() => {
      resume();
      breakpoints.value = new Map();
      inspected.value = undefined;
    }),
    // A game that stayed paused or slow with the debugger out of sight would seem broken.
    effect(() => {
      if (drawer.value === 'debugger' && !fullScreen.value) return;
      resume();
      slowMotion.value = outlines.value = false;
    }),
    effect(() => {
      const mayPause = stepping.value !== undefined || [...breakpoints.value.values()].flat().length > 0;
      if (runtime.value) runtime.value.pausesAt = mayPause && !fullScreen.value ? pausesAt : undefined;
    }),
    effect(() => {
      const view = stageView.value;
      if (!view) return;
      view.paused = isPaused.value && !stepping.value;
      view.slowness = slowMotion.value ? SLOWNESS : 1;
    }),
  ];
  return () => endings.forEach((end) => end());
}
