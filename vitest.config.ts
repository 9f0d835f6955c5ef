import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{electron,renderer,shared,scripts,testing}/**/*.test.{ts,js}'],
    tags: [
      {
        name: 'long',
        description: 'Exhaustive or slow: `npm run test:long` runs it, and `npm test` does not.',
      },
    ],
    setupFiles: ['testing/setup.ts'],
    // Loading the core anew for each file would cost more than most files' tests.
    isolate: false,
    // Most tests wait for processes of their own.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
