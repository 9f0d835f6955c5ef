import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { copyCharacterMaps, keepElectronApart } from './scripts/bundle/plugins.js'

// The oldest runtime is Electron 41. Only what has native parts stays outside the bundles.
export default defineConfig({
  main: {
    plugins: [keepElectronApart, copyCharacterMaps],
    resolve: { alias: { 'js-yaml': join(import.meta.dirname, 'scripts', 'bundle', 'no-js-yaml.cjs') } },
    build: {
      // The tests under Wine need an older one.
      target: process.env.TALARIA_NODE_TARGET ?? 'node24',
      minify: true,
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input: {
          index: 'electron/main/index.ts',
          worker: 'electron/main/worker.ts',
          'first-screen-worker': 'electron/main/first-screen-worker.ts',
          inference: 'electron/inference/index.ts',
          converter: 'electron/converter/index.ts',
          cli: 'electron/surfaces/cli/main.ts',
        },
        // Node loads CommonJS in half the time, and without waking every lazy part of its own modules.
        // One character past ASCII makes it convert a whole chunk twice on each start.
        output: { format: 'cjs', charset: 'ascii' },
        external: ['node-llama-cpp'],
        // Merging can put a module that the command line needs into the entry that loads Electron.
        experimental: { chunkOptimization: { mergeCommonChunks: false } },
        preserveEntrySignatures: 'exports-only',
        // gray-matter holds an eval for its JavaScript engine, which front-matter.ts replaces.
        // unpdf asks import.meta for its character maps, which converter/pdf.ts names instead.
        checks: { eval: false, emptyImportMeta: false },
      },
    },
  },
  preload: {
    build: {
      target: 'node24',
      // A sandboxed preload script cannot be a module.
      rolldownOptions: { input: 'electron/preload/index.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      target: 'chrome146',
      minify: true,
      license: { fileName: 'licenses.md' },
      // Features share classes, and their order must not depend on which was opened first.
      cssCodeSplit: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
})
