import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // A folder in there is a suite with its own configuration.
  testMatch: /e2e[\\/][^\\/]+\.spec\.ts$/,
  globalSetup: './e2e/support/desktop.ts',
  // The tests share one tray and one notification daemon.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
