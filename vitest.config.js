import { defineConfig } from 'vitest/config';

const realApp = {
  // Each draws in software, and would starve another of the processor.
  fileParallelism: false,
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['ui/src/**/*.test.ts'], testTimeout: 60_000 } },
      { test: { name: 'bench', include: ['bench/*.bench.ts'], ...realApp } },
      {
        test: {
          name: 'app',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/web/**', '**/node_modules/**'],
          provide: { shell: 'native' },
          ...realApp,
        },
      },
      {
        test: {
          name: 'web',
          include: ['tests/**/*.test.ts'],
          provide: { shell: 'browser' },
          ...realApp,
        },
      },
    ],
  },
});
