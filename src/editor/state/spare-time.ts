export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Ends once the page has nothing more urgent to do, in a browser that can tell. */
export function spareTime(): Promise<void> {
  return 'scheduler' in globalThis ? scheduler.postTask(() => {}, { priority: 'background' }) : nextTask();
}
