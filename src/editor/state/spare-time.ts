/** A running game may leave no time at all. */
const LONGEST_WAIT_MS = 2000;

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Ends once the page has nothing more urgent to do, in a browser that can tell. */
export function spareTime(): Promise<void> {
  if (!('requestIdleCallback' in globalThis)) return nextTask();
  return new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: LONGEST_WAIT_MS }));
}
