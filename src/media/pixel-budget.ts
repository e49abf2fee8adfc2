/** Costumes that are in use together must fit, or they are drawn again and again. */
const MAX_BYTES = 400e6;

/** Something that keeps pixels which it can make again. */
export interface PixelCache {
  forgetPixels(): void;
}

let caches: WeakRef<PixelCache>[] = [];
let total = 0;

/** Call it before keeping pixels. A small file can have very many, so past the budget every cache starts afresh. */
export function makeRoomForPixels(cache: PixelCache, bytes: number): void {
  if (total + bytes > MAX_BYTES) {
    for (const each of caches) each.deref()?.forgetPixels();
    [caches, total] = [[], 0];
  }
  caches.push(new WeakRef(cache));
  total += bytes;
}
