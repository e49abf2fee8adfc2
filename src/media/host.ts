import type { FontFile } from './fonts.ts';

/** The files of ours that drawing needs: the rasteriser and the fonts. */
export type HostFile = 'resvg.wasm' | FontFile;

/** What the place that we run in (Node, a page, a worker) must supply. */
export interface Host {
  read(file: HostFile): Promise<Uint8Array>;
}
