import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

/** No vowels, so that they spell nothing, and no two that are read as each other. */
const LETTERS = '23456789bcdfghjkmnpqrstvwxz';

export function randomLetters(count: number): string {
  return Array.from({ length: count }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** Short enough for a child to copy. What keeps it from being guessed is the limit on wrong tries. */
export function newCode(): string {
  return `${randomLetters(4)}-${randomLetters(4)}`.toUpperCase();
}

export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

function hashOf(contents: string | Uint8Array): Buffer {
  return createHash('sha256').update(contents).digest();
}

/** It takes as long wherever the two differ. */
export function isSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hashOf(given), hashOf(secret));
}

export function isCode(typed: string, code: string): boolean {
  const bare = (text: string): string =>
    text
      .normalize('NFKC')
      .toUpperCase()
      .replaceAll(/[^A-Z\d]/g, '');
  return isSecret(bare(typed), bare(code));
}

/** The same as the classroom's `digestOf`, by Node's much faster hash. */
export function quickDigest(contents: string | Uint8Array): string {
  return hashOf(contents).toString('hex').slice(0, 12);
}
