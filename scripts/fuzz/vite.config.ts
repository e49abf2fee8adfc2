import { defineConfig } from 'vite';

// Bundled, because the built-in assignments are found by Vite.
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  define: { GRADER_VERSION: '"fuzz"' },
  ssr: { noExternal: true },
  build: { ssr: 'scripts/fuzz/main.ts', outDir: 'dist/fuzz', target: 'node20' },
});
