export { fromBase64, toBase64 } from './bytes.ts';
export { allFonts, FONT_NAMES, fontFor, type Font } from './fonts.ts';
export { hostFiles, type Host, type HostFile } from './host.ts';
export { createMedia } from './media.ts';
export { encodePng, straightAlpha } from './png.ts';
export { shrink } from './shrink.ts';
export { MAX_SOUND_MINUTES } from './sounds.ts';
export { soundOf } from './wav-writer.ts';
export type * from './types.ts';
