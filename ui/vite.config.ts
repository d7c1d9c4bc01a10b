import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin, UserConfig } from 'vite';

/** The rest of what bits-ui needs comes along with the components that use it. */
const isOnlyForPopups = (path: string): boolean =>
  /node_modules.(bits-ui|@floating-ui|tabbable)/.test(path);

/** Every page needs the shared chunk, so it is fetched beside the shell and not after it. */
const preloadShared: Plugin = {
  name: 'preload-shared',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === 'chunk' && file.name === 'shared')
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', href: `./${fileName}` },
        injectTo: 'head',
      })),
};

/** For a shell, given its transport's file in src/bridge. */
export const configFor = (transport: string): UserConfig => ({
  plugins: [
    svelte({ configFile: resolve(import.meta.dirname, 'svelte.config.js') }),
    preloadShared,
  ],
  define: { 'import.meta.env.IS_BROWSER': transport.startsWith('web/') },
  resolve: { alias: { '#transport': resolve(import.meta.dirname, 'src/bridge', transport) } },
  build: {
    // The content security policy allows fonts from files only.
    assetsInlineLimit: 0,
    // three.js alone is past the default.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Each file is a round trip, so a page loads just its own and what pages share.
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'] },
            { name: 'shared', minShareCount: 2, test: (path) => !isOnlyForPopups(path) },
          ],
        },
      },
    },
  },
});

export default configFor('tauri.ts');
