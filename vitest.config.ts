import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{electron,renderer,shared,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['testing/setup.ts'],
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
