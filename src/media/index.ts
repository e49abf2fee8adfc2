export { fromBase64, toBase64 } from './bytes.ts';
export { hostFiles, type Host, type HostFile } from './host.ts';
export { createMedia } from './media.ts';
export { encodePng, straightAlpha } from './png.ts';
export type * from './types.ts';
