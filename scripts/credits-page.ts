import type { Plugin } from 'vite';
import { markup } from '../src/classroom/exports/markup.ts';
import { creditsFor } from './credits.ts';

const STYLE = markup`
:root { color-scheme: light dark } body { max-width: 56em; margin: 2em auto; padding: 0 1em; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h2 { margin: 1.4em 0 0 } section { padding: .6em 0; border-bottom: 1px solid #8884 } p { margin: 0 }
summary { color: LinkText; cursor: pointer } pre { white-space: pre-wrap; font-size: 13px }
`;

/** A page of credits for these bundled files. */
export function creditsDocument(paths: Iterable<string>): string {
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Credits · Blockstage</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<main>${creditsFor(paths)}</main></html>
`.source;
}

/**
 * `page` writes credits.html for all that a build holds. Workers are built apart, so they need `gather`. A module that
 * holds a bundle of its own lists that one's files as `meta.bundled`, and `alsoBundled` is what is added after the build.
 */
export function creditsPage(alsoBundled: readonly string[] = []): { gather: () => Plugin; page: Plugin[] } {
  const paths = new Set(alsoBundled);
  const gather = (): Plugin => ({
    name: 'gather-credits',
    generateBundle(_, bundle) {
      const own = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const path of own.flatMap((id) => [id, ...(this.getModuleInfo(id)?.meta.bundled ?? [])])) paths.add(path);
    },
  });
  const write: Plugin = {
    name: 'credits-page',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'credits.html', source: creditsDocument(paths) });
    },
  };
  return { gather, page: [gather(), write] };
}
