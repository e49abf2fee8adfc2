import { signal } from '@preact/signals';
import type { DBSchema, IDBPDatabase } from 'idb';
import { checkedDecisions, type Decisions, type Graded } from '../../classroom/index.ts';
import { browserDatabase } from '../../web-host/index.ts';

export interface ClassCard {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly started: number;
  readonly decisions: Decisions;
}

export interface ClassFile {
  readonly path: string;
  readonly modified: number;
  readonly bytes: Uint8Array;
}

/** Files and results are keyed by the class's id and then their own. */
interface Schema extends DBSchema {
  classes: { key: string; value: ClassCard };
  files: { key: [string, string]; value: ClassFile };
  results: { key: [string, string]; value: [string, Graded] };
}

/** Why the browser last refused to keep something. Grading goes on without it. */
export const storageError = signal<unknown>(undefined);

/** How many of the teacher's changes are on their way to the browser's storage. */
export const unsaved = signal(0);

const strictly = browserDatabase<Schema>('blockstage-classes', 1, (created) => {
  created.createObjectStore('classes', { keyPath: 'id' });
  created.createObjectStore('files');
  created.createObjectStore('results');
});

function using<T>(step: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  return strictly(step).catch((error: unknown) => void (storageError.value = error));
}

function checked(card: ClassCard): ClassCard {
  return { ...card, decisions: checkedDecisions(card.decisions) };
}

function within(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function listClasses(): Promise<ClassCard[]> {
  return ((await using((store) => store.getAll('classes'))) ?? []).toSorted((a, b) => b.started - a.started);
}

export function readClass(id: string): Promise<{ card?: ClassCard; files: ClassFile[]; results: [string, Graded][] }> {
  return strictly(async (store) => {
    const card = await store.get('classes', id);
    return {
      card: card && checked(card),
      files: await store.getAll('files', within(id)),
      results: await store.getAll('results', within(id)),
    };
  });
}

export async function keepCard(card: ClassCard): Promise<void> {
  await using((store) => store.put('classes', card));
}

/** The change is made to what is stored, so that two tabs on one class never undo each other. */
export async function keepChange(card: ClassCard, change: (decisions: Decisions) => Decisions): Promise<void> {
  unsaved.value++;
  await using(async (store) => {
    const writing = store.transaction('classes', 'readwrite');
    const stored = checked((await writing.store.get(card.id)) ?? card);
    await Promise.all([writing.store.put({ ...stored, decisions: change(stored.decisions) }), writing.done]);
  });
  unsaved.value--;
}

export async function keepFiles(id: string, files: readonly ClassFile[]): Promise<void> {
  await using((store) => Promise.all(files.map((file) => store.put('files', file, [id, file.path]))));
}

export async function keepResult(id: string, key: string, graded: Graded): Promise<void> {
  await using((store) => store.put('results', [key, graded], [id, key]));
}

/** All of the class's, unless `keys` are given. */
export async function forgetResults(id: string, keys?: readonly string[]): Promise<void> {
  const ranges = keys?.map((key) => IDBKeyRange.only([id, key])) ?? [within(id)];
  await using((store) => Promise.all(ranges.map((range) => store.delete('results', range))));
}

export async function deleteClass(id: string): Promise<void> {
  await forgetResults(id);
  await using((store) => Promise.all([store.delete('files', within(id)), store.delete('classes', id)]));
}
