import { MEGABYTE } from '../project/index.ts';
import { refusal } from './refusal.ts';

/** docs/studio.md states them for users. */
export const LIMITS = {
  /** A folder is named after it, and a letter may take four of the 255 bytes that a file system allows. */
  nameLetters: 50,
  stuckLetters: 200,
  students: 1000,
  attempts: 100,
  fileBytes: 50 * MEGABYTE,
  studentBytes: 500 * MEGABYTE,
  studioBytes: 20_000 * MEGABYTE,
  uploadSeconds: 120,
  /** By one address, which behind a proxy is everyone's. */
  joinsAMinute: 600,
  wrongCodesAMinute: 120,
  /** By one student. */
  handInsAMinute: 20,
  draftsAMinute: 60,
  requestsAMinute: 600,
};

export function checkFileSize(size: number, most = LIMITS.fileBytes): void {
  if (size > most) throw refusal('too-large', { most: most / MEGABYTE });
}

/** A name as it is stored: on one line, and without what is invisible or turns the writing round. */
export function checkedName(typed: string): string {
  const name = typed
    .replaceAll(/[\p{Cs}\p{Bidi_Control}\u200b\ufeff]/gu, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
  if (/[\p{L}\p{N}]/u.test(name) && Array.from(name).length <= LIMITS.nameLetters) return name;
  throw refusal('bad-name', { most: LIMITS.nameLetters });
}
