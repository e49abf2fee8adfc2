import type { Plugin } from 'vite';

const NATIVE_INFLATE = '\0native-inflate';

/** What zlib refuses is left to ours, so that a damaged file reads the same here as in a page. */
const nativeInflate = (ours: string): string => `
import { inflateRawSync } from 'node:zlib';
import { inflate as inflateSlowly } from ${JSON.stringify(ours)};

export function inflate(packed, size) {
  try {
    const bytes = inflateRawSync(packed, { maxOutputLength: size });
    if (bytes.length === size) return new Uint8Array(bytes);
  } catch {}
  return inflateSlowly(packed, size);
}`;

/** Spares the built command line two slow steps at its start: unzipping in cold JavaScript, and loading `fetch`. */
export function quickStart(): Plugin {
  let ours = '';
  return {
    name: 'quick-start',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\.\/inflate\.ts$/ },
      handler(_, importer) {
        if (!importer?.endsWith('/src/project/zip.ts')) return undefined;
        ours = importer.replace(/zip\.ts$/, 'inflate.ts');
        return NATIVE_INFLATE;
      },
    },
    load: { filter: { id: /native-inflate$/ }, handler: () => nativeInflate(ours) },
    // The rasteriser asks whether its bytes are one of these, and naming either makes Node load all of `fetch`.
    transform: {
      filter: { id: /@resvg\/resvg-wasm\/index\.mjs$/ },
      handler: (code) => `const Request = undefined, Response = undefined; ${code}`,
    },
  };
}
