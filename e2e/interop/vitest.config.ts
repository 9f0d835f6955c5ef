import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    root: join(import.meta.dirname, '..', '..'),
    include: ['e2e/interop/*.test.ts'],
    globalSetup: ['e2e/interop/global-setup.ts'],
    setupFiles: ['testing/setup.ts'],
    // The files take turns with one Python process and its home.
    isolate: false,
    fileParallelism: false,
    testTimeout: 120_000,
  },
})
