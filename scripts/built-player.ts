import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { hostFiles } from '../src/media/host.ts';
import { creditsFor } from './credits.ts';
import { bundleForPage } from './page-bundle.ts';

const ID = 'virtual:built-player';
const RESOLVED_ID = `\0${ID}`;
const ENTRY = fileURLToPath(new URL('../src/player/page/main.ts', import.meta.url));

/** Gives the app, the command line and the tests the exported game's player, as text. */
export function builtPlayer(): Plugin {
  return {
    name: 'built-player',
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const [script, ...assets] = await bundleForPage(ENTRY, 'player');
      const style = assets.find((file) => file.fileName.endsWith('.css')) as Rolldown.OutputAsset;
      for (const file of script.moduleIds) if (!/\0|node_modules/.test(file)) this.addWatchFile(file);
      const bundled = [...script.moduleIds, ...hostFiles.map((file) => `node_modules/${file}`)];
      const texts = { script: script.code, style: style.source, credits: creditsFor(bundled).source };
      const lines = Object.entries(texts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`);
      return { code: lines.join('\n'), meta: { bundled } };
    },
  };
}
