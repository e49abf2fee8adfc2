import { signal } from '@preact/signals';
import { findAssignment, type Assignment } from '../../assignments/index.ts';
import { noDecisions, taskFor } from '../../classroom/index.ts';
import { inEnglish } from '../../messages/index.ts';
import { dismissToast, stemOf, tell } from '../../ui/index.ts';
import { tryTo } from '../try-to.ts';
import { text } from '../messages.ts';
import { intakeOf, LocalClass } from './local-class.ts';
import { keepCard, readClass, type ClassFile } from './storage.ts';

const ADDRESS = '#class/';

/** Without a class, the start page shows. */
export const shown = signal<LocalClass | undefined>(undefined);

export function addressOf(id: string): string {
  return ADDRESS + id;
}

export async function followAddress(): Promise<void> {
  const { hash } = location;
  const id = hash.startsWith(ADDRESS) ? hash.slice(ADDRESS.length) : undefined;
  if (id === shown.value?.card.id) return;
  shown.value?.cancel();
  // An offer to undo is about the page that is being left.
  dismissToast();
  shown.value = undefined;
  if (id === undefined) return;
  await tryTo(async () => {
    const kept = await readClass(id);
    if (!kept.card) return tell(text('not-opened'), [text('not-found')]);
    const assignment = findAssignment(kept.card.decisions.assignment);
    const open = new LocalClass(kept.card, assignment, await taskFor(assignment), kept.results);
    if (location.hash === hash) await (shown.value = open).read(kept.files);
  });
}

export async function startClass(assignment: Assignment, files: readonly ClassFile[]): Promise<void> {
  const [first] = files;
  if (!first || intakeOf(files).handIns.length === 0) return tell(text('not-opened'), [text('no-projects')]);
  const started = Date.now();
  const [top = ''] = first.path.split('/');
  const isOneThing = files.every(({ path }) => path.split('/')[0] === top);
  const card = {
    id: started.toString(36),
    name: isOneThing ? stemOf(top) : text('class-name', { when: started }),
    title: inEnglish(() => assignment.title),
    started,
    decisions: noDecisions(assignment.id),
  };
  const open = new LocalClass(card, assignment, await taskFor(assignment));
  await keepCard(card);
  shown.value = open;
  location.hash = addressOf(card.id);
  await open.add(files);
}
