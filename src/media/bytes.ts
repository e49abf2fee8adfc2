import { strToU8 } from 'fflate';

/** Whether the bytes at an offset spell a format's tag, one character a byte. */
export function hasTag(bytes: Uint8Array, offset: number, tag: string): boolean {
  for (let i = 0; i < tag.length; i++) {
    if (bytes[offset + i] !== tag.charCodeAt(i)) return false;
  }
  return true;
}

const BASE64_DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/');

/** Twice as quick as `btoa`, which needs the bytes as text first. */
export function toBase64(bytes: Uint8Array): string {
  const digits = new Uint8Array(Math.ceil(bytes.length / 3) * 4);
  for (let from = 0, to = 0; from < bytes.length; from += 3) {
    const group = (bytes[from]! << 16) | ((bytes[from + 1] ?? 0) << 8) | (bytes[from + 2] ?? 0);
    for (let shift = 18; shift >= 0; shift -= 6) digits[to++] = BASE64_DIGITS[(group >> shift) & 63]!;
  }
  const padding = (3 - (bytes.length % 3)) % 3;
  digits.fill('='.charCodeAt(0), digits.length - padding);
  return new TextDecoder().decode(digits);
}

export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text), true);
}
