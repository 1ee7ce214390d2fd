import { defineConfig } from 'vitest/config';
import { V8_FLAGS } from './test/support/v8-flags.ts';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Test files share a process, so the English lexicon is loaded once per worker.
    isolate: false,
    maxWorkers: '100%',
    execArgv: V8_FLAGS,
  },
});
