import { InputError } from '../../messages/index.ts';
import { FORMAT, pointsOf, using, type Card } from './database.ts';
import { message } from './messages.ts';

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

/** Deletes a project with its restore points. Gives the function that brings all of it back. */
export function deleteSaved(id: string): Promise<() => Promise<void>> {
  return using(async (database) => {
    const [card, file, points] = await Promise.all([
      database.get('cards', id),
      database.get('files', id),
      database.getAll('points', pointsOf(id)),
    ]);
    const deleting = database.transaction(['cards', 'files', 'points'], 'readwrite');
    await Promise.all([
      deleting.objectStore('cards').delete(id),
      deleting.objectStore('files').delete(id),
      deleting.objectStore('points').delete(pointsOf(id)),
      deleting.done,
    ]);
    return async () => {
      if (card && file) await writeSaved(card, file);
      await using((reopened) => Promise.all(points.map((point) => reopened.put('points', point))));
    };
  });
}
