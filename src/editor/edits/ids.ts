import { bytesToHex } from '@noble/hashes/utils.js';

/** An id for something new. Edits are handed their ids, which keeps them pure. */
export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(10)));
}
