import { build, type Rolldown } from 'vite';

/** A module, with all that it imports and their files inside, as one script and its styles. Its exports are `window[name]`. */
export async function bundleForPage(entry: string, name: string): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, name, formats: ['iife'], cssFileName: name },
      // A page decodes MP3 with the browser, so exported games carry no LGPL code.
      rolldownOptions: { external: ['mpg123-decoder'] },
    },
  })) as [Rolldown.RolldownOutput];
  return output;
}
