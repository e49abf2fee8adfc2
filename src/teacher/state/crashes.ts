/**
 * A worker that runs out of memory takes its whole page with it, so the games in hand are noted where the next visit
 * finds them. The 1 is the version of what it holds.
 */
const STORAGE_KEY = 'blockstage.1.games-in-hand';

/** By result key, how often a game was begun and never ended. */
type Counts = Record<string, number>;

const inHand = new Set<string>();

function stored(): Counts {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as Counts;
  } catch {
    return {};
  }
}

function store(key: string, count: number): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...stored(), [key]: count > 0 ? count : undefined }));
  } catch {
    // Grading goes on without it.
  }
}

function crashesOf(key: string): number {
  return stored()[key] ?? 0;
}

/** Sorts games by whether the page has died never, once or twice while they were being played. */
export function byCrashes(keys: readonly string[]): Record<'safe' | 'suspect' | 'guilty', string[]> {
  return {
    safe: keys.filter((key) => crashesOf(key) === 0),
    suspect: keys.filter((key) => crashesOf(key) === 1),
    guilty: keys.filter((key) => crashesOf(key) > 1),
  };
}

export function noteBegun(key: string): void {
  inHand.add(key);
  store(key, crashesOf(key) + 1);
}

export function noteEnded(key: string): void {
  inHand.delete(key);
  store(key, 0);
}

/** Cancelling, or leaving the page, is no crash. */
export function noteCancelled(): void {
  for (const key of inHand) store(key, crashesOf(key) - 1);
  inHand.clear();
}
