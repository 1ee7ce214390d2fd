import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const hosts = ['desktop', 'browser', 'cli'];
const electron = { regex: '^electron$', message: 'Only the desktop host may load Electron.' };
const node = { regex: '^node:', message: 'This layer is pure: it has no files and no process.' };

/** Imports point one way: hosts → workbench → files, workers → engine → shared. The renderer sees only shared. */
function layer(folder, forbiddenFolders, ...more) {
  const upward = {
    regex: `^(\\.\\./)+(src/)?(main/)?(${forbiddenFolders.join('|')})(/|$)`,
    message: 'Imports point one way: see docs/architecture.md.',
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upward, ...more] }] },
  };
}

export default defineConfig(
  { ignores: ['out/', 'build/', 'dist/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { project: true },
    },
    rules: {
      eqeqeq: 'error',
      'no-alert': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // Tests are untyped, AssemblyScript has its own compiler, and svelte-check types the components.
  {
    files: ['test/**', 'assembly/**', '**/*.js', '**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
  },
  { files: ['**/*.svelte'], rules: { 'no-undef': 'off' } },
  layer('shared', ['main', 'renderer'], electron, node),
  layer('renderer', ['main'], electron, node),
  layer('participant', ['main', 'renderer'], electron, node),
  layer('main/engine', ['files', 'workers', 'workbench', 'renderer', ...hosts], electron, node),
  layer('main/files', ['workers', 'workbench', 'renderer', ...hosts], electron),
  layer('main/workers', ['workbench', 'renderer', ...hosts], electron),
  layer('main/workbench', ['renderer', ...hosts], electron),
  layer('main/browser', ['renderer', 'desktop', 'cli'], electron),
  layer('main/cli', ['renderer', 'desktop'], electron),
  layer('main/desktop', ['renderer', 'browser', 'cli']),
);
