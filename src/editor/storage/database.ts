import { deleteDB, type DBSchema, type IDBPDatabase } from 'idb';
import { browserDatabase } from '../../web-host/index.ts';

/** What the home page shows of a saved project. */
export interface Card {
  /** The version of this record and of the file beside it. */
  readonly format: number;
  readonly id: string;
  readonly name: string;
  /** Counts the saves, so that a tab can tell that another has saved since. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** A WebP or a PNG. */
  readonly thumbnail?: Uint8Array;
}

/** A project as it once was. */
export interface RestorePoint extends Card {
  /** An .sb3. */
  readonly file: Uint8Array;
}

/** Scripts or a whole sprite, kept for use in any project. */
export interface Keepsake {
  readonly format: number;
  readonly id: string;
  readonly kind: 'scripts' | 'sprite';
  readonly savedAt: number;
  /** A .sprite3. */
  readonly file: Uint8Array;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card };
  /** Each project as an .sb3, by its card's id. */
  files: { key: string; value: Uint8Array };
  points: { key: [id: string, savedAt: number]; value: RestorePoint };
  backpack: { key: string; value: Keepsake };
}

export const FORMAT = 1;
const DATABASE_VERSION = 1;

let databaseName = 'blockstage';

/** Each student of a studio has a database of their own. */
export function switchDatabase(name: string): void {
  databaseName = name;
}

function createStores(created: IDBPDatabase<Schema>): void {
  created.createObjectStore('cards', { keyPath: 'id' });
  created.createObjectStore('files');
  created.createObjectStore('points', { keyPath: ['id', 'savedAt'] });
  created.createObjectStore('backpack', { keyPath: 'id' });
}

export function using<Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  return browserDatabase<Schema>(databaseName, DATABASE_VERSION, createStores)(job);
}

/** The keys of one project's restore points. */
export function pointsOf(projectId: string): IDBKeyRange {
  return IDBKeyRange.bound([projectId, 0], [projectId, Infinity]);
}

export function deleteDatabase(): Promise<void> {
  return deleteDB(databaseName);
}

export function eraseEverything(): Promise<void> {
  return using(async (database) => {
    await Promise.all([...database.objectStoreNames].map((store) => database.clear(store)));
  });
}
