import type { Plugin } from 'vite';

/** src/editor/app.tsx loads it on every visit. */
const EDITOR = '/src/editor/editor-page.tsx';

/** Has the browser fetch and compile the editor while the page's first scripts run, and not only after them. */
export function earlyEditor(): Plugin {
  return {
    name: 'early-editor',
    apply: 'build',
    transformIndexHtml(html, { path, bundle = {} }) {
      if (path !== '/index.html') return undefined;
      return Object.values(bundle)
        .filter((output) => output.type === 'chunk')
        .filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(EDITOR)))
        .flatMap(({ fileName, imports }) => [fileName, ...imports])
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, fetchpriority: 'low', href: `./${file}` },
          injectTo: 'head',
        }));
    },
  };
}
