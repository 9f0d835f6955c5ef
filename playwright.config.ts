import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // A folder in there is a suite with its own configuration.
  testMatch: /e2e[\\/][^\\/]+\.spec\.ts$/,
  // Each worker has a desktop of its own.
  workers: process.platform === 'linux' ? Math.min(availableParallelism(), 6) : 1,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
})
