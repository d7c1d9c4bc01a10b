import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['target', '**/dist', 'ui/src/bridge/generated', 'src-tauri'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['ui/src/bridge/webkitgtk.js'],
    languageOptions: {
      globals: { __INVOKE_KEY__: 'readonly', __TAURI_INTERNALS__: 'readonly', ipc: 'readonly' },
    },
  },
  {
    files: ['ui/src/**'],
    ignores: ['ui/src/bridge/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@tauri-apps/*'], message: 'Only ui/src/bridge calls Rust.' }] },
      ],
    },
  },
);
