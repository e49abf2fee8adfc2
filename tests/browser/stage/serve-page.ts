import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { inject } from 'vitest';

const config = { root: import.meta.dirname, configFile: false, logLevel: 'error' };

/** Once for a run, by whichever file needs it first. */
async function buildPage(folder) {
  const built = join(folder, 'stage');
  if (existsSync(built)) return built;
  const outDir = await mkdtemp(`${built}-`);
  const rolldownOptions = { input: [join(config.root, 'page.html')] };
  await build({ ...config, build: { outDir, minify: false, rolldownOptions } });
  await rename(outDir, built).catch((error) => existsSync(built) || Promise.reject(error));
  return built;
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
