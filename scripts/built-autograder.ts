import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { readerFiles } from '../src/grader/reading/word-reader.ts';
import { hostFiles } from '../src/media/host.ts';
import { creditsDocument } from './credits-page.ts';
import { quickStart } from './quick-start.ts';

const ID = 'virtual:built-autograder';
const RESOLVED_ID = `\0${ID}`;
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SAMPLES = `${ROOT.replaceAll('\\', '/')}samples/`;

/** Gives the app, the command line and the tests the program that grades on Gradescope, as text. */
export function builtAutograder(): Plugin {
  return {
    name: 'built-autograder',
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const chunks = await bundleAutograder();
      const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
      const sample = modules.find((file) => file.startsWith(SAMPLES));
      if (sample) this.error(`The autograder is served to everyone, so it may not hold ${sample}.`);
      for (const file of modules) if (!/\0|node_modules/.test(file)) this.addWatchFile(file);
      const bundled = [...modules, ...[...hostFiles, ...readerFiles].map((file) => `node_modules/${file}`)];
      const texts = {
        ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
        'credits.html': creditsDocument(bundled),
      };
      return { code: `export const texts = ${JSON.stringify(texts)};`, meta: { bundled } };
    },
  };
}

/** One flat folder, like the built command line. The MP3 decoder stays a file of its own, as its licence asks. */
async function bundleAutograder(): Promise<Rolldown.OutputChunk[]> {
  const { output } = (await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [quickStart()],
    ssr: { noExternal: true },
    // The OCR engine is CommonJS.
    define: { __dirname: 'import.meta.dirname' },
    build: {
      ssr: true,
      write: false,
      minify: true,
      target: 'node20',
      rolldownOptions: {
        input: { autograder: 'src/cli/autograder.ts', 'grade-worker': 'src/cli/grading/worker.ts' },
        // Of the library, the grader needs only the mascot.
        treeshake: { moduleSideEffects: [{ test: /[\\/]src[\\/]library[\\/]/, sideEffects: false }] },
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', comments: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output.filter((file) => file.type === 'chunk');
}
