export default {
  build: {
    chunkSizeWarningLimit: 1000,
    outDir: 'page/dist',
    rolldownOptions: {
      input: `${import.meta.dirname}/scene.js`,
      output: { entryFileNames: 'scene.js' },
    },
  },
};
