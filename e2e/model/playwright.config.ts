import { defineConfig } from '@playwright/test'

export default defineConfig({
  globalSetup: '../support/desktop.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 240_000 },
  forbidOnly: true,
  reporter: 'list',
})
