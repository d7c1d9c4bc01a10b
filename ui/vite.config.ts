import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  build: {
    // The content security policy allows fonts from files only.
    assetsInlineLimit: 0,
    // Nothing crosses a network, and three.js alone is past the default.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
});
