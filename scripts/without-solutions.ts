import type { Plugin } from 'vite';

const PROGRAM = /\/samples\/[^/]+\/(solution|plain)\/[^?]+\.(blocks|yaml)\?raw$/;

/** For `--mode no-solutions`: leaves the solutions' programs out of the build. Their art stays, since starters use it. */
export function withoutSolutions(): Plugin {
  return {
    name: 'without-solutions',
    enforce: 'pre',
    apply: (_, { mode }) => mode === 'no-solutions',
    load: (id) => (PROGRAM.test(id) ? 'export default "";' : undefined),
  };
}
