import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { InputError } from '../../messages/index.ts';
import { message } from './messages.ts';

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
  /** A PNG. */
  readonly thumbnail?: Uint8Array;
}

interface Schema extends DBSchema {
  cards: { key: string; value: Card };
  /** Each project as an .sb3, by its card's id. */
  files: { key: string; value: Uint8Array };
}

const FORMAT = 1;
const DATABASE_VERSION = 1;

/** Opens the database for one job, so that an open tab never holds up a newer release's upgrade. */
async function using<Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('blockstage', DATABASE_VERSION, {
    upgrade(created) {
      created.createObjectStore('cards', { keyPath: 'id' });
      created.createObjectStore('files');
    },
  }).catch((error: unknown) => {
    throw error instanceof DOMException && error.name === 'VersionError' ? new InputError(message('newer')) : error;
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}

/** The latest first. */
export async function listSaved(): Promise<Card[]> {
  const cards = await using((database) => database.getAll('cards'));
  return cards.toSorted((a, b) => b.savedAt - a.savedAt);
}

export function readSaved(id: string): Promise<{ card: Card; file: Uint8Array }> {
  return using(async (database) => {
    const reading = database.transaction(['cards', 'files']);
    const [card, file] = await Promise.all([
      reading.objectStore('cards').get(id),
      reading.objectStore('files').get(id),
    ]);
    if (card && card.format > FORMAT) throw new InputError(message('newer'));
    if (!card || !file) throw new InputError(message('not-here'));
    return { card, file };
  });
}

/** Stores the next revision of a project. It is refused, and false is given, if the stored one is not the one before. */
export function writeSaved(card: Omit<Card, 'format'>, file: Uint8Array): Promise<boolean> {
  return using(async (database) => {
    const writing = database.transaction(['cards', 'files'], 'readwrite', { durability: 'strict' });
    const write = async (): Promise<boolean> => {
      const stored = await writing.objectStore('cards').get(card.id);
      if (stored && stored.revision !== card.revision - 1) return false;
      await writing.objectStore('files').put(file, card.id);
      await writing.objectStore('cards').put({ format: FORMAT, ...card });
      return true;
    };
    const [written] = await Promise.all([write(), writing.done]);
    return written;
  });
}

export function deleteSaved(id: string): Promise<void> {
  return using(async (database) => {
    const deleting = database.transaction(['cards', 'files'], 'readwrite');
    await Promise.all([
      deleting.objectStore('cards').delete(id),
      deleting.objectStore('files').delete(id),
      deleting.done,
    ]);
  });
}
