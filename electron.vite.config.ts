import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// The licenses of the bundled libraries ship beside them.
const license = { fileName: 'LICENSES.md' };

export default defineConfig({
  main: {
    build: {
      target: 'node20.19',
      license,
      rolldownOptions: {
        // The WebM decoder would load these for a film's sound. They are under the GPL or LGPL, and do not ship.
        external: [/^@audio\/decode-(aac|e?ac3|dts)/],
        input: {
          desktop: 'src/main/desktop/index.ts',
          cli: 'src/main/cli/index.ts',
          worker: 'src/main/workbench/worker.ts',
          'half-reader': 'src/main/files/import/half-reader.ts',
        },
      },
    },
  },
  // A sandboxed preload script must be CommonJS, and may require nothing but Electron.
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src/main/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: resolve('svelte.config.js') })],
    build: { license, minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  },
});
