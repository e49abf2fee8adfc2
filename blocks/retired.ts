/** For declaring a block of Scratch 2 that old files still hold. */
export const retired = { palette: 'none', help: 'An old block that does nothing.' } as const;

export const retiredCommand = { ...retired, facts: { idles: true }, run: (): void => {} };
