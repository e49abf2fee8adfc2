import { join } from 'node:path';
import { preview } from 'vite';
import { inject } from 'vitest';
import { buildOnce } from '../../support/builds.ts';

const config = { root: import.meta.dirname, configFile: false, logLevel: 'error' };

/** Once for a run, by whichever file needs it first. */
function buildPage(folder) {
  const rolldownOptions = { input: [join(config.root, 'page.html')] };
  return buildOnce(join(folder, 'stage'), { ...config, build: { minify: false, rolldownOptions } });
}

/** Serves page.html bundled, as the app is, so that a part of PixiJS that bundling drops is missed here too. */
export async function servePage(folder = inject('appFolder')) {
  const server = await preview({
    ...config,
    build: { outDir: await buildPage(folder) },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
