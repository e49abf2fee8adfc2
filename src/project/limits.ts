import { InputError } from '../messages/index.ts';
import { say } from './messages.ts';

export const MEGABYTE = 1024 * 1024;

/** The most that a project may hold. Each is far above real work; docs/files.md states them for users. */
export const limits = {
  fileBytes: 100 * MEGABYTE,
  unpackedBytes: 250 * MEGABYTE,
  /** Parsed JSON takes many times its size in memory, so it has a lower limit than pictures and sounds. */
  programBytes: 30 * MEGABYTE,
  entries: 10_000,
  sprites: 1000,
  blocks: 200_000,
  /** Blocks inside blocks. The length of a stack does not count. */
  nesting: 500,
} as const;

export type Limit = keyof typeof limits;

/** Refuses an amount that is past its limit, naming the limit. */
export function checkLimit(limit: Limit, amount: number): void {
  if (amount <= limits[limit]) return;
  const most = limit.endsWith('Bytes') ? limits[limit] / MEGABYTE : limits[limit];
  throw new InputError(say(`limit-${limit}`, { most }));
}
