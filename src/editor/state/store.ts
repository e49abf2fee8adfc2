import { batch, computed, signal } from '@preact/signals';
import { bareProject } from '../../library/index.ts';
import { render, type Message } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';
import { dismissToast, toast } from '../../ui/index.ts';
import { patch } from '../edits/sharing.ts';
import { targetOf } from '../edits/targets.ts';
import { record, startHistory, stepBack, stepForward, type Place } from './history.ts';
import { text } from './messages.ts';

const history = signal(startHistory(bareProject()));
const place = signal<Place>({ targetId: '', tab: 'code' });

export const project = computed(() => history.value.project);
/** The sprite being edited, or the stage. */
export const target = computed(() => targetOf(project.value, place.value.targetId));
export const tab = computed(() => place.value.tab);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

const settlers = new Set<() => void>();

/** A view that reports its edits a moment late says here how to collect them at once. */
export function onSettle(collect: () => void): () => void {
  settlers.add(collect);
  return () => settlers.delete(collect);
}

/** Brings the project up to date with all that the user has done. */
export function settle(): void {
  for (const collect of settlers) collect();
}

/** Starts on another project, with a history of its own. */
export function begin(opened: Project): void {
  batch(() => {
    history.value = startHistory(opened);
    place.value = { targetId: (opened.sprites[0] ?? opened.stage).id, tab: 'code' };
    dismissToast();
  });
}

export function goTo(where: Partial<Place>): void {
  settle();
  place.value = { ...place.peek(), ...where };
}

interface EditOptions {
  readonly gesture?: string;
  /** Says what was done and offers to take it back, as every deletion should. */
  readonly offerUndo?: boolean;
}

export function edit(label: Message, change: (project: Project) => Project, options: EditOptions = {}): void {
  const before = history.peek();
  const after = record(before, change(before.project), { label, place: place.peek(), gesture: options.gesture });
  if (after === before) return;
  history.value = after;
  // An offer that outlived the next step would undo the wrong thing.
  if (options.offerUndo) toast(render(label), { label: text('undo'), run: undo });
  else if (after.past !== before.past) dismissToast();
}

/** Changes the project without a step to undo, for what is live state as much as it is the project's. */
export function amend(change: (project: Project) => Project): void {
  const before = history.peek();
  history.value = patch(before, { project: change(before.project) });
}

function travel(way: 'undone' | 'redone'): void {
  settle();
  const now = history.peek();
  const step = (way === 'undone' ? now.past : now.future).at(-1);
  if (!step) return;
  batch(() => {
    history.value = way === 'undone' ? stepBack(now) : stepForward(now);
    place.value = step.place;
  });
  toast(text(way, { step: step.label }));
}

export function undo(): void {
  travel('undone');
}

export function redo(): void {
  travel('redone');
}
