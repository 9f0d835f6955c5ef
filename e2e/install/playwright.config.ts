import { defineConfig } from '@playwright/test'

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
})
