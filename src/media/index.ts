export { hostFiles, type Host, type HostFile } from './host.ts';
export { createMedia } from './media.ts';
export { encodePng } from './png.ts';
export type * from './types.ts';
