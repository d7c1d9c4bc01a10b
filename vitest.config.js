import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['ui/src/**/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'app',
          include: ['tests/**/*.test.ts'],
          // Each test draws in software, and would starve another of the processor.
          fileParallelism: false,
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
