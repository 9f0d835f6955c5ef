import { defineConfig } from 'vitest/config'

export default defineConfig({ test: { include: ['e2e/windows/*.test.ts'], testTimeout: 180_000 } })
