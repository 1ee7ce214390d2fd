import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Test files share a process, so the English lexicon is loaded once per worker.
    isolate: false,
    maxWorkers: '100%',
    // Every core is busy already, so helper threads only add to the work.
    execArgv: ['--single-threaded-gc'],
  },
});
