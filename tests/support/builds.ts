import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview, type InlineConfig, type Plugin } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));
const loopback = { host: '127.0.0.1', port: 0 };

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Builds into a folder, unless that is there already, and gives it back. */
export async function buildOnce(built: string, config: InlineConfig): Promise<string> {
  if (existsSync(built)) return built;
  const outDir = await mkdtemp(`${built}-building-`);
  await build({ logLevel: 'error', ...config, build: { ...config.build, outDir, emptyOutDir: true } });
  // Another file's tests may have built it meanwhile.
  await rename(outDir, built).catch((error) => existsSync(built) || Promise.reject(error));
  return built;
}

/** The app as users get it. Gives its folder. */
export function buildApp(folder: string): Promise<string> {
  return buildOnce(join(folder, 'app'), { root });
}

/** The command line as users get it. Gives its script. */
export async function buildCommandLine(folder: string): Promise<string> {
  return join(await buildOnce(join(folder, 'cli'), { root, mode: 'cli' }), 'blockstage.js');
}

/** Compressing each answer, and being asked again for files whose names say that they never change, is only slow. */
const quickAnswers: Plugin = {
  name: 'quick-answers',
  configurePreviewServer: ({ middlewares }) =>
    void middlewares.use((request, response, next) => {
      delete request.headers['accept-encoding'];
      if (request.url?.includes('/assets/')) response.setHeader('Cache-Control', 'max-age=3600, immutable');
      next();
    }),
};

/** Serves a built app from a sub-path, as a school's host might. */
export async function serveApp(outDir: string): Promise<Site> {
  const options = { configFile: false, base: '/class/blockstage/', logLevel: 'error', build: { outDir } } as const;
  const server = await preview({ ...options, plugins: [quickAnswers], preview: loopback });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}
