import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Decisions, Graded } from '../../classroom/index.ts';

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

type Database = IDBPDatabase<Schema>;

/** Why the browser last refused to keep something. Grading goes on without it. */
export const storageError = signal<unknown>(undefined);

let database: Promise<Database> | undefined;

async function using<T>(step: (database: Database) => Promise<T>): Promise<T | undefined> {
  try {
    database ??= openDB<Schema>('blockstage-classes', 1, {
      upgrade(created) {
        created.createObjectStore('classes', { keyPath: 'id' });
        created.createObjectStore('files');
        created.createObjectStore('results');
      },
    });
    return await step(await database);
  } catch (error) {
    storageError.value = error;
    return undefined;
  }
}

function within(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function listClasses(): Promise<ClassCard[]> {
  return ((await using((store) => store.getAll('classes'))) ?? []).toSorted((a, b) => b.started - a.started);
}

export function readClass(
  id: string,
): Promise<{ card?: ClassCard; files: ClassFile[]; results: [string, Graded][] } | undefined> {
  return using(async (store) => ({
    card: await store.get('classes', id),
    files: await store.getAll('files', within(id)),
    results: await store.getAll('results', within(id)),
  }));
}

export async function keepCard(card: ClassCard): Promise<void> {
  await using((store) => store.put('classes', card));
}

/** The change is made to what is stored, so that two tabs on one class never undo each other. */
export async function keepChange(card: ClassCard, change: (decisions: Decisions) => Decisions): Promise<void> {
  await using(async (store) => {
    const writing = store.transaction('classes', 'readwrite');
    const stored = (await writing.store.get(card.id)) ?? card;
    await Promise.all([writing.store.put({ ...stored, decisions: change(stored.decisions) }), writing.done]);
  });
}

export async function keepFiles(id: string, files: readonly ClassFile[]): Promise<void> {
  await using((store) => Promise.all(files.map((file) => store.put('files', file, [id, file.path]))));
}

export async function keepResult(id: string, key: string, graded: Graded): Promise<void> {
  await using((store) => store.put('results', [key, graded], [id, key]));
}

export async function forgetResults(id: string): Promise<void> {
  await using((store) => store.delete('results', within(id)));
}

export async function deleteClass(id: string): Promise<void> {
  await forgetResults(id);
  await using((store) => Promise.all([store.delete('files', within(id)), store.delete('classes', id)]));
}
