import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** What the service worker is built from. */
export const OFFLINE_PACKAGES = ['core', 'precaching', 'routing', 'strategies'].map(
  (part) => `node_modules/workbox-${part}`,
);

/** Makes the app installable, with a service worker that keeps its files. src/editor/offline starts that. */
export function offlineApp(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Blockstage',
      short_name: 'Blockstage',
      description: 'Make a game out of blocks.',
      theme_color: '#2a2563',
      background_color: '#eeeff8',
      icons: [{ src: 'logo.svg', sizes: 'any', type: 'image/svg+xml' }],
    },
    workbox: {
      mode: 'production',
      globPatterns: ['**/*'],
      // No student needs the autograder, and a teacher who does is online.
      globIgnores: ['manifest.webmanifest', 'assets/*built-autograder*'],
      maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      clientsClaim: true,
    },
  });
}
