import sans from '@fontsource/noto-sans/files/noto-sans-latin-500-normal.woff2?url';
import sansComplete from '@openfonts/noto-sans_all/files/noto-sans-all-500.woff2?url';
import serif from '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2?url';
import handwriting from '@fontsource/handlee/files/handlee-latin-400-normal.woff2?url';
import marker from '@fontsource/knewave/files/knewave-latin-400-normal.woff2?url';
import curly from '@fontsource/griffy/files/griffy-latin-400-normal.woff2?url';
import pixel from '@fontsource/jersey-15/files/jersey-15-latin-400-normal.woff2?url';
import rasteriser from '@resvg/resvg-wasm/index_bg.wasm?url';
import type { Host, HostFile } from '../media/index.ts';
import { download } from './download.ts';
import { decodeMp3 } from './mp3.ts';

const urls: Readonly<Record<HostFile, string>> = {
  '@fontsource/noto-sans/files/noto-sans-latin-500-normal.woff2': sans,
  '@openfonts/noto-sans_all/files/noto-sans-all-500.woff2': sansComplete,
  '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2': serif,
  '@fontsource/handlee/files/handlee-latin-400-normal.woff2': handwriting,
  '@fontsource/knewave/files/knewave-latin-400-normal.woff2': marker,
  '@fontsource/griffy/files/griffy-latin-400-normal.woff2': curly,
  '@fontsource/jersey-15/files/jersey-15-latin-400-normal.woff2': pixel,
  '@resvg/resvg-wasm/index_bg.wasm': rasteriser,
};

/** For a page or a worker. */
export const webHost: Host = {
  decodeMp3: typeof OfflineAudioContext === 'function' ? decodeMp3 : undefined,
  read: (file) => download(urls[file]),
};
