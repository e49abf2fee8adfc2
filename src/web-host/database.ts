import { openDB, type IDBPDatabase } from 'idb';
import { InputError } from '../messages/index.ts';
import { say } from './messages.ts';

/** Runs one job on a database of the browser's. */
type Using<Schema> = <Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>) => Promise<Result>;

/** It is opened for each job and closed again, so that an open tab never holds up a newer release's upgrade. */
export function browserDatabase<Schema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => unknown,
): Using<Schema> {
  return async (job) => {
    const database = await openDB<Schema>(name, version, { upgrade }).catch((error: unknown) => {
      throw error instanceof DOMException && error.name === 'VersionError' ? new InputError(say('newer')) : error;
    });
    try {
      return await job(database);
    } finally {
      database.close();
    }
  };
}
