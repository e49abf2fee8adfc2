import { FORMAT, pointsOf, using, type Card, type RestorePoint } from './database.ts';
import { leastMissed } from './thinning.ts';

const MOST_POINTS = 12;
const INTERVAL_MS = 3 * 60_000;

/** Keeps a saved project as it is now, unless the last point is less than `gap` older. It fails without a word. */
export async function keepPoint(card: Omit<Card, 'format'>, file: Uint8Array, gap = 1): Promise<void> {
  await using(async (database) => {
    const times = (await database.getAllKeys('points', pointsOf(card.id))).map(([, savedAt]) => savedAt);
    // School computers' clocks also jump back.
    if (times.some((time) => Math.abs(card.savedAt - time) < gap)) return;
    await database.put('points', { ...card, format: FORMAT, file });
    if (times.length < MOST_POINTS) return;
    await database.delete('points', [card.id, leastMissed([...times, card.savedAt].toSorted((a, b) => a - b))]);
  }).catch(() => {});
}

export function keepPointIfDue(card: Omit<Card, 'format'>, file: Uint8Array): Promise<void> {
  return keepPoint(card, file, INTERVAL_MS);
}

/** The latest first. */
export async function listPoints(projectId: string): Promise<RestorePoint[]> {
  const points = await using((database) => database.getAll('points', pointsOf(projectId)));
  return points.filter(({ format }) => format <= FORMAT).toReversed();
}
