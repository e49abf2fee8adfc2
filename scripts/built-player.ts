import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { hostFiles } from '../src/media/host.ts';
import { creditsFor } from './credits.ts';

const ID = 'virtual:built-player';
const RESOLVED_ID = `\0${ID}`;

async function buildPlayer(): Promise<Rolldown.RolldownOutput['output']> {
  const entry = fileURLToPath(new URL('../src/player/page/main.ts', import.meta.url));
  const results = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, name: 'player', formats: ['iife'], cssFileName: 'player' },
      // The page decodes MP3 with the browser, so exported games carry no LGPL code.
      rolldownOptions: { external: ['mpg123-decoder'] },
    },
  });
  return (results as Rolldown.RolldownOutput[])[0]!.output;
}

/** Gives the app, the command line and the tests the exported game's player, as text. */
export function builtPlayer(): Plugin {
  return {
    name: 'built-player',
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const [script, ...assets] = await buildPlayer();
      const style = assets.find((file) => file.fileName.endsWith('.css')) as Rolldown.OutputAsset;
      for (const file of script.moduleIds) if (!/\0|node_modules/.test(file)) this.addWatchFile(file);
      const bundled = [...script.moduleIds, ...hostFiles.map((file) => `node_modules/${file}`)];
      const texts = { script: script.code, style: style.source, credits: creditsFor(bundled).source };
      const lines = Object.entries(texts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`);
      return { code: lines.join('\n'), meta: { bundled } };
    },
  };
}
