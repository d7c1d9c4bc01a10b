import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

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
        attrs: { rel: 'modulepreload', href: `/${fileName}` },
        injectTo: 'head',
      })),
};

export default defineConfig({
  plugins: [svelte(), preloadShared],
  build: {
    // The content security policy allows fonts from files only.
    assetsInlineLimit: 0,
    // Nothing crosses a network, and three.js alone is past the default.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // Each file is a round trip to Rust, so a page loads just its own and what pages share.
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
