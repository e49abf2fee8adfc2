import { build, type Rolldown } from 'vite';

/** A module, with all that it imports and their files inside, as a script for any page. Its exports are `window[name]`. */
export async function pageScript(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, name, formats: ['iife'] },
      rolldownOptions: { external: ['mpg123-decoder'] },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
