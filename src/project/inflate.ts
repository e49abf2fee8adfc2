import { Inflate } from 'fflate';

/** Deflate expands about a thousandfold at most, so one step cannot run far past the declared size. */
const INFLATE_STEP = 16_384;

/** Nothing unless it comes to exactly that size. */
export function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    // Throws once the entry outgrows the size that it declared.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
