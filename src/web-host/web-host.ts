import sans from '@fontsource/noto-sans/files/noto-sans-latin-500-normal.woff2?url';
import sansLatinExtended from '@fontsource/noto-sans/files/noto-sans-latin-ext-500-normal.woff2?url';
import sansCyrillic from '@fontsource/noto-sans/files/noto-sans-cyrillic-500-normal.woff2?url';
import sansGreek from '@fontsource/noto-sans/files/noto-sans-greek-500-normal.woff2?url';
import sansVietnamese from '@fontsource/noto-sans/files/noto-sans-vietnamese-500-normal.woff2?url';
import serif from '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2?url';
import handwriting from '@fontsource/handlee/files/handlee-latin-400-normal.woff2?url';
import marker from '@fontsource/knewave/files/knewave-latin-400-normal.woff2?url';
import curly from '@fontsource/griffy/files/griffy-latin-400-normal.woff2?url';
import pixel from '@fontsource/pixelify-sans/files/pixelify-sans-latin-400-normal.woff2?url';
import resvg from '@resvg/resvg-wasm/index_bg.wasm?url';
import { defineMessages, InputError } from '../messages/index.ts';
import type { Host, HostFile } from '../media/index.ts';

const message = defineMessages('web-host', {
  'not-loaded': 'A part of Blockstage could not be loaded. Check the connection and load the page again.',
});

const urls: Readonly<Record<HostFile, string>> = {
  'resvg.wasm': resvg,
  'noto-sans/files/noto-sans-latin-500-normal.woff2': sans,
  'noto-sans/files/noto-sans-latin-ext-500-normal.woff2': sansLatinExtended,
  'noto-sans/files/noto-sans-cyrillic-500-normal.woff2': sansCyrillic,
  'noto-sans/files/noto-sans-greek-500-normal.woff2': sansGreek,
  'noto-sans/files/noto-sans-vietnamese-500-normal.woff2': sansVietnamese,
  'source-serif-4/files/source-serif-4-latin-400-normal.woff2': serif,
  'handlee/files/handlee-latin-400-normal.woff2': handwriting,
  'knewave/files/knewave-latin-400-normal.woff2': marker,
  'griffy/files/griffy-latin-400-normal.woff2': curly,
  'pixelify-sans/files/pixelify-sans-latin-400-normal.woff2': pixel,
};

/** For a page or a worker. */
export const webHost: Host = {
  async read(file) {
    const response = await fetch(urls[file]).catch(() => undefined);
    if (!response?.ok) throw new InputError(message('not-loaded'));
    return new Uint8Array(await response.arrayBuffer());
  },
};
