import { fontFiles } from './fonts.ts';
import type { Sheet } from './resvg.ts';
import type { Pixels, Samples } from './types.ts';

export const RASTERISER_FILE = '@resvg/resvg-wasm/index_bg.wasm';

/** The files that drawing needs, by their paths in the packages that they come from. */
export const hostFiles = [RASTERISER_FILE, ...fontFiles] as const;

export type HostFile = (typeof hostFiles)[number];

/** Another thread that draws, as resvg-worker.ts does. */
export interface Helper {
  readonly start: (wasm: WebAssembly.Module) => Promise<void>;
  readonly draw: (sheet: Sheet) => Promise<Pixels>;
}

/** What the place that we run in (Node, a page, a worker) must supply. */
export interface Host {
  read(file: HostFile): Promise<Uint8Array>;
  /** A decoder of the host's own, which is used in place of ours. */
  readonly decodeMp3?: (bytes: Uint8Array) => Promise<Samples>;
  readonly helper?: Helper;
}
