import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Serves page.html bundled, as the app is, so that a part of PixiJS that bundling drops is missed here too. */
export async function servePage() {
  const root = import.meta.dirname;
  const outDir = await mkdtemp(join(tmpdir(), 'blockstage-stage-'));
  const rolldownOptions = { input: [join(root, 'page.html')] };
  const config = { root, configFile: false, logLevel: 'error', build: { outDir, minify: false, rolldownOptions } };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close().then(() => rm(outDir, { recursive: true })) };
}
