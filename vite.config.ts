import { chmodSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { transformWithOxc, type Plugin, type UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { builtAutograder } from './scripts/built-autograder.ts';
import { builtPlayer } from './scripts/built-player.ts';
import { creditsPage } from './scripts/credits-page.ts';
import { earlyEditor } from './scripts/early-editor.ts';
import { graderVersion } from './scripts/grader-version.ts';
import { OFFLINE_PACKAGES, offlineApp } from './scripts/offline-app.ts';
import { quickStart } from './scripts/quick-start.ts';
import { withoutSolutions } from './scripts/without-solutions.ts';
import { readerFiles } from './src/grader/reading/word-reader.ts';
import { hostFiles } from './src/media/host.ts';

const API = 'src/cli/api.ts';

const samples = { debugName: 'samples', name: sampleChunk };

/** The OCR engine asks for these only when it finds itself in Node. */
const external = ['fs', 'crypto'];

const define = { GRADER_VERSION: JSON.stringify(graderVersion()) };

const appCredits = creditsPage(OFFLINE_PACKAGES);

/** The web app, which works from any folder of any static host. */
const app: UserConfig = {
  plugins: [builtPlayer(), builtAutograder(), earlyEditor(), offlineApp(), withoutSolutions(), appCredits.page],
  base: './',
  define,
  worker: { format: 'es', plugins: () => [appCredits.gather()], rolldownOptions: { external } },
  build: {
    outDir: 'dist/app',
    target: 'es2022',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: ['index.html', 'teacher.html'],
      external,
      output: { codeSplitting: { groups: [samples] } },
    },
  },
};

/** The command line and the typed library, with their packages inside and their wasm and fonts beside them. */
const cli: UserConfig = {
  plugins: [
    builtPlayer(),
    builtAutograder(),
    quickStart(),
    carryHostFiles(),
    makeExecutable(),
    carryTypes(),
    creditsPage().page,
  ],
  publicDir: false,
  ssr: { noExternal: true },
  // The OCR engine is CommonJS.
  define: { ...define, __dirname: 'import.meta.dirname' },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        blockstage: 'src/cli/main.ts',
        'grade-worker': 'src/cli/grading/worker.ts',
        'studio-worker': 'src/cli/collecting/worker.ts',
        api: API,
      },
      // One folder, where each chunk finds the carried files beside itself.
      output: { chunkFileNames: '[name]-[hash].js', comments: false, codeSplitting: { groups: [samples] } },
    },
  },
};

/** The projects of one assignment load together, in one request. */
function sampleChunk(moduleId: string): string | undefined {
  const id = /\/samples\/([^/]+)\/[^/]+\/.+\?(raw|inline)$/.exec(moduleId)?.[1];
  return id && `sample-${id}`;
}

function carryHostFiles(): Plugin {
  const packages = createRequire(import.meta.url);
  return {
    name: 'carry-host-files',
    generateBundle() {
      for (const file of [...hostFiles, ...readerFiles]) {
        const path = packages.resolve(file);
        this.emitFile({ type: 'asset', fileName: basename(file), originalFileName: path, source: readFileSync(path) });
      }
    },
  };
}

function carryTypes(): Plugin {
  return {
    name: 'carry-types',
    async generateBundle() {
      const code = readFileSync(new URL(API, import.meta.url), 'utf8');
      const { declaration: source } = await transformWithOxc(code, API, { typescript: { declaration: {} } });
      if (!source) throw new Error(`No types were made for ${API}.`);
      this.emitFile({ type: 'asset', fileName: 'api.d.ts', source });
    },
  };
}

function makeExecutable(): Plugin {
  return { name: 'make-executable', writeBundle: ({ dir = '' }) => chmodSync(join(dir, 'blockstage.js'), 0o755) };
}

/**
 * Vitest turns each use of an import into a call of a getter, which slows a game down by a quarter. So Node itself
 * loads the layers that need nothing of Vite's.
 */
const nativeEngine = {
  execArgv: ['--import', 'tsx', '--max-semi-space-size=64'],
  server: {
    deps: {
      external: [
        /(?<!tests)\/blocks\/[^/]+\.ts$/,
        /\/src\/(messages|project|media|runtime|compiler|text|engine|grader)\//,
      ],
    },
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === 'cli' ? cli : app),
  test: {
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: Math.min(availableParallelism(), 4),
    globalSetup: 'tests/support/app-folder.ts',
    projects: [
      {
        extends: true,
        test: {
          ...nativeEngine,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,shared}/**'],
          testTimeout: 60_000,
          // Loading the engine and its wasm again for each file would take longer than the tests.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // Files share a worker's modules, and with them its browser and that browser's warm caches.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          ...nativeEngine,
          name: 'untranslated',
          include: ['tests/messages/untranslated.ts'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          ...nativeEngine,
          name: 'shared',
          include: ['tests/shared/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
}));
